//! Folding finished rounds into their tables, many to a statement.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use parlour_protocol::{Game, Outcome, Reason, Seat};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::access::Pen;
use super::statement::{Statement, values};
use super::{ratings, to_json};
use crate::ladder::LadderResult;
use crate::player::PlayerKey;
use crate::round::Finished;

/// A statement may have only so many values.
const ROUNDS_IN_A_STATEMENT: usize = 256;

/// How a round ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatEnd {
    Win,
    Draw,
    Loss,
}

impl SeatEnd {
    pub const ALL: [Self; 3] = [Self::Win, Self::Draw, Self::Loss];

    pub fn as_str(self) -> &'static str {
        ["win", "draw", "loss"][self as usize]
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct RoundRow {
    pub id: Uuid,
    pub game: Game,
    pub ended_ms: u64,
    pub outcome: Outcome,
    pub seats: Vec<(PlayerKey, SeatEnd)>,
    listed: bool,
    pub rated: bool,
    pub ladder_result: Option<LadderResult>,
    /// JSON already.
    #[serde(skip)]
    pub facts: String,
}

impl RoundRow {
    pub fn new(Finished { facts, outcome, ended_ms }: &Finished) -> Self {
        let end = |seat: Seat| match &outcome.winners[..] {
            winners if winners.contains(&seat) => SeatEnd::Win,
            [] if !facts.has_withdrawn(seat) => SeatEnd::Draw,
            _ => SeatEnd::Loss,
        };
        let seats = facts.players.iter().zip(Seat::all(facts.players.len()));
        let counts = outcome.reason != Reason::Aborted;
        Self {
            id: facts.setup.id.0,
            game: facts.setup.game,
            ended_ms: *ended_ms,
            outcome: outcome.clone(),
            seats: seats.map(|(player, seat)| (player.key, end(seat))).collect(),
            listed: counts && !facts.setup.private,
            rated: counts && facts.setup.rated && facts.players.len() > 1,
            facts: to_json(facts),
            ladder_result: (facts.setup.ladder.as_ref())
                .and_then(|tag| LadderResult::of(facts, tag, outcome, *ended_ms)),
        }
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerKey> + Clone {
        self.seats.iter().map(|&(player, _)| player)
    }
}

/// In the order of their ending. A round that is there already changes nothing.
pub(super) async fn fold(pen: &mut impl Pen, rounds: &[&RoundRow]) -> sqlx::Result<()> {
    for some in rounds.chunks(ROUNDS_IN_A_STATEMENT) {
        let mut keys = HashMap::<Uuid, i64>::new();
        for row in pen.run(insert_rounds(some)).await? {
            keys.insert(row.get("id")?, row.get("key")?);
        }
        let new = some.iter().filter_map(|&round| Some((keys.remove(&round.id)?, round)));
        let new = new.collect_vec();
        let statements = [insert_seats(&new), add_to_records(&new), insert_ladder_results(&new)];
        for statement in statements.into_iter().flatten() {
            pen.run(statement).await?;
        }
        let rated = new.iter().map(|&(_, round)| round).filter(|round| round.rated).collect_vec();
        ratings::change(pen, &rated).await?;
    }
    Ok(())
}

fn insert_rounds(rounds: &[&RoundRow]) -> Statement {
    let row = |round: &RoundRow| {
        values![
            round.id,
            round.game,
            round.listed,
            round.ladder_result.is_some(),
            round.ended_ms,
            to_json(&round.players().collect_vec()),
            to_json(&round.outcome),
            lz4_flex::compress_prepend_size(round.facts.as_bytes()),
        ]
    };
    Statement::of_rows(
        "INSERT INTO rounds (id, game, listed, ladder, ended_ms, players, outcome, facts)",
        rounds.iter().copied().map(row),
        "ON CONFLICT DO NOTHING RETURNING key, id",
    )
    .expect("a chunk is never empty")
}

fn insert_seats(rounds: &[(i64, &RoundRow)]) -> Option<Statement> {
    let rows = rounds.iter().flat_map(|&(key, round)| {
        let is_ladders = round.ladder_result.is_some();
        round.seats.iter().map(move |&(player, end)| {
            values![player, key, round.game, round.listed, is_ladders, end.as_str()]
        })
    });
    let head = "INSERT INTO round_seats (player, round, game, listed, ladder, result)";
    Statement::of_rows(head, rows, "")
}

fn add_to_records(rounds: &[(i64, &RoundRow)]) -> Option<Statement> {
    let mut counts = BTreeMap::<_, [i64; 3]>::new();
    for (_, round) in rounds.iter().filter(|(_, round)| round.listed) {
        for &(player, end) in &round.seats {
            counts.entry((player.0, round.game.as_str())).or_default()[end as usize] += 1;
        }
    }
    Statement::of_rows(
        "INSERT INTO records (player, game, wins, draws, losses)",
        counts.into_iter().map(|((player, game), [wins, draws, losses])| {
            values![player, game, wins, draws, losses]
        }),
        "ON CONFLICT (player, game) DO UPDATE SET wins = records.wins + excluded.wins,
         draws = records.draws + excluded.draws, losses = records.losses + excluded.losses",
    )
}

fn insert_ladder_results(rounds: &[(i64, &RoundRow)]) -> Option<Statement> {
    let rows = rounds.iter().filter_map(|&(key, round)| {
        Some(values![round.game, key, to_json(round.ladder_result.as_ref()?)])
    });
    Statement::of_rows("INSERT INTO ladder_results (game, round, result)", rows, "")
}
