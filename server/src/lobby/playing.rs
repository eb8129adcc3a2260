//! Starting a round, and what seats do in it.

use std::time::{Duration, Instant};

use parlour_protocol::games::Illegal;
use parlour_protocol::{Action, Error, ErrorCode, Outcome, RawAction, Reason, RoundId, Seat, Step};
use rand::Rng;
use rand::seq::SliceRandom;

use super::arrangement::{NextRound, Sitter};
use super::{Arrangement, Decision, Event, Lobby, not_allowed};
use crate::now::Now;
use crate::player::{Player, PlayerKey};
use crate::round::{Deed, Finished, Round, Setup};

/// The longest that an answer is held where there is no clock.
const SPARE_WITHOUT_CLOCK: Duration = Duration::from_mins(1);

/// An open decision at which the others must not learn how many actions there are.
pub struct SecretDecision {
    pub round: RoundId,
    pub asked_at: Instant,
    pub has_choice: bool,
    /// How long after `asked_at` its answer may be held.
    pub spare_time: Duration,
}

impl Lobby {
    /// If that is what this player is asked for at this step.
    pub fn secret_decision(&self, player: PlayerKey, step: Step) -> Option<SecretDecision> {
        let round = self.running().filter(|round| round.step() == step)?;
        let choices = round.secret_choices().filter(|_| self.mover() == Some(player))?;
        Some(SecretDecision {
            round: round.facts().setup.id,
            asked_at: self.clock_start(),
            has_choice: choices > 1,
            spare_time: round.spare_ms().map_or(SPARE_WITHOUT_CLOCK, Duration::from_millis),
        })
    }

    pub(super) fn deal(
        &self,
        mut table: Arrangement,
        next: NextRound,
        now: Now,
        rng: &mut dyn Rng,
    ) -> Decision {
        match next {
            NextRound::Rematch if table.seats_chosen => {}
            NextRound::Rematch if table.rated => self.take_turns(&mut table, rng),
            NextRound::Rematch => table.seats.rotate_left(1),
            NextRound::AsSeated if table.rated => table.seats.shuffle(rng),
            NextRound::AsSeated => {}
        }
        (table.next_round, table.seats_chosen) = (None, false);
        table.clear_agreements();
        table.sitters_mut().for_each(|sitter| sitter.changed.clear());
        let players: Vec<Player> = table.sitters().map(|sitter| sitter.player.clone()).collect();
        let checked = "the options were checked when they were set";
        let (ladder, deal) = table.booking.as_deref().cloned().unzip();
        let setup = Setup {
            id: RoundId::new(now.unix_ms, rng),
            lobby: self.code,
            game: table.game,
            rules: table.rules.clone(),
            clock: table.clock,
            private: table.private,
            rated: table.rated,
            ladder,
            deal: deal.unwrap_or_else(|| {
                table.game.deal(&table.rules, players.len(), rng).expect(checked)
            }),
            first_step: self.round.as_ref().map_or(Step(0), |last| last.step().next()),
            started_ms: now.unix_ms,
        };
        let round = Round::start(setup, players).expect(checked);
        Decision::of(vec![Event::Arranged(Box::new(table)), Event::Started(Box::new(round))])
    }

    /// Moves the seats on from where they were in the last round, wherever the host has sat since.
    fn take_turns(&self, table: &mut Arrangement, rng: &mut dyn Rng) {
        let last_seat =
            |one: &Option<Sitter>| self.round.as_ref()?.seat_of(one.as_ref()?.player.key);
        if table.seats.iter().all(|one| last_seat(one).is_some()) {
            table.seats.sort_by_key(last_seat);
            table.seats.rotate_left(1);
        } else {
            table.seats.shuffle(rng);
        }
    }

    pub(super) fn act(
        &self,
        player: &Player,
        step: Step,
        action: &RawAction,
        now: Now,
        rng: &mut dyn Rng,
    ) -> Result<Decision, Error> {
        let seat = self.arrangement.seat_of(player.key).ok_or_else(no_seat)?;
        let round = self
            .round
            .as_ref()
            .ok_or_else(|| not_allowed("no round has started yet; wait for a `state`"))?;
        let read = round.facts().setup.game.read_action(action);
        // In the form in which it is stored, so that spacing and extra fields make no difference.
        let action = read.map(|read| (RawAction::from(&read), read));
        if action.as_ref().is_ok_and(|(raw, _)| self.last_act(seat) == Some((step, raw))) {
            return Ok(Decision::default());
        }
        let stale = |why: String| Err(Error::new(ErrorCode::Stale, why));
        match round.to_move() {
            None => return stale("the round has ended; ask for a rematch to play on".to_owned()),
            Some(_) if step != round.step() => {
                return stale(format!(
                    "step {step} is not open; the round is at step {}",
                    round.step()
                ));
            }
            Some(mover) if mover != seat => {
                let why = format!(
                    "it is {}'s turn, in seat {mover}; wait for yours",
                    round.player(mover).name
                );
                return Err(Error::new(ErrorCode::NotYourTurn, why));
            }
            Some(_) => {}
        }
        action
            .and_then(|(raw, read)| self.play(round, (Deed::Act(seat, raw), Some(&read)), now, rng))
            .map(Decision::of)
            .map_err(|why| Error::new(ErrorCode::IllegalAction, why.to_string()))
    }

    fn last_act(&self, seat: Seat) -> Option<(Step, &RawAction)> {
        let earlier = || self.arrangement.sitter(seat)?.last_act.as_ref();
        let latest = self.running().and_then(|round| round.latest_act(seat));
        latest.or_else(|| earlier().map(|(step, action)| (*step, action)))
    }

    pub(super) fn resign(
        &self,
        player: &Player,
        now: Now,
        rng: &mut dyn Rng,
    ) -> Result<Decision, Error> {
        let (round, seat) = self.seat_in_play(player.key)?;
        Ok(Decision::of(self.force(round, Deed::Withdraw(seat, Reason::Resigned), now, rng)))
    }

    /// The running round and the player's seat, if that may still be asked to act.
    pub(super) fn seat_in_play(&self, player: PlayerKey) -> Result<(&Round, Seat), Error> {
        let seat = self.arrangement.seat_of(player).ok_or_else(no_seat)?;
        let round = self
            .running()
            .ok_or_else(|| not_allowed("no round is running; to give up your seat, leave"))?;
        if round.facts().has_withdrawn(seat) {
            return Err(not_allowed(
                "you are out of this round already; wait for its end, or leave",
            ));
        }
        Ok((round, seat))
    }

    /// The events of a deed that is no action, which the rules cannot refuse.
    pub(super) fn force(
        &self,
        round: &Round,
        deed: Deed,
        now: Now,
        rng: &mut dyn Rng,
    ) -> Vec<Event> {
        self.play(round, (deed, None), now, rng).expect("only an action can be illegal")
    }

    fn play(
        &self,
        round: &Round,
        deed: (Deed, Option<&Action>),
        now: Now,
        rng: &mut dyn Rng,
    ) -> Result<Vec<Event>, Illegal> {
        let tried = round.try_out(deed, self.reading(now).elapsed_ms, rng)?;
        let Some(outcome) = tried.outcome().cloned() else { return Ok(vec![Event::Played(tried)]) };

        let mut ended = round.clone();
        ended.accept(tried.clone());
        let scored = self.arrangement.scored(&ended, &outcome);
        let finished = Finished { facts: ended.into_facts(), outcome, ended_ms: now.unix_ms };
        Ok(vec![
            Event::Played(tried),
            Event::Finished(Box::new(finished)),
            Event::Arranged(Box::new(scored)),
        ])
    }
}

impl Arrangement {
    fn scored(&self, ended: &Round, outcome: &Outcome) -> Self {
        let mut scored = self.clone();
        for sitter in scored.sitters_mut() {
            let Some(seat) = ended.seat_of(sitter.player.key) else { continue };
            sitter.wins += u32::from(outcome.winners.contains(&seat));
            if let Some((step, action)) = ended.latest_act(seat) {
                sitter.last_act = Some((step, action.clone()));
            }
        }
        scored
    }
}

fn no_seat() -> Error {
    not_allowed("you have no seat in this lobby; join it first")
}
