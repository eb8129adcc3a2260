//! A serialised message, cheap to share.

use std::sync::Arc;

use parlour_protocol::message::{Done, Message};
use parlour_protocol::{LobbyCode, RequestId, RoundId};

use crate::lobby::{Content, Letter};

/// What a frame tells whole, so that a newer frame may replace it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Subject {
    Round(RoundId),
    Lobby(LobbyCode),
    Listing(LobbyCode),
}

#[derive(Clone, Debug)]
pub struct Frame {
    text: Arc<[u8]>,
    /// Text that was written once for many frames, and where it goes.
    insert: Option<(u32, Arc<[u8]>)>,
    pub subject: Option<Subject>,
}

impl Frame {
    pub fn new(message: &Message, re: Option<RequestId>) -> Self {
        let subject = match message {
            Message::Lobby(lobby) if re.is_none() => Some(Subject::Lobby(lobby.lobby)),
            Message::Listed(listed) => Some(Subject::Listing(listed.lobby)),
            _ => None,
        };
        Self::of_bytes(message.to_json(re).as_bytes(), subject)
    }

    pub fn of_bytes(json: &[u8], subject: Option<Subject>) -> Self {
        Self { text: json.into(), insert: None, subject }
    }

    /// From an answer that lacks its `re`. An empty one is `ok`, which is sent only with that.
    pub fn of_answer(json: &[u8], re: Option<RequestId>) -> Option<Self> {
        match (json.strip_suffix(b"}"), re) {
            (None, re) => re.map(|_| Self::new(&Message::Ok(Done::default()), re)),
            (Some(_), None) => Some(Self::of_bytes(json, None)),
            (Some(open), Some(RequestId(re))) => {
                Some(Self::of_bytes(&[open, format!(r#","re":{re}}}"#).as_bytes()].concat(), None))
            }
        }
    }

    pub fn of_letter(letter: &Letter) -> Self {
        match &letter.content {
            Content::Message(message) => Self::new(message, letter.re),
            Content::State(state) => Self {
                insert: state.earlier_log.clone(),
                text: Arc::clone(&state.text),
                subject: Some(Subject::Round(state.round)),
            },
        }
    }

    /// Its text, in order.
    pub fn parts(&self) -> [&[u8]; 3] {
        let Some((place, insert)) = &self.insert else { return [&self.text, &[], &[]] };
        let (before, after) = self.text.split_at(*place as usize);
        [before, insert, after]
    }

    pub fn bytes(&self) -> usize {
        self.text.len() + self.insert.as_ref().map_or(0, |(_, insert)| insert.len())
    }
}
