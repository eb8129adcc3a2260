//! How fast one connection may ask. An `act` that is played costs nothing.

use std::time::{Duration, Instant};

use parlour_protocol::Error;

use super::session::Session;
use crate::accounts::Door;
use crate::limits::{Bucket, Limit, Rate};

/// Past this a client is not listening to its refusals, and each is followed by a pause.
const QUICK_REFUSALS: Rate = Rate { count: 200, period: Duration::from_secs(10) };
/// Far more than any client needs to keep a link alive.
const PINGS: Rate = Rate { count: 200, period: Duration::from_secs(20) };
pub(super) const BREATH: Duration = Duration::from_millis(2);
const PAUSE: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Throttle {
    requests: Bucket,
    /// Apart from other requests, so that those never hold up a move.
    idle_acts: Bucket,
    pings: Bucket,
    refusals: Bucket,
    pub rest: Option<Rest>,
}

/// What comes before the next frame is read.
#[derive(Clone, Copy)]
pub(super) enum Rest {
    /// Everyone else has a turn.
    Turn,
    /// The same for longer. Neither holds up one who waits for its answers.
    Breath,
    Pause(Duration),
}

impl Rest {
    /// A long burst is spread out, so that it does not take a core to itself while it lasts.
    fn after(used: Bucket, rate: Rate, now: Instant) -> Self {
        if used.owed(now) > rate.period / 100 { Self::Breath } else { Self::Turn }
    }
}

impl Session {
    /// Apart from requests, so that a client which is refused those keeps its link.
    pub fn may_ping(&mut self, now: Instant) -> bool {
        self.throttle.rest = Some(Rest::Turn);
        self.throttle.pings.take(PINGS, now)
    }

    /// For any message but an `act`.
    pub fn pay(&mut self, now: Instant) -> Result<(), Error> {
        let (Door::Network(origin), guard) = (self.door, &self.hub.guard) else { return Ok(()) };
        let rate = guard.rate(Limit::RequestsPerSecond);
        self.throttle.rest = Some(Rest::after(self.throttle.requests, rate, now));
        let paid = match self.throttle.requests.take(rate, now) {
            true => guard.spend_from(1, Limit::RequestsPerAddressSecond, origin),
            false => Err(guard.refusal(Limit::RequestsPerSecond, "slow down")),
        };
        paid.inspect_err(|_| self.throttle.note_refusal(now))
    }

    /// Only its lobby knows whether an `act` is played, so those that were not are paid for later.
    pub fn pay_for_idle_acts(&mut self, now: Instant) -> Result<(), Error> {
        let (Door::Network(origin), guard) = (self.door, &self.hub.guard) else { return Ok(()) };
        let rate = guard.rate(Limit::RequestsPerSecond);
        let idle = self.outbox.take_idle_acts();
        if idle > 0 {
            self.throttle.idle_acts.charge(idle, rate, now);
            // This act may be legal, so an address that is past its limit only waits for the next.
            let is_past = guard.spend_from(idle, Limit::RequestsPerAddressSecond, origin).is_err();
            self.throttle.rest = Some(if is_past {
                Rest::Pause(PAUSE)
            } else {
                Rest::after(self.throttle.idle_acts, rate, now)
            });
        }
        if self.throttle.idle_acts.wait(rate, now).is_none() {
            return Ok(());
        }
        self.throttle.note_refusal(now);
        Err(guard
            .refusal(Limit::RequestsPerSecond, "too many of your acts were refused or repeated"))
    }
}

impl Throttle {
    fn note_refusal(&mut self, now: Instant) {
        let is_quick = self.refusals.take(QUICK_REFUSALS, now);
        self.rest = Some(if is_quick { Rest::Breath } else { Rest::Pause(PAUSE) });
    }
}
