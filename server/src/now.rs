//! The time, as a value that is passed in, so that tests can make it up.

use std::time::{Duration, Instant, SystemTime};

/// A reading of both clocks.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// For measuring: it never jumps.
    pub instant: Instant,
    /// For the record.
    pub unix_ms: u64,
}

impl Now {
    pub fn read() -> Self {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self { instant: Instant::now(), unix_ms: millis(since_1970) }
    }
}

pub fn millis(duration: Duration) -> u64 {
    duration.as_millis().try_into().unwrap_or(u64::MAX)
}
