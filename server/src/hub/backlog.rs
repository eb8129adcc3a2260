//! The memory that all slow readers take together.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::body::Bytes;
use parlour_protocol::Error;

use crate::limits::{Guard, Limit};

/// A reader this far behind is slow. Less is not counted.
pub const SLOW_BYTES: usize = 64 * 1024;

pub struct Backlog {
    bytes: AtomicUsize,
    pub guard: Arc<Guard>,
}

impl Backlog {
    pub fn new(guard: Arc<Guard>) -> Self {
        Self { bytes: AtomicUsize::new(0), guard }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }

    pub fn is_full(&self) -> bool {
        self.bytes() >> 20 >= self.guard.limits.of(Limit::BacklogMib)
    }

    /// What waits for one reader has gone from one size to another.
    pub fn change(&self, from: usize, to: usize) {
        let [from, to] = [from, to].map(|bytes| bytes.saturating_sub(SLOW_BYTES));
        if from != to {
            self.bytes.fetch_add(to.wrapping_sub(from), Ordering::Relaxed);
        }
    }

    /// Counts the body of an answer until it has been sent.
    pub fn hold(self: &Arc<Self>, body: String) -> Result<Bytes, Error> {
        if body.len() > SLOW_BYTES && self.is_full() {
            return Err(self.guard.refusal(Limit::BacklogMib, "try again in a minute"));
        }
        self.change(0, body.len());
        Ok(Bytes::from_owner(Held(body, Arc::clone(self))))
    }
}

struct Held(String, Arc<Backlog>);

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.1.change(self.0.len(), 0);
    }
}
