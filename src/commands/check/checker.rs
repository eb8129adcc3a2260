//! The positions and rounds on which `check` tries a bot.

use std::io;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::{anyhow, bail};
use parlour_bot::connect_four::{Board, Solver};
use parlour_bot::strategy::{self, Practice, Strategy, Turn};
use parlour_protocol::games::connect_four::{self, Column};
use parlour_protocol::{Action, Clock, Game, RuleOptions, Seat, View};
use parlour_server::LadderConfig;

use super::findings::{Findings, Verdict};
use crate::positions::opening;

const ROUNDS: u64 = 4;
const GRADED_POSITIONS: usize = 50;
const CLOCK: Clock = LadderConfig::USUAL_CLOCK;

/// Each test position's moves, the right columns (any legal one if empty), and what it tests.
const TEST_POSITIONS: &[(&str, &str, &str)] = &[
    ("444444", "", "avoid a full column"),
    ("11111122222233333355555566666677777", "", "play on a crowded board"),
    ("121212", "1", "win upright"),
    ("112233", "4", "win across"),
    ("1223343447", "4", "win on a slant"),
    ("12121", "1", "block upright"),
    ("77665", "4", "block across"),
];

pub struct Checker<'a> {
    strategy: Arc<dyn Strategy>,
    findings: &'a Findings,
    /// Whether the bot is told the clock. A built-in strategy would use all of it.
    is_told_the_clock: bool,
    /// What is left of the bank in the present round.
    bank_ms: u64,
    /// Asking the bot more would then only take as long again.
    has_timed_out: bool,
    slowest: Duration,
    /// Whether a test of the present game has failed.
    has_failed: bool,
}

impl<'a> Checker<'a> {
    pub fn new(
        strategy: Arc<dyn Strategy>,
        findings: &'a Findings,
        is_told_the_clock: bool,
    ) -> Self {
        let (has_timed_out, slowest, has_failed) = Default::default();
        let bank_ms = CLOCK.bank_ms;
        Self { strategy, findings, is_told_the_clock, bank_ms, has_timed_out, slowest, has_failed }
    }

    pub fn run(&mut self, games: &[Game]) -> io::Result<()> {
        for &game in games {
            self.findings.start_game(game)?;
            (self.slowest, self.has_failed, self.has_timed_out) = Default::default();
            if game == Game::ConnectFour {
                self.prepared_positions()?;
            }
            if !self.has_timed_out {
                let rounds = self.rounds(game);
                self.report("rounds against random", rounds)?;
            }
            if game == Game::ConnectFour && !self.has_failed {
                let grade = self.grade();
                self.report("grade", grade)?;
            }
            let Clock { bank_ms, delay_ms, .. } = CLOCK;
            let [bank, free] = [bank_ms, delay_ms].map(Duration::from_millis);
            let advice = if self.slowest > free {
                format!("; beyond {free:?}, a ladder's usual clock draws on a bank of {bank:?}")
            } else {
                String::new()
            };
            let verdict = if advice.is_empty() { Verdict::Ok } else { Verdict::Slow };
            self.findings.add(
                verdict,
                "speed",
                format!("its slowest answer took {:.1?}{advice}", self.slowest),
            )?;
        }
        Ok(())
    }

    fn report(&mut self, test: &'static str, result: anyhow::Result<String>) -> io::Result<()> {
        self.has_failed |= result.is_err();
        match result {
            Ok(found) => self.findings.add(Verdict::Ok, test, found),
            Err(why) => self.findings.add(Verdict::Fail, test, why.to_string()),
        }
    }

    /// Asks for an action and plays it. As on a server, an illegal action may be retried.
    fn play(&mut self, round: &mut Practice, seat: Seat) -> anyhow::Result<Action> {
        self.strategy.make_ready(1)?;
        let mut turn = round.turn(seat);
        for refusals in 0.. {
            let action = self.timed(&turn)?;
            match round.apply(&action) {
                Ok(()) => return Ok(action),
                Err(why) if refusals < self.strategy.retries() => {
                    turn.refusal = Some(why.to_string())
                }
                Err(why) => bail!("its action was illegal: {why}"),
            }
        }
        unreachable!("the tries are endless")
    }

    fn timed(&mut self, turn: &Turn) -> anyhow::Result<Action> {
        let (started, (answered, waiting)) = (Instant::now(), mpsc::channel::<()>());
        let (stop, allowed) =
            (turn.stop.clone(), Duration::from_millis(self.bank_ms + CLOCK.delay_ms));
        std::thread::spawn(move || {
            (waiting.recv_timeout(allowed) == Err(mpsc::RecvTimeoutError::Timeout))
                .then(|| stop.raise())
        });
        let mut asked_now = turn.clone();
        asked_now.asked_at = started;
        if self.is_told_the_clock {
            let state = &mut asked_now.state;
            let bank = |seat| if Some(seat) == state.seat { self.bank_ms } else { CLOCK.bank_ms };
            (state.clock, state.clocks_ms) =
                (Some(CLOCK), Some(Seat::all(state.players.len()).map(bank).collect()));
        }
        let answer = self.strategy.act(&asked_now);
        drop(answered);
        self.slowest = self.slowest.max(started.elapsed());
        self.bank_ms = CLOCK.bank_after(self.bank_ms, started.elapsed().as_millis() as u64);
        if turn.stop.is_raised() {
            self.has_timed_out = true;
            bail!("no answer in {allowed:?}, which was all that a ladder's usual clock had left");
        }
        Ok(answer?)
    }

    fn column_after(&mut self, moves: &str) -> anyhow::Result<Column> {
        let mut round = Practice::new(Game::ConnectFour, &opening(moves), 0)?;
        self.bank_ms = CLOCK.bank_ms;
        let seat = Seat(moves.len() as u8 % 2);
        let action = self.play(&mut round, seat);
        self.strategy.forget(round.turn(seat).state.round);
        match action.map_err(|why| anyhow!("after the moves {moves}, {why}"))? {
            Action::ConnectFour(connect_four::Action::Drop { column }) => Ok(column),
            _ => unreachable!("the rules took it"),
        }
    }

    fn prepared_positions(&mut self) -> io::Result<()> {
        for &(moves, right, point) in TEST_POSITIONS {
            match self.column_after(moves) {
                Ok(column) if !right.is_empty() && right != column.to_string() => {
                    let miss = format!(
                        "after the moves {moves} it played {column}, and {right} was right"
                    );
                    self.findings.add(Verdict::Weak, point, miss)?;
                }
                played => self.report(point, played.map(|column| format!("column {column}")))?,
            }
            if self.has_timed_out {
                break;
            }
        }
        Ok(())
    }

    fn rounds(&mut self, game: Game) -> anyhow::Result<String> {
        let (random, mut wins) = (strategy::built_in("random")?, 0);
        for number in 0..ROUNDS {
            let own = Seat((number % game.profile()?.default_seats as u64) as u8);
            let mut round = Practice::new(game, &RuleOptions::default(), number)?;
            self.bank_ms = CLOCK.bank_ms;
            while let Some(seat) = round.to_move() {
                if seat == own {
                    let state = round.turn(seat).state;
                    let asked = || serde_json::to_string(&state.view).unwrap_or_default();
                    self.play(&mut round, seat)
                        .map_err(|why| anyhow!("{why}\n  its view was {}", asked()))?;
                } else {
                    let action = random.act(&round.turn(seat))?;
                    round.apply(&action)?;
                }
            }
            self.strategy.observe(&round.turn(own).state);
            wins +=
                u32::from(round.outcome().is_some_and(|outcome| outcome.winners.contains(&own)));
        }
        Ok(format!("won {wins} of {ROUNDS}"))
    }

    fn grade(&mut self) -> anyhow::Result<String> {
        let (mut kept, mut first_miss) = (0, None);
        for (moves, results) in graded_positions()? {
            let column = self.column_after(&moves)?;
            let is_kept = Some(&results[column.index()]) == results.iter().max();
            kept += usize::from(is_kept);
            if !is_kept {
                first_miss.get_or_insert(format!(
                    "; it first missed after the moves {moves}, with {column}"
                ));
            }
        }
        let share = 100 * kept / GRADED_POSITIONS;
        Ok(format!(
            "{share}% of its moves kept the position's true value ({kept} of {GRADED_POSITIONS}){}",
            first_miss.unwrap_or_default()
        ))
    }
}

/// Returns positions from seeded rounds at which a win or a draw can be thrown away, with whether
/// each column wins (1), draws (0) or loses (-1).
fn graded_positions() -> anyhow::Result<Vec<(String, Vec<Option<i32>>)>> {
    let (player, mut positions) = (strategy::built_in("minimax:depth=3,noise=100")?, Vec::new());
    for seed in 0.. {
        let mut round = Practice::new(Game::ConnectFour, &RuleOptions::default(), seed)?;
        while let Some(seat) = round.to_move() {
            let turn = round.turn(seat);
            if let View::ConnectFour(view) = &turn.state.view
                && view.moves.len() as u64 == 10 + seed % 20
            {
                let results: Vec<_> = Solver::shared(Default::default())
                    .columns(view.moves.parse::<Board>()?)
                    .into_iter()
                    .map(|score| score.map(i32::signum))
                    .collect();
                if results.iter().flatten().min() != results.iter().flatten().max() {
                    positions.push((view.moves.clone(), results));
                }
                break;
            }
            round.apply(&player.act(&turn)?)?;
        }
        if positions.len() == GRADED_POSITIONS {
            break;
        }
    }
    Ok(positions)
}
