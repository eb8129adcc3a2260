//! Who has agreed to the next round. A timed round starts only for those who asked for it.

use parlour_protocol::message::{Declined, Message};
use parlour_protocol::{Error, Term};
use rand::Rng;

use super::arrangement::{NextRound, Sitter};
use super::{Arrangement, Decision, Letter, Lobby, Recipient, not_allowed};
use crate::now::Now;
use crate::player::{Player, PlayerKey};

impl Sitter {
    /// A bot agrees by being online, and so is never asked.
    fn agrees(&self) -> bool {
        self.ready || self.rematch || self.player.is_bot()
    }
}

impl Arrangement {
    /// Every rated round has a clock, and a ladder's bots agreed when they entered it.
    pub(super) fn needs_consent(&self) -> bool {
        self.clock.is_some() && !self.is_booked()
    }

    /// Does nothing for a host who only watches.
    pub(super) fn agree(&mut self, player: PlayerKey) {
        if let Some(sitter) = self.sitter_mut(player) {
            sitter.ready = true;
            sitter.changed.clear();
        }
    }

    /// Each agreement is for one round.
    pub(super) fn clear_agreements(&mut self) {
        for sitter in self.sitters_mut() {
            (sitter.ready, sitter.rematch) = (false, false);
        }
    }

    pub(super) fn withdraw_agreement(&mut self, player: PlayerKey) {
        let Some(sitter) = self.sitter_mut(player) else { return };
        let was_persons_offer = sitter.rematch && !sitter.player.is_bot();
        (sitter.ready, sitter.rematch) = (false, false);
        // The bots' offers came with that person's.
        if was_persons_offer && !self.sitters().any(|one| one.rematch && !one.player.is_bot()) {
            self.sitters_mut().for_each(|sitter| sitter.rematch = false);
        }
        self.next_round.take_if(|next| *next == NextRound::Rematch);
    }

    /// Whether a person's agreement ends if the person stays offline. The host of a table with free
    /// seats may well be in another app, sending the link.
    pub(super) fn can_lapse(&self, sitter: &Sitter) -> bool {
        self.needs_consent()
            && !sitter.player.is_bot()
            && (sitter.rematch || sitter.ready && self.is_full())
    }

    pub(super) fn terms_changed_from(&self, earlier: &Self) -> Vec<Term> {
        let order = |table: &Self| Vec::from_iter(table.sitters().map(|one| one.player.key));
        let terms = [
            (Term::Clock, self.clock != earlier.clock),
            (Term::Rated, self.rated != earlier.rated),
            (Term::Rules, self.rules != earlier.rules),
            (Term::Private, self.private != earlier.private),
            (
                Term::Seats,
                order(self) != order(earlier) || self.seats_chosen && !earlier.seats_chosen,
            ),
        ];
        terms.into_iter().filter_map(|(term, differs)| differs.then_some(term)).collect()
    }

    /// Ends people's agreements, which were to other terms.
    pub(super) fn point_out(&mut self, terms: &[Term]) {
        for sitter in self.sitters_mut().filter(|sitter| !sitter.player.is_bot()) {
            for term in terms {
                sitter.ready = false;
                if !sitter.changed.contains(term) {
                    sitter.changed.push(*term);
                }
            }
        }
    }
}

impl Lobby {
    /// The round that has been called for at this table, if nothing holds it up.
    pub(super) fn round_ready(&self, table: &Arrangement) -> Option<NextRound> {
        let is_there = |one: &Sitter| one.agrees() && self.attendance.is_online(one.player.key);
        table.next_round.filter(|_| !table.needs_consent() || table.sitters().all(is_there))
    }

    /// At a full table where no round has been called for, the thing to ask for is a rematch.
    pub(super) fn needs_ready(&self, sitter: &Sitter) -> bool {
        let table = &self.arrangement;
        let awaits_newcomers = !table.is_full() && !table.matched;
        table.needs_consent()
            && self.running().is_none()
            && !sitter.agrees()
            && (table.next_round.is_some() || awaits_newcomers)
    }

    pub(super) fn ready(
        &self,
        player: &Player,
        now: Now,
        rng: &mut dyn Rng,
    ) -> Result<Decision, Error> {
        self.check_seated(player, "get ready")?;
        self.check_between_rounds("get ready for the next")?;
        let mut next = self.arrangement.clone();
        if (next.is_full() || next.matched) && next.next_round.is_none() {
            return self.rematch(player, now, rng);
        }
        next.agree(player.key);
        Ok(self.deal_or_arrange(next, now, rng))
    }

    pub(super) fn rematch(
        &self,
        player: &Player,
        now: Now,
        rng: &mut dyn Rng,
    ) -> Result<Decision, Error> {
        self.check_seated(player, "ask for a rematch")?;
        self.check_between_rounds("ask for a rematch")?;
        if self.round.is_none() {
            return Err(not_allowed(
                "no round has been played here yet; the first starts when the seats are full",
            ));
        }
        let mut next = self.arrangement.clone();
        if next.matched {
            next.drop_empty_seats("ask for another quick match")?;
        }
        for sitter in next.sitters_mut() {
            // Between bots each must ask, or one of them could keep another playing for ever.
            let obliges = !player.is_bot()
                && sitter.player.is_bot()
                && self.attendance.is_online(sitter.player.key);
            if sitter.player.key == player.key || obliges {
                sitter.rematch = true;
                sitter.changed.clear();
            }
        }
        if next.is_full() && next.sitters().all(|sitter| sitter.rematch) {
            next.call_round(NextRound::Rematch);
        }
        Ok(self.deal_or_arrange(next, now, rng))
    }

    /// Withdraws the player's own offer, or else declines the others'.
    pub(super) fn unready(&self, player: &Player) -> Result<Decision, Error> {
        let own = self.check_seated(player, "withdraw")?;
        self.check_between_rounds("resign it, or withdraw")?;
        let mut next = self.arrangement.clone();
        // The call for a first round stands, since there is no rematch to call for it again.
        let was_called = next.next_round.take_if(|_| self.round.is_some()).is_some();
        let has_offered = |one: &Sitter| one.rematch || one.ready && was_called;
        let mut notices = Vec::new();
        if has_offered(own) || !next.sitters().any(has_offered) {
            next.withdraw_agreement(player.key);
        } else {
            let to = next.sitters().filter(|one| has_offered(one));
            let to = to.map(|one| Recipient::Player(one.player.key)).collect();
            let declined = Declined::new(self.code, player.name.clone());
            notices.push(Letter::new(to, Message::RematchDeclined(declined)));
            next.clear_agreements();
        }
        Ok(Decision { notices, ..self.arrange_if_changed(next) })
    }

    fn check_seated(&self, player: &Player, deed: &str) -> Result<&Sitter, Error> {
        let sitter = self.arrangement.sitters().find(|sitter| sitter.player.key == player.key);
        sitter
            .ok_or_else(|| not_allowed(format!("only a player with a seat can {deed}; join first")))
    }

    fn deal_or_arrange(&self, next: Arrangement, now: Now, rng: &mut dyn Rng) -> Decision {
        match self.round_ready(&next) {
            Some(round) => self.deal(next, round, now, rng),
            None => self.arrange_if_changed(next),
        }
    }

    fn arrange_if_changed(&self, next: Arrangement) -> Decision {
        if next == self.arrangement { Decision::default() } else { Decision::arrange(next) }
    }
}
