//! A position that has been read, with any score that was written after it.

use parlour_bot::connect_four::{Board, Solver};
use parlour_protocol::RuleOptions;

pub struct Position {
    /// Digits alone, or `-` for the empty board.
    pub moves: String,
    pub board: Board,
    /// Says how a line that could be meant in two ways was read.
    pub remark: Option<String>,
    pub(super) stated: Option<StatedScore>,
}

/// A score that is written after a position.
#[derive(Clone, Copy)]
pub(super) struct StatedScore {
    pub score: i32,
    /// The number may be more moves instead, so it counts as a score only if it is the true one.
    pub is_ambiguous: bool,
}

impl Position {
    pub fn as_opening(&self) -> RuleOptions {
        opening(self.moves.trim_start_matches('-'))
    }

    /// Compares the true score with the one on the line, and returns a remark if they differ.
    pub fn check_score(&self, score: i32) -> Result<Option<String>, String> {
        let Some(stated) = self.stated.filter(|stated| stated.score != score) else {
            return Ok(None);
        };
        let difference = format!("the score of {} is {score}, not {}", self.moves, stated.score);
        if !stated.is_ambiguous {
            return Ok(Some(difference));
        }
        Err(format!(
            "{difference}, so what follows it may be more moves; write all the moves as one \
             number, or put `score` before a score"
        ))
    }

    /// Solves the position only if its stated score could be more moves. For callers that do not
    /// score it themselves.
    pub fn verified(self) -> Result<Self, String> {
        if self.stated.is_some_and(|stated| stated.is_ambiguous) {
            self.check_score(Solver::shared(Default::default()).score(self.board))?;
        }
        Ok(self)
    }
}

/// Returns the rules of a round that starts after these moves.
pub fn opening(moves: &str) -> RuleOptions {
    RuleOptions([("opening".to_owned(), moves.into())].into_iter().collect())
}
