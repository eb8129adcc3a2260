//! Addresses take turns at what is done one at a time, however many requests each has waiting.

use std::hash::{BuildHasher, RandomState};

use tokio::sync::{Mutex, MutexGuard};

use super::Origin;

/// Addresses that fall in one lane share a turn. Nobody can choose whose lane to be in.
const LANES: usize = 256;

pub struct Turns {
    lanes: Vec<Mutex<()>>,
    hasher: RandomState,
}

impl Default for Turns {
    fn default() -> Self {
        Self { lanes: (0..LANES).map(|_| Mutex::new(())).collect(), hasher: RandomState::new() }
    }
}

impl Turns {
    /// To be held while queueing for the work and doing it, so that only one from here queues.
    pub async fn of(&self, origin: Option<Origin>) -> MutexGuard<'_, ()> {
        self.lanes[self.hasher.hash_one(origin) as usize % LANES].lock().await
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[test]
    fn an_address_waits_for_itself_and_hardly_any_other_does() {
        let (turns, address) = (Turns::default(), |last| Origin::of([192, 0, 2, last].into()));
        let _held = turns.of(address(0)).now_or_never().unwrap();
        let waiting = |last: &u8| turns.of(address(*last)).now_or_never().is_none();
        assert!(waiting(&0) && (1..=100).filter(waiting).count() < 10);
    }
}
