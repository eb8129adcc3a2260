//! The counts that limits are held against.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use parlour_protocol::{Error, ErrorCode};

use super::{Bucket, Limit, Limits, Rate};
use crate::metrics::Metrics;
use crate::player::{Kind, Player, PlayerKey};

/// A rate by the second may be used this many seconds ahead.
const BURST_SECONDS: u64 = 10;

/// An address as limits count it. One subscriber has a whole /64 of IPv6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Origin(IpAddr);

impl Origin {
    /// None for this machine, which is also everyone behind a tunnel that does not name its visitors.
    pub fn of(address: IpAddr) -> Option<Self> {
        match address.to_canonical() {
            IpAddr::V4(Ipv4Addr::LOCALHOST) | IpAddr::V6(Ipv6Addr::LOCALHOST) => None,
            IpAddr::V6(v6) => Some(Self(Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into())),
            v4 => Some(Self(v4)),
        }
    }
}

/// Whose allowance it is. With neither, it is everyone's.
type Holder = (Limit, Option<Origin>, Option<PlayerKey>);

pub struct Guard {
    pub limits: Limits,
    metrics: Arc<Metrics>,
    buckets: Mutex<HashMap<Holder, Bucket>>,
    held: Mutex<HashMap<Holder, usize>>,
}

/// One of something that is limited, until it is dropped.
pub struct Admission {
    guard: Arc<Guard>,
    holder: Holder,
}

impl Drop for Admission {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.guard.held.lock().entry(self.holder) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

/// A place under a limit for all, and under the share of it that an address has.
pub type Place = Arc<(Admission, Option<Admission>)>;

impl Guard {
    pub fn new(limits: Limits, metrics: Arc<Metrics>) -> Self {
        Self { limits, metrics, buckets: Mutex::default(), held: Mutex::default() }
    }

    pub fn note(&self, limit: Limit) {
        self.metrics.met(limit);
    }

    /// The refusal for going past a limit, with what to do about it.
    pub fn refusal(&self, limit: Limit, advice: &str) -> Error {
        self.note(limit);
        let code = match limit {
            Limit::MessageDepth | Limit::ChatCharacters | Limit::RoundsPage => {
                ErrorCode::BadMessage
            }
            _ => ErrorCode::RateLimited,
        };
        let (most, meaning) = (self.limits.of(limit), limit.meaning());
        Error::new(
            code,
            format!("this server allows {most} {meaning} ({}); {advice}", limit.name()),
        )
    }

    /// Refuses one more where there are so many already.
    pub fn check_room(&self, limit: Limit, count: usize, advice: &str) -> Result<(), Error> {
        if count < self.limits.of(limit) { Ok(()) } else { Err(self.refusal(limit, advice)) }
    }

    pub fn admit(
        self: &Arc<Self>,
        limit: Limit,
        origin: Option<Origin>,
    ) -> Result<Admission, Error> {
        let (holder, mut held) = ((limit, origin, None), self.held.lock());
        let count = held.entry(holder).or_default();
        self.check_room(limit, *count, "try again in a moment")?;
        *count += 1;
        Ok(Admission { guard: Arc::clone(self), holder })
    }

    pub fn admit_shared(
        self: &Arc<Self>,
        all: Limit,
        share: Limit,
        origin: Option<Origin>,
    ) -> Result<Place, Error> {
        let of_address = origin.map(|_| self.admit(share, origin)).transpose()?;
        Ok(Arc::new((self.admit(all, None)?, of_address)))
    }

    pub fn admit_work(self: &Arc<Self>, origin: Option<Origin>) -> Result<Place, Error> {
        self.admit_shared(Limit::WorkWaiting, Limit::WorkPerAddress, origin)
    }

    /// How many have been admitted under a limit for all.
    pub fn admitted(&self, limit: Limit) -> usize {
        self.held.lock().get(&(limit, None, None)).copied().unwrap_or(0)
    }

    pub fn rate(&self, limit: Limit) -> Rate {
        let count = self.limits.of(limit);
        let period = match limit {
            Limit::RequestsPerSecond | Limit::RequestsPerAddressSecond | Limit::HttpPerSecond => {
                let period = Duration::from_secs(BURST_SECONDS);
                return Rate { count: count.saturating_mul(BURST_SECONDS as usize), period };
            }
            Limit::ChatsPerMinute | Limit::WatchesPerAddressMinute => Duration::from_mins(1),
            Limit::TriesPerHour | Limit::TriesPerNameHour | Limit::TriesPerAddressHour => {
                Duration::from_hours(1)
            }
            _ => Duration::from_hours(24),
        };
        Rate { count, period }
    }

    /// Refuses if any of these allowances is used up, and otherwise takes so many from each.
    pub fn spend(
        &self,
        count: u32,
        holders: impl IntoIterator<Item = Holder> + Clone,
    ) -> Result<(), Error> {
        let (mut buckets, now) = (self.buckets.lock(), Instant::now());
        for holder @ (limit, ..) in holders.clone() {
            if let Some(wait) =
                buckets.get(&holder).and_then(|bucket| bucket.wait(self.rate(limit), now))
            {
                return Err(self.refusal(limit, &format!("try again in {} s", wait.as_secs() + 1)));
            }
        }
        for holder @ (limit, ..) in holders.into_iter().filter(|_| count > 0) {
            buckets.entry(holder).or_default().charge(count, self.rate(limit), now);
        }
        Ok(())
    }

    pub fn refund(&self, holders: impl IntoIterator<Item = Holder>) {
        let mut buckets = self.buckets.lock();
        for holder @ (limit, ..) in holders {
            buckets.entry(holder).and_modify(|bucket| bucket.refund(self.rate(limit)));
        }
    }

    pub fn spend_from(
        &self,
        count: u32,
        limit: Limit,
        origin: Option<Origin>,
    ) -> Result<(), Error> {
        self.spend(count, origin.map(|origin| (limit, Some(origin), None)))
    }

    /// House bots act only for others, and have no allowances.
    pub fn spend_as(&self, count: u32, limit: Limit, player: &Player) -> Result<(), Error> {
        self.spend(count, (player.kind != Kind::House).then_some((limit, None, Some(player.key))))
    }

    /// Forgets the allowances that are whole again.
    pub fn sweep(&self) {
        let (mut buckets, now) = (self.buckets.lock(), Instant::now());
        buckets.retain(|_, bucket| !bucket.is_full(now));
        buckets.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_subscriber_is_one_origin() {
        let of = |address: &str| Origin::of(address.parse().unwrap());
        assert_eq!(of("2001:db8:0:1::5"), of("2001:db8:0:1:ffff::"));
        assert_ne!(of("2001:db8:0:1::5"), of("2001:db8:0:2::5"));
        assert_eq!(of("::ffff:192.0.2.1"), of("192.0.2.1"));
        assert_ne!(of("::ffff:192.0.2.1"), of("::ffff:192.0.2.2"));
        assert_eq!((of("::1"), of("::ffff:127.0.0.1")), (None, None));
    }
}
