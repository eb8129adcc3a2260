//! A round's `state` as serde wrote it, with the places of the values that change at every play.

use std::ops::Range;

use parlour_protocol::State;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{ClockReading, Round};

/// A field of `state` that is written afresh for each frame. They are in the order of the JSON.
#[derive(Clone, Copy)]
pub(super) enum Field {
    Seat,
    ToMove,
    Step,
    Clocks,
    View,
    Outcome,
}

const FIELDS: [Field; 6] =
    [Field::Seat, Field::ToMove, Field::Step, Field::Clocks, Field::View, Field::Outcome];

#[derive(Default)]
pub(super) struct Template {
    json: Box<[u8]>,
    /// Where each of the [`FIELDS`] has its value.
    values: [Range<u32>; FIELDS.len()],
}

impl Template {
    pub fn new(round: &Round, reading: ClockReading) -> Self {
        #[derive(Serialize)]
        #[serde(tag = "type", rename_all = "snake_case")]
        enum Message {
            State(State<()>),
        }

        #[derive(Deserialize)]
        struct Values<'a> {
            #[serde(borrow)]
            seat: &'a RawValue,
            to_move: &'a RawValue,
            step: &'a RawValue,
            clocks_ms: &'a RawValue,
            view: &'a RawValue,
            outcome: &'a RawValue,
        }

        let state = Message::State(round.state_with((), None, reading));
        let json = serde_json::to_string(&state).expect("a state is plain data");
        let Values { seat, to_move, step, clocks_ms, view, outcome } =
            serde_json::from_str(&json).expect("a state has these fields");
        let values = [seat, to_move, step, clocks_ms, view, outcome].map(|value| {
            let start = value.get().as_ptr().addr() - json.as_ptr().addr();
            start as u32..(start + value.get().len()) as u32
        });
        Self { json: json.into_bytes().into(), values }
    }

    /// Returns the text before each field's value, and then the text after the last.
    pub fn parts(&self) -> impl Iterator<Item = (&[u8], Option<Field>)> {
        let mut copied = 0;
        (0..=FIELDS.len()).map(move |index| {
            let end = self.json.len() as u32;
            let value = self.values.get(index).cloned().unwrap_or(end..end);
            let before = std::mem::replace(&mut copied, value.end)..value.start;
            (&self.json[before.start as usize..before.end as usize], FIELDS.get(index).copied())
        })
    }
}
