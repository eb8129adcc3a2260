//! A competition's rounds, with what each entrant's bot printed.

use itertools::Itertools;
use parlour_lobby::{FinishedRecord, Names, Player, PlayerKey, PlayerKind};
use parlour_protocol::http::{
    CompetitionSettings, EntryRound, EntryRounds, RoundPurpose, RoundSummary, SeatLog,
};
use parlour_protocol::{PlayerName, RoundId, Seat, Variant};
use serde::de::DeserializeOwned;

use super::jobs::{CHECKS, ClaimedJob};
use super::rows::StoredCompetition;
use super::uploads::Verdict;
use crate::store::json::to_json;
use crate::store::rounds::finished;
use crate::store::sql::{Query, Row, Statement, sql};
use crate::store::{Store, StoreError};

const RESULTS_PAGE: i64 = 5000;
const ROUNDS_PAGE: usize = 20;

/// How a round ended for one seat. The worst comes first, and the numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum SeatResult {
    Forfeited = 0,
    Lost = 1,
    Drew = 2,
    Won = 3,
}

impl SeatResult {
    pub(crate) fn of(round: &FinishedRecord, seat: Seat) -> Self {
        match &round.outcome.winners[..] {
            _ if round.record.has_withdrawn(seat) => Self::Forfeited,
            winners if winners.contains(&seat) => Self::Won,
            [] if round.record.players.len() > 1 => Self::Drew,
            _ => Self::Lost,
        }
    }
}

pub struct PlayedRound {
    pub finished: FinishedRecord,
    /// What the standings need of it, as JSON.
    pub result: String,
    /// Those of the entrants.
    pub seats: Vec<PlayedSeat>,
}

pub struct PlayedSeat {
    pub version: u64,
    pub log: SeatLog,
}

/// The player that stands for a reference. No real player can have its key or its name.
pub fn reference(settings: &CompetitionSettings, index: usize) -> Player {
    let (key, kind) = (PlayerKey(-1 - index as i64), PlayerKind::House);
    let name = PlayerName::of_any_length(&format!("house-{}", reference_strategy(settings, key)));
    Player::new(key, name.expect("a strategy's name is printable"), kind)
}

pub fn reference_strategy(settings: &CompetitionSettings, key: PlayerKey) -> &str {
    let strategy = reference_index(key).and_then(|index| settings.references.get(index));
    strategy.map_or("random", String::as_str)
}

fn reference_index(key: PlayerKey) -> Option<usize> {
    usize::try_from(-1 - key.0).ok()
}

impl PlayedRound {
    fn statements(&self, job: &ClaimedJob) -> Vec<Statement> {
        let FinishedRecord { record, outcome, ended_ms } = &self.finished;
        let add = "INSERT INTO competition_rounds (id, job, competition, ended_ms, players, outcome, result, facts)
                   SELECT $1, id, competition, $2, $3, $4, $5, $6 FROM competition_jobs WHERE claim = $7";
        let add_seat = "INSERT INTO competition_seats SELECT round.key, $1, competition, players.key, $2, $3, $4
                        FROM competition_rounds AS round, players
                        WHERE round.id = $5 AND players.key = $6 AND folded_name IS NOT NULL ON CONFLICT DO NOTHING";
        let (id, keys) =
            (record.setup.id.0, record.players.iter().map(|one| one.key).collect_vec());
        let facts = lz4_flex::compress_prepend_size(to_json(record).as_bytes());
        let (players, outcome) = (to_json(&keys), to_json(outcome));
        let round = sql!(add, id, *ended_ms, players, outcome, &*self.result, facts, job.claim);
        let seats = self.seats.iter().map(|PlayedSeat { version, log }| {
            let (result, player) =
                (SeatResult::of(&self.finished, log.seat), keys[log.seat.index()]);
            sql!(add_seat, i64::from(log.seat.0), *version, result as i64, to_json(log), id, player)
        });
        [round].into_iter().chain(seats).collect()
    }
}

impl Store {
    /// Stores all of a job's results if its claim still holds, and otherwise none.
    pub async fn finish_job(
        &self,
        job: &ClaimedJob,
        rounds: &[PlayedRound],
        verdict: Option<&Verdict>,
    ) -> Result<(), StoreError> {
        let rounds = rounds.iter().flat_map(|round| round.statements(job));
        let verdict = verdict.into_iter().flat_map(|verdict| verdict.statements(job));
        self.write(rounds.chain(verdict).chain([job.mark_done()]).collect_vec()).await
    }

    /// The names of these players, among whom there may be references.
    pub async fn names_in(
        &self,
        settings: &CompetitionSettings,
        players: &[PlayerKey],
    ) -> Result<Names, StoreError> {
        let mut names = self.names(players).await?;
        let references = players.iter().copied().filter_map(reference_index);
        names.extend(
            references.map(|index| reference(settings, index)).map(|one| (one.key, one.name)),
        );
        Ok(names)
    }

    pub async fn competition_round(
        &self,
        id: RoundId,
    ) -> Result<Option<FinishedRecord>, StoreError> {
        let query = "SELECT round.*, settings FROM competition_rounds AS round
                     JOIN competitions ON competitions.key = competition WHERE id = $1";
        let found = |row: &Row| Ok((finished(row)?, row.json("settings")?));
        let Some((mut round, settings)) = self.read_first(sql!(query, id.0), found).await? else {
            return Ok(None);
        };
        let players = &mut round.record.players;
        let names =
            self.names_in(&settings, &players.iter().map(|one| one.key).collect_vec()).await?;
        players.iter_mut().for_each(|player| _ = player.rename(&names));
        Ok(Some(round))
    }

    /// The logs of a round's seats that are this player's, or all if the player organises it or
    /// `reads_all`.
    pub async fn logs_for(
        &self,
        round: RoundId,
        player: PlayerKey,
        reads_all: bool,
    ) -> Result<Vec<SeatLog>, StoreError> {
        let query = "SELECT log FROM competition_seats AS seat
                     JOIN competition_rounds AS round ON round.key = seat.round
                     JOIN competitions ON competitions.key = seat.competition
                     WHERE id = $1 AND (player = $2 OR organiser = $3 OR $4) ORDER BY seat.seat";
        self.read(sql!(query, round.0, player, player, reads_all), |row| row.json("log")).await
    }

    /// A page of the results that count, from the one after this key. Each has its key.
    pub async fn competition_results<T: DeserializeOwned>(
        &self,
        of: &StoredCompetition,
        after: i64,
    ) -> Result<Vec<(i64, T)>, StoreError> {
        let query = "SELECT key, result FROM competition_rounds AS round JOIN competition_jobs AS job ON job.id = round.job
                     WHERE round.competition = $1 AND key > $2 AND stage = $3 AND outdated_ms IS NULL ORDER BY key LIMIT $4";
        let result = |row: &Row| Ok((row.get("key")?, row.json("result")?));
        self.read(sql!(query, of.key, after, of.stage, RESULTS_PAGE), result).await
    }

    /// An entrant's rounds that count, the worst first.
    pub async fn worst_rounds(
        &self,
        of: &StoredCompetition,
        player: PlayerKey,
        most: usize,
    ) -> Result<Vec<(RoundId, SeatResult, SeatLog)>, StoreError> {
        use SeatResult::{Drew, Forfeited, Lost, Won};

        // One round of each job comes before a second of any.
        let query = "SELECT round.id, seat.result, log FROM competition_seats AS seat
                     JOIN competition_rounds AS round ON round.key = seat.round JOIN competition_jobs AS job ON job.id = round.job
                     WHERE seat.player = $1 AND seat.competition = $2 AND stage = $3 AND outdated_ms IS NULL
                     ORDER BY seat.result, row_number() OVER (PARTITION BY round.job, seat.result ORDER BY round.key) LIMIT $4";
        let round = |row: &Row| {
            let result = [Forfeited, Lost, Drew, Won][row.unsigned("result")? as usize % 4];
            Ok((RoundId(row.get("id")?), result, row.json("log")?))
        };
        self.read(sql!(query, player, of.key, of.stage, most as u64), round).await
    }

    pub async fn entry_rounds(
        &self,
        of: &StoredCompetition,
        player: PlayerKey,
        only_lost: bool,
        after: Option<RoundId>,
    ) -> Result<EntryRounds, StoreError> {
        let head = "SELECT round.id, ended_ms, players, outcome, seat.seat, version, stage FROM competition_seats AS seat
                    JOIN competition_rounds AS round ON round.key = seat.round JOIN competition_jobs AS job ON job.id = round.job
                    WHERE seat.player = ";
        let mut query = Query::new(head).bind(player).push(" AND seat.competition = ").bind(of.key);
        query = query.bind_if(" AND seat.result <= ", only_lost.then_some(SeatResult::Lost as i64));
        if let Some(after) = after {
            let older = " AND seat.round < (SELECT key FROM competition_rounds WHERE id = ";
            query = query.push(older).bind(after.0).push(")");
        }
        let query = query.push(" ORDER BY seat.round DESC LIMIT ").bind(ROUNDS_PAGE as u64 + 1);
        let round = |row: &Row| {
            let summary = RoundSummary::builder()
                .round(RoundId(row.get("id")?))
                .game(of.settings.game)
                .rules(of.settings.variant().map(Variant::rules).unwrap_or_default())
                .players(Vec::new())
                .outcome(row.json("outcome")?)
                .ended_ms(row.unsigned("ended_ms")?)
                .seat(Some(Seat(row.unsigned("seat")? as u8)))
                .build();
            let purpose = match row.get::<i64>("stage")? {
                CHECKS => RoundPurpose::Check,
                0 => RoundPurpose::Practice,
                _ => RoundPurpose::Final,
            };
            let players: Vec<PlayerKey> = row.json("players")?;
            Ok((EntryRound::new(summary, row.unsigned("version")?, purpose), players))
        };
        let found = self.read(query.build(), round).await?;
        let keys = found.iter().flat_map(|(_, players)| players).copied().collect_vec();
        let (names, has_more) =
            (self.names_in(&of.settings, &keys).await?, found.len() > ROUNDS_PAGE);
        let named = |(mut round, players): (EntryRound, Vec<PlayerKey>)| {
            round.summary.players =
                players.iter().filter_map(|key| names.get(key)).cloned().collect();
            round
        };
        Ok(EntryRounds::new(found.into_iter().take(ROUNDS_PAGE).map(named).collect(), has_more))
    }
}
