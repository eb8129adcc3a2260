//! What is stored of a round. Recovery and replay both feed these facts to the rules.

use parlour_protocol::games::Deal;
use parlour_protocol::{
    Clock, Game, LobbyCode, Outcome, RawAction, Reason, RoundId, RuleOptions, Seat, Step,
};
use serde::{Deserialize, Serialize};

use crate::ladder::Tag;
use crate::player::Player;

/// A round from its deal to its latest play.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Facts {
    pub setup: Setup,
    pub players: Vec<Player>,
    pub plays: Vec<Play>,
}

/// All that is settled before the first action, but for who plays.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub id: RoundId,
    pub lobby: LobbyCode,
    pub game: Game,
    pub rules: RuleOptions,
    pub clock: Option<Clock>,
    pub private: bool,
    pub rated: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ladder: Option<Tag>,
    pub deal: Deal,
    pub first_step: Step,
    pub started_ms: u64,
}

/// One thing that happened in a round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Play {
    pub deed: Deed,
    /// What chance answered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chance: Vec<u8>,
    /// How long the seat to move had been thinking.
    pub elapsed_ms: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Act(Seat, RawAction),
    Withdraw(Seat, Reason),
    /// A seat that never acted stayed away or ran out of time, so the round counts for nothing.
    CallOff(Seat, Reason),
    /// The round was ended for everyone.
    Stop(Reason),
}

/// A round that has ended.
#[derive(Clone, Debug)]
pub struct Finished {
    pub facts: Facts,
    pub outcome: Outcome,
    pub ended_ms: u64,
}

impl Facts {
    pub fn actions_of(&self, seat: Seat) -> usize {
        self.plays.iter().filter(|play| matches!(play.deed, Deed::Act(by, _) if by == seat)).count()
    }

    pub fn has_withdrawn(&self, seat: Seat) -> bool {
        self.plays.iter().any(|play| matches!(play.deed, Deed::Withdraw(gone, _) if gone == seat))
    }
}
