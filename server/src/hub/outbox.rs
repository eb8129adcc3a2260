//! What waits to be written to one socket. Senders never wait for a slow reader.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use parking_lot::Mutex;
use parlour_protocol::message::Message;
use parlour_protocol::{LobbyCode, RequestId, RoundId};
use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{self, Utf8Bytes};

use super::backlog::{Backlog, SLOW_BYTES};
use crate::limits::Limit;

/// What a frame tells whole, so that a newer frame may replace it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    Round(RoundId),
    Lobby(LobbyCode),
    Listing(LobbyCode),
}

/// A serialised message, cheap to share.
#[derive(Clone, Debug)]
pub struct Frame {
    text: Utf8Bytes,
    subject: Option<Subject>,
}

impl Frame {
    pub fn new(message: &Message, re: Option<RequestId>) -> Self {
        let subject = match message {
            Message::State(state) => Some(Subject::Round(state.round)),
            Message::Lobby(lobby) if re.is_none() => Some(Subject::Lobby(lobby.lobby)),
            Message::Listed(listed) => Some(Subject::Listing(listed.lobby)),
            _ => None,
        };
        Self { text: message.to_json(re).into(), subject }
    }
}

#[derive(Default)]
struct Queue {
    frames: VecDeque<Frame>,
    bytes: usize,
    ping: bool,
    close: Option<CloseFrame>,
}

pub struct Outbox {
    queue: Mutex<Queue>,
    filled: Notify,
    closing: Notify,
    backlog: Arc<Backlog>,
    /// Acts from this connection that changed nothing, and have yet to be charged to it.
    idle_acts: AtomicU32,
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.backlog.change(self.queue.get_mut().bytes, 0);
    }
}

impl Outbox {
    pub fn new(backlog: Arc<Backlog>) -> Self {
        let (queue, filled, closing, idle_acts) = Default::default();
        Self { queue, filled, closing, backlog, idle_acts }
    }

    /// A slow reader skips frames that newer ones make needless, and one that is too far behind
    /// is dropped. It loses nothing that a reconnect does not bring back.
    pub fn push(&self, frame: Frame) {
        let mut queue = self.queue.lock();
        if queue.close.is_some() {
            return;
        }
        let before = queue.bytes;
        if before > SLOW_BYTES
            && frame.subject.is_some()
            && let Some(index) = queue.frames.iter().rposition(|old| old.subject == frame.subject)
            && let Some(replaced) = queue.frames.remove(index)
        {
            queue.bytes -= replaced.text.len();
        }
        queue.bytes += frame.text.len();
        queue.frames.push_back(frame);
        let guard = &self.backlog.guard;
        let past = match queue.bytes >> 10 > guard.limits.of(Limit::OutputKib) {
            true => Some(Limit::OutputKib),
            false => (before > SLOW_BYTES && self.backlog.is_full()).then_some(Limit::BacklogMib),
        };
        if let Some(limit) = past {
            guard.note(limit);
            let reason = "too far behind in reading; connect again".into();
            *queue = Queue {
                close: Some(CloseFrame { code: CloseCode::Again, reason }),
                ..Queue::default()
            };
            self.closing.notify_one();
        }
        self.backlog.change(before, queue.bytes);
        drop(queue);
        self.filled.notify_one();
    }

    pub fn note_idle_act(&self) {
        self.idle_acts.fetch_add(1, Ordering::Relaxed);
    }

    pub fn take_idle_acts(&self) -> u32 {
        self.idle_acts.swap(0, Ordering::Relaxed)
    }

    /// Gives whether the one before has gone out.
    pub fn ping(&self) -> bool {
        let was_waiting = std::mem::replace(&mut self.queue.lock().ping, true);
        self.filled.notify_one();
        !was_waiting
    }

    /// Ends the connection after what is queued.
    pub fn close(&self, code: CloseCode, reason: &'static str) {
        self.queue.lock().close.get_or_insert(CloseFrame { code, reason: reason.into() });
        self.filled.notify_one();
        self.closing.notify_one();
    }

    pub fn close_code(&self) -> Option<CloseCode> {
        self.queue.lock().close.as_ref().map(|close| close.code)
    }

    /// The next thing to write, if there is one.
    pub fn pop(&self) -> Option<tungstenite::Message> {
        let mut queue = self.queue.lock();
        if std::mem::take(&mut queue.ping) {
            return Some(tungstenite::Message::Ping(Default::default()));
        }
        match queue.frames.pop_front() {
            Some(frame) => {
                self.backlog.change(queue.bytes, queue.bytes - frame.text.len());
                queue.bytes -= frame.text.len();
                Some(tungstenite::Message::Text(frame.text))
            }
            None => queue.close.clone().map(|close| tungstenite::Message::Close(Some(close))),
        }
    }

    pub async fn filled(&self) {
        self.filled.notified().await;
    }

    pub async fn closing(&self) {
        self.closing.notified().await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::{Guard, Limits};

    const MAX_BYTES: usize = 4 << 20;

    fn backlog() -> Arc<Backlog> {
        Arc::new(Backlog::new(Arc::new(Guard::new(Limits::default(), Arc::default()))))
    }

    fn frame(text: &str, bytes: usize, round: Option<u128>) -> Frame {
        Frame {
            text: format!("{text}{}", " ".repeat(bytes)).into(),
            subject: round.map(|id| Subject::Round(RoundId(uuid::Uuid::from_u128(id)))),
        }
    }

    fn drain(outbox: &Outbox) -> Vec<String> {
        std::iter::from_fn(|| outbox.pop())
            .map(|one| one.to_text().unwrap().trim().into())
            .collect()
    }

    #[test]
    fn a_reader_that_keeps_up_gets_every_state() {
        let outbox = Outbox::new(backlog());
        outbox.push(frame("first", 0, Some(1)));
        outbox.push(frame("second", 0, Some(1)));
        assert_eq!(drain(&outbox), ["first", "second"]);
    }

    #[test]
    fn a_slow_reader_gets_each_rounds_newest_state_and_every_answer() {
        let outbox = Outbox::new(backlog());
        outbox.push(frame("answer", SLOW_BYTES, None));
        outbox.push(frame("other round", 0, Some(2)));
        for step in 0..10_000 {
            outbox.push(frame(&format!("step {step}"), 1000, Some(1)));
        }
        assert_eq!(drain(&outbox), ["answer", "other round", "step 9999"]);
    }

    #[test]
    fn a_reader_past_the_bound_is_closed_and_its_queue_freed() {
        let outbox = Outbox::new(backlog());
        for _ in 0..10 {
            outbox.push(frame("chat", MAX_BYTES / 4, None));
        }
        let Some(tungstenite::Message::Close(Some(close))) = outbox.pop() else { panic!("open") };
        assert_eq!((close.code, outbox.queue.lock().bytes), (CloseCode::Again, 0));
    }

    #[test]
    fn slow_readers_share_one_bound() {
        let (backlog, large) = (backlog(), frame("chat", 1 << 20, None));
        let readers: Vec<_> = (0..1000).map(|_| Outbox::new(Arc::clone(&backlog))).collect();
        for reader in &readers {
            (0..3).for_each(|_| reader.push(large.clone()));
        }
        assert!((255..260).contains(&(backlog.bytes() >> 20)), "{}", backlog.bytes());
        drain(&readers[0]);
        drop(readers);
        assert_eq!(backlog.bytes(), 0);
    }
}
