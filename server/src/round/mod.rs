//! A round: a game's position, with the steps and the clocks' banks that go with it.

mod facts;
mod recital;
mod replay;

use parlour_protocol::games::{Chance, Dice, Illegal, Position, Recorded};
use parlour_protocol::http::Withdrawal;
use parlour_protocol::{Action, Outcome, RawAction, Reason, Seat, State, Step};
use rand::Rng;

pub use facts::{Deed, Facts, Finished, Play, Setup};
pub use recital::{Recital, WrittenState};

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

/// A play that the rules allow, and where it leads.
#[derive(Clone, Debug)]
pub struct Tried {
    pub play: Play,
    position: Position,
}

impl Tried {
    pub fn outcome(&self) -> Option<&Outcome> {
        self.position.outcome()
    }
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
    withdrawals: Vec<Withdrawal>,
}

impl Round {
    pub fn start(setup: Setup, players: Vec<Player>) -> Result<Self, Illegal> {
        Ok(Self {
            position: setup.game.start(&setup.rules, players.len(), &setup.deal)?,
            step: setup.first_step,
            banks_ms: setup.clock.map_or_else(Vec::new, |clock| vec![clock.bank_ms; players.len()]),
            latest_acts: vec![None; players.len()],
            withdrawals: Vec::new(),
            facts: Facts { setup, players, plays: Vec::new() },
        })
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    pub fn into_facts(self) -> Facts {
        self.facts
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
            _ => None,
        }
    }

    /// How long the seat to move may think, if there is a clock.
    pub fn allowance_ms(&self) -> Option<u64> {
        Some(self.facts.setup.clock?.delay_ms + self.banks_ms[self.to_move()?.index()])
    }

    pub fn is_eliminated(&self, seat: Seat) -> bool {
        self.position.is_eliminated(seat)
    }

    pub fn secret_choices(&self) -> Option<usize> {
        self.position.secret_choices()
    }

    /// How much time the seat to move can spend without danger to its bank, if there is a clock.
    pub fn spare_ms(&self) -> Option<u64> {
        let (clock, bank) = (self.facts.setup.clock?, self.banks_ms[self.to_move()?.index()]);
        Some(
            (clock.delay_ms + clock.increment_ms + bank / 20).min((clock.delay_ms + bank) * 9 / 10),
        )
    }

    /// What would happen, with chance drawn now. An action comes as the rules have read it, too.
    pub fn try_out(
        &self,
        (deed, action): (Deed, Option<&Action>),
        elapsed_ms: u64,
        rng: &mut dyn Rng,
    ) -> Result<Tried, Illegal> {
        let mut dice = Dice::new(rng);
        let position = self.position_after(&deed, action, &mut dice)?;
        Ok(Tried { play: Play { deed, chance: dice.into_answers(), elapsed_ms }, position })
    }

    /// Makes a stored play part of the round. Gives the clock's reading just after it.
    pub fn apply(&mut self, play: Play) -> Result<Reading, Corrupt> {
        let mut chance = Recorded::new(&play.chance);
        let position = self.position_after(&play.deed, None, &mut chance)?;
        self.to_move().filter(|_| chance.fitted()).ok_or(Corrupt::Chance)?;
        Ok(self.accept(Tried { play, position }))
    }

    /// The same for the play that was last tried out.
    pub fn accept(&mut self, Tried { play, position }: Tried) -> Reading {
        let mover = self.to_move().expect("a play is tried in a running round");
        if let Deed::Withdraw(seat, reason) | Deed::CallOff(seat, reason) = play.deed {
            let actions = self.facts.plays.len() - self.withdrawals.len();
            let mut withdrawal = Withdrawal::new(seat, reason, actions);
            withdrawal.after_entries = self.position.log_entries();
            self.withdrawals.push(withdrawal);
        }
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
        reading
    }

    fn position_after(
        &self,
        deed: &Deed,
        read: Option<&Action>,
        chance: &mut dyn Chance,
    ) -> Result<Position, Illegal> {
        let mut position = self.position.clone();
        // On a ladder, a bot that fails at once has lost.
        let has_begun =
            self.facts.setup.ladder.is_some() || self.latest_acts.iter().any(Option::is_some);
        match *deed {
            Deed::Act(_, ref raw) => match read {
                Some(action) => position.apply(action, chance)?,
                None => position.apply(&self.facts.setup.game.read_action(raw)?, chance)?,
            },
            Deed::Withdraw(..) | Deed::Stop(_) if !has_begun => position.stop(Reason::Aborted),
            Deed::Withdraw(seat, reason) => position.withdraw(seat, reason, chance),
            Deed::CallOff(..) => position.stop(Reason::Aborted),
            Deed::Stop(reason) => position.stop(reason),
        }
        Ok(position)
    }

    /// Each seat's bank, if there is a clock.
    fn clocks_ms(&self, reading: Reading) -> Option<impl Iterator<Item = u64>> {
        let (clock, mover) = (self.facts.setup.clock?, self.to_move());
        Some(Seat::all(self.banks_ms.len()).zip(&self.banks_ms).map(move |(seat, &bank)| {
            if Some(seat) == mover { clock.bank_after(bank, reading.elapsed_ms) } else { bank }
        }))
    }

    fn delay_left_ms(&self, reading: Reading) -> Option<u64> {
        let delay_ms = self.to_move().and(self.facts.setup.clock)?.delay_ms;
        Some(delay_ms.saturating_sub(reading.elapsed_ms) + reading.paused_ms)
            .filter(|&left| left != delay_ms)
    }

    /// The round as a seat, or a watcher, sees it.
    pub fn state(&self, viewer: Option<Seat>, reading: Reading) -> State {
        let Facts { setup, players, .. } = &self.facts;
        State::builder()
            .lobby(setup.lobby)
            .round(setup.id)
            .game(setup.game)
            .players(players.iter().map(|player| player.name.clone()).collect())
            .seat(viewer)
            .to_move(self.to_move())
            .step(self.step)
            .clock(setup.clock)
            .clocks_ms(self.clocks_ms(reading).map(Iterator::collect))
            .delay_left_ms(self.delay_left_ms(reading))
            .view(self.position.view(viewer))
            .withdrawals(self.withdrawals.clone())
            .outcome(self.position.outcome().cloned())
            .build()
    }
}
