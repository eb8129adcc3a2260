//! The notes between this node and one other. NATS keeps their order but may drop any, so its
//! messages are numbered. Nothing is sent twice: after a gap both sides tell everything anew.

use std::time::{Duration, Instant};

use crate::store::NodeId;

pub(super) const HEARTBEAT: Duration = Duration::from_millis(250);
/// A node that has not been heard for this long is out of reach.
pub(super) const SILENCE: Duration = Duration::from_secs(1);
/// Waiting to go to one node. Past this all of it is dropped, which that node sees as a gap.
const MOST_BYTES: usize = 64 << 20;

/// The sender, the message's number, and whether it starts and ends a run of whole notes.
const HEADER_BYTES: usize = 4 + 8 + 2;

pub(super) struct Parcel<'a> {
    pub from: NodeId,
    number: u64,
    is_first: bool,
    is_last: bool,
    body: &'a [u8],
}

impl<'a> Parcel<'a> {
    pub fn read(message: &'a [u8]) -> Option<Self> {
        let (from, rest) = message.split_first_chunk()?;
        let (number, rest) = rest.split_first_chunk()?;
        let (&[is_first, is_last], body) = rest.split_first_chunk()?;
        let (from, number) = (NodeId(u32::from_le_bytes(*from)), u64::from_le_bytes(*number));
        Some(Self { from, number, is_first: is_first != 0, is_last: is_last != 0, body })
    }

    /// What a node sends to itself, to know that NATS works.
    pub fn echo(from: NodeId) -> Vec<u8> {
        Parcel { from, number: 0, is_first: true, is_last: true, body: &[] }.write()
    }

    fn write(&self) -> Vec<u8> {
        let ends = [self.is_first.into(), self.is_last.into()];
        [&self.from.0.to_le_bytes()[..], &self.number.to_le_bytes(), &ends, self.body].concat()
    }
}

pub(super) struct Link {
    waiting: Vec<u8>,
    pub is_heartbeat_due: bool,
    next_sent: u64,
    next_expected: Option<u64>,
    /// The start of a run of notes whose end has yet to come.
    partial: Option<Vec<u8>>,
    pub heard_at: Instant,
    /// When its snapshot came, unless something may have been missed since.
    pub whole_since: Option<Instant>,
    pub must_ask: bool,
}

impl Link {
    pub fn new(now: Instant) -> Self {
        Self {
            waiting: Vec::new(),
            is_heartbeat_due: true,
            // So that the other side sees a gap if it remembers an earlier link.
            next_sent: rand::random(),
            next_expected: None,
            partial: None,
            heard_at: now,
            whole_since: None,
            must_ask: true,
        }
    }

    pub fn queue(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        if self.waiting.len() > MOST_BYTES {
            (self.waiting, self.next_sent) = (Vec::new(), self.next_sent.wrapping_add(1));
        }
        write(&mut self.waiting);
    }

    pub fn waiting_bytes(&self) -> usize {
        self.waiting.len()
    }

    /// All that is waiting, as messages of at most this size.
    pub fn take_messages(&mut self, from: NodeId, largest: usize) -> Vec<Vec<u8>> {
        let waiting = std::mem::take(&mut self.waiting);
        let mut bodies: Vec<&[u8]> =
            waiting.chunks(largest.saturating_sub(HEADER_BYTES).max(1)).collect();
        if std::mem::take(&mut self.is_heartbeat_due) && bodies.is_empty() {
            bodies.push(&[]);
        }
        let message = |(index, &body): (usize, &&[u8])| {
            let number = self.next_sent;
            self.next_sent = number.wrapping_add(1);
            Parcel { from, number, is_first: index == 0, is_last: index + 1 == bodies.len(), body }
                .write()
        };
        bodies.iter().enumerate().map(message).collect()
    }

    /// Gives the run of notes that this message ends, if it is whole.
    pub fn receive(&mut self, parcel: &Parcel, now: Instant) -> Option<Vec<u8>> {
        let has_gap = self.next_expected != Some(parcel.number);
        if has_gap || self.is_silent(now) {
            (self.whole_since, self.must_ask) = (None, true);
        }
        (self.next_expected, self.heard_at) = (Some(parcel.number.wrapping_add(1)), now);
        let earlier = self.partial.take().filter(|notes| !has_gap && notes.len() < 4 * MOST_BYTES);
        let mut notes = if parcel.is_first { Vec::new() } else { earlier? };
        notes.extend_from_slice(parcel.body);
        if parcel.is_last {
            return Some(notes);
        }
        self.partial = Some(notes);
        None
    }

    pub fn is_silent(&self, now: Instant) -> bool {
        now.saturating_duration_since(self.heard_at) > SILENCE
    }

    /// Whether its players may not have been asked, or not heard. That lasts until lobbies have
    /// had time to learn that they are back.
    pub fn is_doubted(&self, now: Instant) -> bool {
        let is_overdue = now.saturating_duration_since(self.heard_at) > 2 * HEARTBEAT;
        is_overdue || self.whole_since.is_none_or(|since| now < since + SILENCE)
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_run_comes_whole_or_not_at_all_and_every_loss_is_noticed() {
        let (now, mut rng) = (Instant::now(), ChaCha8Rng::seed_from_u64(1));
        let (mut sender, mut receiver) = (Link::new(now), Link::new(now));
        let pass = |receiver: &mut Link, message: &[u8]| {
            receiver.receive(&Parcel::read(message).unwrap(), now)
        };
        for run in 0..2000 {
            let notes = vec![run as u8; rng.random_range(1..400)];
            sender.queue(|queue| queue.extend(&notes));
            let (mut heard, mut has_lost) = (Vec::new(), false);
            for message in sender.take_messages(NodeId(1), 100) {
                assert!(message.len() <= 100);
                match rng.random_ratio(1, 8) {
                    true => has_lost = true,
                    false => heard.extend(pass(&mut receiver, &message)),
                }
            }
            assert_eq!(heard, if has_lost { vec![] } else { vec![notes] });
            sender.is_heartbeat_due = true;
            pass(&mut receiver, &sender.take_messages(NodeId(1), 100)[0]);
            assert_eq!(std::mem::take(&mut receiver.must_ask), has_lost || run == 0);
        }
    }

    #[test]
    fn a_queue_past_its_bound_is_dropped_and_that_is_a_gap() {
        let now = Instant::now();
        let (mut sender, mut receiver) = (Link::new(now), Link::new(now));
        let mut pass = |sender: &mut Link| {
            let [message] = &sender.take_messages(NodeId(1), 100)[..] else {
                panic!("it was kept")
            };
            receiver.must_ask = false;
            (receiver.receive(&Parcel::read(message).unwrap(), now), receiver.must_ask)
        };
        pass(&mut sender);
        sender.queue(|queue| queue.resize(MOST_BYTES + 1, 0));
        sender.queue(|queue| queue.push(7));
        assert_eq!(pass(&mut sender), (Some(vec![7]), true));
    }
}
