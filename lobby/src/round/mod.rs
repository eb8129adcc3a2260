//! One round of a game: its record, its progress, and the states that clients are sent.

mod encoder;
mod progress;
mod record;
mod replay;
mod template;

pub use encoder::StateEncoder;
pub use progress::{ClockReading, CorruptRecord, Round};
pub use record::{FinishedRecord, Play, RoundInput, RoundRecord, Setup};
