//! Plays one round between bots in this process, by the same rules and clocks as a lobby.

use std::time::{Duration, Instant};

use parlour_lobby::{ClockReading, FinishedRecord, Now, Round, RoundInput, Setup, millis};
use parlour_protocol::http::SeatLog;
use parlour_protocol::{Action, LobbyCode, RawAction, Reason, RoundId, Seat, Step};

use super::runner::{BotFailure, RunningBot};
use crate::ladder::Fixture;
use crate::lobbies::{PaddedTimes, Padding};

/// Why a job has no result.
pub enum Interruption {
    Stopped,
    Problem(String),
}

pub struct Referee<'a> {
    pub padding: &'a Padding,
    pub must_stop: &'a (dyn Fn() -> bool + Sync),
}

/// A seat's bot, or why it could not be started.
pub type SeatedBot<'a> = Result<&'a dyn RunningBot, BotFailure>;

fn start(fixture: &Fixture) -> Result<Round, Interruption> {
    let (booking, now_ms, rng) = (fixture.booking(), Now::read().unix_ms, &mut rand::rng());
    let setup = Setup {
        id: RoundId::new(now_ms, rng),
        lobby: LobbyCode::random(rng),
        game: booking.game,
        rules: booking.rules,
        clock: booking.clock,
        private: true,
        rated: false,
        tag: Some(booking.tag),
        deal: booking.deal,
        first_step: Step(0),
        started_ms: now_ms,
    };
    Round::start(setup, booking.players).map_err(|why| Interruption::Problem(why.to_string()))
}

impl Referee<'_> {
    /// Returns the round, and each seat's log.
    pub fn play(
        &self,
        fixture: &Fixture,
        bots: &[SeatedBot<'_>],
    ) -> Result<(FinishedRecord, Vec<SeatLog>), Interruption> {
        let (mut round, mut padded) = (start(fixture)?, PaddedTimes::default());
        let mut causes = vec![None; bots.len()];
        while let Some(seat) = round.to_move() {
            let (answer, time) = match &bots[seat.index()] {
                Ok(bot) => self.ask(*bot, &round, seat, &mut padded),
                Err(failure) => (Err(failure.clone()), Duration::ZERO),
            };
            if (self.must_stop)() {
                return Err(Interruption::Stopped);
            }
            let played = answer.and_then(|action| {
                let input = RoundInput::Act(seat, RawAction::from(&action));
                round.validate(input, millis(time), &mut rand::rng()).map_err(|why| {
                    BotFailure::Bot(Reason::IllegalAction, format!("its action was illegal: {why}"))
                })
            });
            let (play, position) = match played {
                Ok(play) => play,
                Err(BotFailure::Machine(cause)) => return Err(Interruption::Problem(cause)),
                Err(BotFailure::Bot(reason, cause)) => {
                    causes[seat.index()] = Some(cause);
                    let withdrawal = RoundInput::Withdraw(seat, reason);
                    let play = round.validate(withdrawal, millis(time), &mut rand::rng());
                    play.expect("a seat may always withdraw")
                }
            };
            round.accept(play, position);
        }
        let log = |((seat, bot), cause): ((Seat, &SeatedBot<'_>), _)| {
            let state = round.state(Some(seat), ClockReading::default());
            SeatLog::new(seat, cause, bot.iter().flat_map(|bot| bot.finish_round(&state)).collect())
        };
        let logs = Seat::all(bots.len()).zip(bots).zip(causes).map(log).collect();
        let outcome = round.outcome().cloned().expect("nobody is to move");
        let (record, ended_ms) = (round.into_record(), Now::read().unix_ms);
        Ok((FinishedRecord { record, outcome, ended_ms }, logs))
    }

    /// Returns the answer, and the time that is charged for it.
    fn ask(
        &self,
        bot: &dyn RunningBot,
        round: &Round,
        seat: Seat,
        padded: &mut PaddedTimes,
    ) -> (Result<Action, BotFailure>, Duration) {
        let allowed = round.allowance_ms().map_or(Duration::MAX, Duration::from_millis);
        let (state, asked_at) = (round.state(Some(seat), ClockReading::default()), Instant::now());
        let answer = bot.act(state, &|| asked_at.elapsed() > allowed || (self.must_stop)());
        let taken = asked_at.elapsed();
        if taken > allowed {
            let cause = format!("its time ran out, {:.2} s into a decision", allowed.as_secs_f64());
            return (Err(BotFailure::Bot(Reason::Timeout, cause)), allowed);
        }
        let wait = round.secret_choices().filter(|_| answer.is_ok()).and_then(|choices| {
            let time = padded.time_of(self.padding, round.player(seat), taken, choices > 1)?;
            time.min(round.spare_ms().map_or(time, Duration::from_millis)).checked_sub(taken)
        });
        // The other bots can read the time, so the wait is a real one.
        std::thread::sleep(wait.unwrap_or_default());
        (answer, taken + wait.unwrap_or_default())
    }
}
