//! A round: a game's position, with the steps and the clocks' banks that go with it.

mod facts;
mod replay;

use parlour_protocol::games::{Chance, Dice, Illegal, Position, Recorded};
use parlour_protocol::{Outcome, RawAction, Reason, Seat, State, Step};
use rand::Rng;

pub use facts::{Deed, Facts, Finished, Play, Setup};

use crate::player::{Player, PlayerKey};

/// Stored facts that the rules do not accept.
#[derive(Debug, thiserror::Error)]
pub enum Corrupt {
    #[error("the rules refuse a stored play: {0}")]
    Illegal(#[from] Illegal),
    #[error("what chance answered does not fit a stored play")]
    Chance,
}

/// The clock of the seat to move, at some moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    pub elapsed_ms: u64,
    /// How much longer the clock waits for its player.
    pub paused_ms: u64,
}

#[derive(Clone, Debug)]
pub struct Round {
    facts: Facts,
    position: Position,
    step: Step,
    /// Each seat's bank when the present decision was asked for. Empty without a clock.
    banks_ms: Vec<u64>,
    /// Each seat's latest action, by its place in the plays.
    latest_acts: Vec<Option<(Step, usize)>>,
}

impl Round {
    pub fn start(setup: Setup, players: Vec<Player>) -> Result<Self, Illegal> {
        Ok(Self {
            position: setup.game.start(&setup.rules, players.len(), &setup.deal)?,
            step: setup.first_step,
            banks_ms: setup.clock.map_or_else(Vec::new, |clock| vec![clock.bank_ms; players.len()]),
            latest_acts: vec![None; players.len()],
            facts: Facts { setup, players, plays: Vec::new() },
        })
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    pub fn step(&self) -> Step {
        self.step
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.position.to_move()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.position.outcome()
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.facts.players[seat.index()]
    }

    pub fn players_mut(&mut self) -> &mut [Player] {
        &mut self.facts.players
    }

    pub fn seat_of(&self, player: PlayerKey) -> Option<Seat> {
        Seat::all(self.facts.players.len()).find(|&seat| self.player(seat).key == player)
    }

    pub fn latest_act(&self, seat: Seat) -> Option<(Step, &RawAction)> {
        let (step, index) = self.latest_acts[seat.index()]?;
        match &self.facts.plays[index].deed {
            Deed::Act(_, action) => Some((step, action)),
            Deed::Withdraw(..) | Deed::Stop(_) => None,
        }
    }

    /// How long the seat to move may think, if there is a clock.
    pub fn allowance_ms(&self) -> Option<u64> {
        Some(self.facts.setup.clock?.delay_ms + self.banks_ms[self.to_move()?.index()])
    }

    /// What would happen, with chance drawn now: the play, and the outcome if it ends the round.
    pub fn try_out(
        &self,
        deed: Deed,
        elapsed_ms: u64,
        rng: &mut dyn Rng,
    ) -> Result<(Play, Option<Outcome>), Illegal> {
        let mut dice = Dice::new(rng);
        let position = self.position_after(&deed, &mut dice)?;
        let play = Play { deed, chance: dice.into_answers(), elapsed_ms };
        Ok((play, position.outcome().cloned()))
    }

    /// Makes a play part of the round. Gives the clock's reading just after it.
    pub fn apply(&mut self, play: Play) -> Result<Reading, Corrupt> {
        let mut chance = Recorded::new(&play.chance);
        let position = self.position_after(&play.deed, &mut chance)?;
        let mover = self.to_move().filter(|_| chance.fitted()).ok_or(Corrupt::Chance)?;
        self.position = position;

        let acted = matches!(play.deed, Deed::Act(..));
        if acted {
            self.latest_acts[mover.index()] = Some((self.step, self.facts.plays.len()));
        }
        let mut reading = Reading::default();
        if acted || self.to_move() != Some(mover) {
            self.step = self.step.next();
            if let Some(clock) = self.facts.setup.clock {
                let bank = &mut self.banks_ms[mover.index()];
                *bank = clock.bank_after(*bank, play.elapsed_ms);
                *bank += if acted { clock.increment_ms } else { 0 };
            }
        } else {
            // Another seat went, and the same decision is still open.
            reading.elapsed_ms = play.elapsed_ms;
        }
        self.facts.plays.push(play);
        Ok(reading)
    }

    fn position_after(&self, deed: &Deed, chance: &mut dyn Chance) -> Result<Position, Illegal> {
        let mut position = self.position.clone();
        // On a ladder, a bot that fails at once has lost.
        let has_begun =
            self.facts.setup.ladder.is_some() || self.latest_acts.iter().any(Option::is_some);
        match *deed {
            Deed::Act(_, ref action) => {
                position.apply(&self.facts.setup.game.read_action(action)?, chance)?;
            }
            Deed::Withdraw(..) | Deed::Stop(_) if !has_begun => position.stop(Reason::Aborted),
            Deed::Withdraw(seat, reason) => position.withdraw(seat, reason, chance),
            Deed::Stop(reason) => position.stop(reason),
        }
        Ok(position)
    }

    /// The round as a seat, or a watcher, sees it.
    pub fn state(&self, viewer: Option<Seat>, reading: Reading) -> State {
        let Facts { setup, players, .. } = &self.facts;
        let mut clocks_ms = setup.clock.map(|_| self.banks_ms.clone());
        let mut delay_left_ms = None;
        if let (Some(clock), Some(banks), Some(mover)) =
            (setup.clock, &mut clocks_ms, self.to_move())
        {
            banks[mover.index()] = clock.bank_after(banks[mover.index()], reading.elapsed_ms);
            let left = clock.delay_ms.saturating_sub(reading.elapsed_ms) + reading.paused_ms;
            delay_left_ms = (left != clock.delay_ms).then_some(left);
        }
        State {
            lobby: setup.lobby,
            round: setup.id,
            game: setup.game,
            players: players.iter().map(|player| player.name.clone()).collect(),
            seat: viewer,
            to_move: self.to_move(),
            step: self.step,
            clock: setup.clock,
            clocks_ms,
            delay_left_ms,
            view: self.position.view(viewer),
            outcome: self.position.outcome().cloned(),
        }
    }
}
