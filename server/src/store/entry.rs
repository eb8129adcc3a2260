//! One commit of a lobby, as it is stored. Entries add up to one that holds the whole lobby.

use std::fmt::Write;

use parlour_protocol::LobbyCode;

use super::folding::RoundRow;
use super::{from_json, to_json};
use crate::lobby::{Event, Stored};
use crate::now::Now;
use crate::round::Facts;

/// In the arrangement of a lobby that a ladder opened, and so a cheap way to look for those.
pub(super) const BOOKED: &str = r#""booking":"#;

/// Its parts are JSON, and empty where there is none. They are serialised on the lobby's task, so
/// that the writer only copies.
#[derive(Clone)]
pub(super) struct Entry {
    pub lobby: LobbyCode,
    pub sequence: u64,
    pub at_ms: u64,
    pub arrangement: String,
    /// A round's facts before its first play. It comes with an arrangement.
    pub round: String,
    /// With commas between them.
    pub plays: String,
    pub closed: bool,
    pub finished: Option<Box<RoundRow>>,
}

impl Entry {
    pub fn empty(lobby: LobbyCode, sequence: u64, at_ms: u64) -> Self {
        let (arrangement, round, plays, finished, closed) = Default::default();
        Self { lobby, sequence, at_ms, arrangement, round, plays, closed, finished }
    }

    pub fn new(lobby: LobbyCode, sequence: u64, events: &[Event]) -> Self {
        let mut entry = Self::empty(lobby, sequence, Now::read().unix_ms);
        for event in events {
            match event {
                Event::Arranged(arrangement) => entry.arrangement = to_json(arrangement),
                Event::Started(round) => entry.round = to_json(round.facts()),
                Event::Played(tried) => entry.add_plays(&to_json(&tried.play)),
                Event::Finished(round) => entry.finished = Some(Box::new(RoundRow::new(round))),
                Event::Closed => entry.closed = true,
            }
        }
        entry
    }

    fn add_plays(&mut self, plays: &str) {
        if !self.plays.is_empty() && !plays.is_empty() {
            self.plays.push(',');
        }
        self.plays.push_str(plays);
    }

    /// Its fields in order, with a tab after each. JSON as it is written here has none of its own.
    pub fn write_line(&self, line: &mut String) {
        let Self { lobby, sequence, at_ms, arrangement, round, plays, closed, finished } = self;
        write!(line, "{}\t{sequence}\t{at_ms}\t", lobby.as_str()).expect("a string takes any text");
        let summary = finished.as_ref().map(to_json).unwrap_or_default();
        let facts = finished.as_ref().map_or("", |round| &round.facts);
        for field in [
            arrangement.as_str(),
            round,
            plays,
            if *closed { "closed" } else { "" },
            &summary,
            facts,
        ] {
            line.push_str(field);
            line.push('\t');
        }
        line.push('\n');
    }

    pub fn from_line(line: &str) -> sqlx::Result<Self> {
        let read = || {
            let mut fields = line.split('\t');
            let mut next = || fields.next();
            Some(Self {
                lobby: next()?.parse().ok()?,
                sequence: next()?.parse().ok()?,
                at_ms: next()?.parse().ok()?,
                arrangement: next()?.into(),
                round: next()?.into(),
                plays: next()?.into(),
                closed: !next()?.is_empty(),
                finished: match (next()?, next()?) {
                    ("", _) => None,
                    (summary, facts) => {
                        let mut round: Box<RoundRow> = from_json(summary).ok()?;
                        round.facts = facts.into();
                        Some(round)
                    }
                },
            })
        };
        read().ok_or_else(|| sqlx::Error::Decode("a lobby's entry is damaged".into()))
    }

    /// Takes in a later entry. One that it has had already changes nothing.
    pub fn add(&mut self, later: Self) {
        if later.sequence < self.sequence {
            return;
        }
        if !later.round.is_empty() {
            self.round = later.round;
            self.plays.clear();
        } else if later.sequence == self.sequence {
            return;
        }
        self.add_plays(&later.plays);
        (self.sequence, self.at_ms) = (later.sequence, later.at_ms);
        if !later.arrangement.is_empty() {
            self.arrangement = later.arrangement;
        }
    }

    /// Of an entry that holds a whole lobby. Its players have no names yet.
    pub fn read(&self) -> sqlx::Result<Stored> {
        let facts = || -> sqlx::Result<Facts> {
            Ok(Facts { plays: from_json(&format!("[{}]", self.plays))?, ..from_json(&self.round)? })
        };
        Ok(Stored {
            code: self.lobby,
            sequence: self.sequence,
            changed_ms: self.at_ms,
            arrangement: from_json(&self.arrangement)?,
            round: (!self.round.is_empty()).then(facts).transpose()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use parlour_protocol::{Game, Reason, RoundId, Seat, Step};

    use super::*;
    use crate::player::{Kind, Player, PlayerKey};
    use crate::round::{Deed, Play, Round, Setup};

    #[test]
    fn two_plays_in_one_commit_are_both_stored() {
        let (rng, game, rules) = (&mut rand::rng(), Game::ConnectFour, Default::default());
        let (lobby, deal) = (LobbyCode::random(rng), game.deal(&rules, 2, rng).unwrap());
        let (id, first_step) = (RoundId::new(0, rng), Step(0));
        let (clock, private, rated, ladder, started_ms) = Default::default();
        let setup = Setup {
            id,
            lobby,
            game,
            rules,
            clock,
            private,
            rated,
            ladder,
            deal,
            first_step,
            started_ms,
        };
        let player =
            |key| Player { key: PlayerKey(key), name: "x".parse().unwrap(), kind: Kind::Bot };
        let round = Round::start(setup, vec![player(0), player(1)]).unwrap();
        let events = [0, 1].map(|seat| {
            let deed = Deed::Withdraw(Seat(seat), Reason::Resigned);
            Event::Played(round.try_out((deed, None), seat.into(), rng).unwrap())
        });
        let plays: Vec<Play> =
            from_json(&format!("[{}]", Entry::new(lobby, 1, &events).plays)).unwrap();
        assert_eq!(Vec::from_iter(plays.iter().map(|play| play.elapsed_ms)), [0, 1]);
    }
}
