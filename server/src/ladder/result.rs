//! What a ladder keeps of a round.

use parlour_protocol::{Outcome, Reason, Seat};
use serde::{Deserialize, Serialize};

use super::{EntrantId, Tag, digest};
use crate::player::{Player, PlayerKey};
use crate::round::{Deed, Facts};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub(super) id: EntrantId,
    pub player: Player,
    pub version: String,
}

impl Entrant {
    pub fn new(player: Player, version: &str) -> Self {
        Self { id: EntrantId::of(player.key, version), player, version: version.to_owned() }
    }
}

/// As it is stored, with each seat's player and version; or as it is held, with an id for those.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LadderResult<Who = (PlayerKey, String)> {
    pub ended_ms: u64,
    pub index: u32,
    pub block: u64,
    pub fixture: u64,
    /// Equal for rounds that went exactly alike, as those of deterministic bots do.
    pub line: u64,
    pub seats: Vec<SeatResult<Who>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeatResult<Who> {
    pub who: Who,
    pub has_won: bool,
    pub actions: u16,
    pub forfeit: Option<Forfeit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forfeit {
    OnTime,
    /// In a contest, its program crashed or gave an answer that was no action.
    Failed,
    /// It resigned, stayed away, or chose an illegal action.
    Other,
}

impl LadderResult {
    /// None for a round that the operator has ended.
    pub fn of(facts: &Facts, tag: &Tag, outcome: &Outcome, ended_ms: u64) -> Option<Self> {
        let winners = (outcome.reason != Reason::Aborted).then_some(&outcome.winners)?;
        let deeds: Vec<&Deed> = facts.plays.iter().map(|play| &play.deed).collect();
        let seat_result = |(seat, (player, version)): (Seat, (&Player, &String))| SeatResult {
            who: (player.key, version.clone()),
            has_won: winners.contains(&seat),
            actions: facts.actions_of(seat) as u16,
            forfeit: deeds.iter().find_map(|deed| match **deed {
                Deed::Withdraw(gone, Reason::Timeout) if gone == seat => Some(Forfeit::OnTime),
                Deed::Withdraw(gone, Reason::Crashed | Reason::BadAnswer) if gone == seat => {
                    Some(Forfeit::Failed)
                }
                Deed::Withdraw(gone, _) if gone == seat => Some(Forfeit::Other),
                _ => None,
            }),
        };
        let entrants = facts.players.iter().zip(&tag.versions);
        let seats: Vec<_> = Seat::all(facts.players.len()).zip(entrants).map(seat_result).collect();
        let entrants: Vec<_> = seats.iter().map(|seat| &seat.who).collect();
        let line = digest(&(entrants, &facts.setup.rules, &facts.setup.deal, deeds));
        Some(Self {
            ended_ms,
            index: tag.index,
            block: tag.block,
            fixture: tag.fixture,
            line,
            seats,
        })
    }

    pub(super) fn compact(&self) -> Played {
        let seat = |seat: &SeatResult<(PlayerKey, String)>| {
            let SeatResult { who: (player, ref version), has_won, actions, forfeit } = *seat;
            SeatResult { who: EntrantId::of(player, version), has_won, actions, forfeit }
        };
        let Self { ended_ms, index, block, fixture, line, .. } = *self;
        LadderResult {
            ended_ms,
            index,
            block,
            fixture,
            line,
            seats: self.seats.iter().map(seat).collect(),
        }
    }
}

pub(super) type Played = LadderResult<EntrantId>;
