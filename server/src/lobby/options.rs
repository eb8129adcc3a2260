//! The options of `create` and `configure`.

use itertools::Itertools;
use parlour_protocol::request::LobbyOptions;
use parlour_protocol::{Clock, Error, ErrorCode, Game, Seat};
use rand::Rng;

use super::arrangement::{NextRound, Sitter};
use super::invitations::OpenInvitation;
use super::{Arrangement, Decision, Lobby, not_allowed};
use crate::chat::ChatChange;
use crate::player::Player;

const LONGEST_CLOCK_MS: u64 = 24 * 60 * 60 * 1000;

fn bad_option(why: impl ToString) -> Error {
    Error::new(ErrorCode::BadMessage, why.to_string())
}

impl Lobby {
    pub(super) fn configure(
        &self,
        player: &Player,
        options: &LobbyOptions,
        guests: Vec<Player>,
        rng: &mut dyn Rng,
    ) -> Result<Decision, Error> {
        self.check_host(player, "change the options")?;
        self.check_between_rounds("change the options")?;
        let mut next = self.arrangement.clone();
        // One who stands in for the host and sets the terms is the host from now on.
        next.host = player.clone();
        next.set_options(options, rng)?;
        let chooses_seat = self.round.is_some() && matches!(options.seat, Some(Some(_)));
        next.seats_chosen = (next.seats_chosen || chooses_seat) && !next.rated;
        let changed = next.terms_changed_from(&self.arrangement);
        if next != self.arrangement {
            next.point_out(&changed);
            // What they agreed to is no longer on offer.
            next.sitters_mut().for_each(|sitter| sitter.rematch = false);
            let was_held = self.arrangement.is_full()
                && self.arrangement.next_round != Some(NextRound::AsSeated);
            next.next_round = None;
            if next.is_full() && !was_held {
                next.call_round(NextRound::AsSeated);
            }
        }
        next.agree(player.key);
        let is_misinformed = |open: &&OpenInvitation| {
            !changed.is_empty() && !open.guest.is_bot() && !guests.contains(&open.guest)
        };
        let outdated = next.invitations.iter().filter(is_misinformed);
        let mut notices: Vec<_> = outdated.map(|open| open.letter(self.code, &next)).collect();
        for guest in guests {
            notices.push(next.invite(player, guest)?.letter(self.code, &next));
        }
        let chat = (self.arrangement.private && !next.private).then_some(ChatChange::HideAll);
        Ok(Decision { notices, chat, ..Decision::arrange(next) })
    }
}

impl Arrangement {
    /// What `create` asks for.
    pub fn created(
        game: Game,
        host: &Player,
        options: &LobbyOptions,
        guests: Vec<Player>,
        rng: &mut dyn Rng,
    ) -> Result<Self, Error> {
        let mut arrangement = Self::standard(game, host.clone())?;
        arrangement.set_options(options, rng)?;
        for guest in guests {
            arrangement.invite(host, guest)?;
        }
        if arrangement.is_full() {
            arrangement.call_round(NextRound::AsSeated);
        }
        Ok(arrangement)
    }

    fn set_options(&mut self, options: &LobbyOptions, rng: &mut dyn Rng) -> Result<(), Error> {
        let seat_count = options.seat_count.unwrap_or(self.seats.len());
        if let Some(rules) = &options.rules {
            self.rules = rules.clone();
        }
        // The rules know best what can be dealt.
        self.game.deal(&self.rules, seat_count, rng).map_err(bad_option)?;
        if let (Some(None), Some(seat)) = (options.seat, self.seat_of(self.host.key)) {
            self.vacate(seat);
        }
        self.set_seat_count(seat_count)?;
        if let Some(Some(seat)) = options.seat {
            self.seat_host(seat)?;
        }
        self.private = options.private.unwrap_or(self.private);
        self.rated = options.rated.unwrap_or(self.rated);
        self.set_clock(options.clock)?;
        self.check_rated()
    }

    fn set_seat_count(&mut self, count: usize) -> Result<(), Error> {
        while self.seats.len() > count {
            let free = self.seats.iter().rposition(Option::is_none).ok_or_else(|| {
                let seated = self.seats.len();
                not_allowed(format!(
                    "{seated} players are seated; free a seat before taking it away"
                ))
            })?;
            self.seats.remove(free);
        }
        self.seats.resize(count, None);
        Ok(())
    }

    /// Whoever had that seat gets the host's, or a free one.
    fn seat_host(&mut self, wanted: Seat) -> Result<(), Error> {
        if wanted.index() >= self.seats.len() {
            let last = self.seats.len() - 1;
            return Err(bad_option(format!(
                "there is no seat {wanted}: the seats are 0 to {last}"
            )));
        }
        let from = match self.seat_of(self.host.key) {
            Some(seat) => seat.index(),
            None => {
                let free = match self.sitter(wanted) {
                    None => wanted.index(),
                    Some(_) => self.free_seat()?,
                };
                self.seats[free] = Some(Sitter::new(self.host.clone()));
                free
            }
        };
        self.seats.swap(from, wanted.index());
        Ok(())
    }

    fn set_clock(&mut self, chosen: Option<Option<Clock>>) -> Result<(), Error> {
        if let Some(clock) = chosen {
            (self.clock, self.clock_chosen) = (clock, true);
        } else if !self.clock_chosen {
            let usual = self.game.profile().map_err(bad_option)?.default_clock;
            self.clock = (self.rated || !self.private).then_some(usual);
        }
        check_clock(self.clock)
    }

    fn check_rated(&self) -> Result<(), Error> {
        let usual = self.game.profile().map_err(bad_option)?.usual_clocks;
        if self.rated && !self.game.is_standard(&self.rules) {
            return Err(bad_option("a rated round has the standard rules; leave `rules` out"));
        }
        if self.rated && !self.clock.is_some_and(|clock| usual.contains(&clock)) {
            let in_words = |clock: &Clock| {
                format!("{} min + {} s", clock.bank_ms / 60_000, clock.increment_ms / 1000)
            };
            let usual = usual.iter().map(in_words).join(", ");
            return Err(bad_option(format!("a rated round needs one of these clocks: {usual}")));
        }
        Ok(())
    }
}

pub fn check_clock(clock: Option<Clock>) -> Result<(), Error> {
    match clock {
        Some(Clock { bank_ms: 0, delay_ms: 0, .. }) => {
            Err(bad_option("a clock needs a `bank_ms` or a `delay_ms`; for no clock, send null"))
        }
        Some(clock)
            if clock.bank_ms.max(clock.increment_ms).max(clock.delay_ms) > LONGEST_CLOCK_MS =>
        {
            Err(bad_option(format!("each part of a clock is at most a day, {LONGEST_CLOCK_MS} ms")))
        }
        _ => Ok(()),
    }
}
