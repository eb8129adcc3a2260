//! What waits to be written to one socket. Senders never wait for a slow reader.

use std::collections::VecDeque;

use parking_lot::Mutex;
use parlour_protocol::message::Message;
use parlour_protocol::{LobbyCode, RequestId, RoundId};
use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{self, Utf8Bytes};

/// A reader this far behind is slow, and skips frames that newer ones make needless.
const SLOW_BYTES: usize = 64 * 1024;
/// A reader this far behind is dropped. It loses nothing that a reconnect does not bring back.
const MAX_BYTES: usize = 4 * 1024 * 1024;

/// What a frame tells whole, so that a newer frame may replace it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    Round(RoundId),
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

#[derive(Default)]
pub struct Outbox {
    queue: Mutex<Queue>,
    filled: Notify,
    closing: Notify,
}

impl Outbox {
    pub fn push(&self, frame: Frame) {
        let mut queue = self.queue.lock();
        if queue.close.is_some() {
            return;
        }
        if queue.bytes > SLOW_BYTES
            && frame.subject.is_some()
            && let Some(index) = queue.frames.iter().rposition(|old| old.subject == frame.subject)
            && let Some(replaced) = queue.frames.remove(index)
        {
            queue.bytes -= replaced.text.len();
        }
        queue.bytes += frame.text.len();
        queue.frames.push_back(frame);
        if queue.bytes > MAX_BYTES {
            *queue = Queue::default();
            drop(queue);
            self.close(CloseCode::Again, "too far behind in reading; connect again");
        } else {
            drop(queue);
            self.filled.notify_one();
        }
    }

    pub fn ping(&self) {
        self.queue.lock().ping = true;
        self.filled.notify_one();
    }

    /// Ends the connection after what is queued.
    pub fn close(&self, code: CloseCode, reason: &'static str) {
        self.queue.lock().close.get_or_insert(CloseFrame { code, reason: reason.into() });
        self.filled.notify_one();
        self.closing.notify_one();
    }

    /// The next thing to write, if there is one.
    pub fn pop(&self) -> Option<tungstenite::Message> {
        let mut queue = self.queue.lock();
        if std::mem::take(&mut queue.ping) {
            return Some(tungstenite::Message::Ping(Default::default()));
        }
        match queue.frames.pop_front() {
            Some(frame) => {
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
        let outbox = Outbox::default();
        outbox.push(frame("first", 0, Some(1)));
        outbox.push(frame("second", 0, Some(1)));
        assert_eq!(drain(&outbox), ["first", "second"]);
    }

    #[test]
    fn a_slow_reader_gets_each_rounds_newest_state_and_every_answer() {
        let outbox = Outbox::default();
        outbox.push(frame("answer", SLOW_BYTES, None));
        outbox.push(frame("other round", 0, Some(2)));
        for step in 0..10_000 {
            outbox.push(frame(&format!("step {step}"), 1000, Some(1)));
        }
        assert_eq!(drain(&outbox), ["answer", "other round", "step 9999"]);
    }

    #[test]
    fn a_reader_past_the_bound_is_closed_and_its_queue_freed() {
        let outbox = Outbox::default();
        for _ in 0..10 {
            outbox.push(frame("chat", MAX_BYTES / 4, None));
        }
        let Some(tungstenite::Message::Close(Some(close))) = outbox.pop() else { panic!("open") };
        assert_eq!((close.code, outbox.queue.lock().bytes), (CloseCode::Again, 0));
    }
}
