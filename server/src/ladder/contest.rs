//! The policy of a contest: a plan of rounds, less those that have been played.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};

use itertools::Itertools;

use super::fixtures::{Fixtures, Format};
use super::result::Played;
use super::scheduler::Policy;
use super::tally::Tally;
use super::{Contest, Entrant, Fixture, digest};
use crate::player::PlayerKey;

/// Enough waiting that one entrant's restart does not hold up the others.
const BACKLOG: usize = 16;

pub(super) struct Plan {
    fixtures: Fixtures,
    contest: Contest,
    entrants: Vec<Entrant>,
    left_out: HashSet<PlayerKey>,
    played: HashSet<u64>,
    tally: Tally,
    /// The next opening or deal. Everyone gets each before anyone gets the next.
    index: u32,
    /// How many of the plan's rounds had been played before it began.
    pub resumed: u64,
    pub total: u64,
}

impl Plan {
    pub fn new(
        fixtures: Fixtures,
        contest: Contest,
        entrants: Vec<Entrant>,
        played: &[Played],
    ) -> Self {
        let mut plan = Self {
            fixtures,
            contest,
            entrants,
            left_out: HashSet::new(),
            played: played.iter().map(|result| result.fixture).collect(),
            tally: Tally::default(),
            index: 0,
            resumed: 0,
            total: 0,
        };
        let seatings = played
            .iter()
            .map(|result| (result.index, result.seats.iter().map(|seat| seat.who).collect_vec()));
        seatings.for_each(|(index, seated)| plan.tally.add(index, &seated));
        (plan.resumed, plan.total) = plan.size();
        plan
    }

    fn size(&self) -> (u64, u64) {
        let Contest { rounds, seats, is_gauntlet, game, .. } = self.contest;
        if Format::of(game) == Format::Tables {
            let counted = &self.entrants[..if is_gauntlet { 1 } else { self.entrants.len() }];
            let tables =
                |sittings: u64| sittings.div_ceil(if is_gauntlet { 1 } else { seats as u64 });
            let total = tables(u64::from(rounds) * counted.len() as u64);
            return (
                total - tables(counted.iter().map(|one| u64::from(self.need(one))).sum()),
                total,
            );
        }
        let was_played = |fixture: &Fixture| self.played.contains(&fixture.tag.fixture);
        let resumed = (0..self.tally.next_index)
            .flat_map(|index| self.with_index(index))
            .filter(was_played)
            .count();
        let each = if Format::of(game) == Format::Solo {
            self.entrants.len()
        } else {
            self.pairings().count()
        };
        (resumed as u64, each as u64 * u64::from(rounds))
    }

    pub fn leave_out(&mut self, player: PlayerKey) {
        self.left_out.insert(player);
    }

    fn is_in(&self, entrant: &Entrant) -> bool {
        !self.left_out.contains(&entrant.player.key)
    }

    fn pairings(&self) -> impl Iterator<Item = (&Entrant, &Entrant)> {
        let all = self.entrants.iter().filter(|one| self.is_in(one)).tuple_combinations();
        all.filter(|&(one, _): &(&Entrant, _)| {
            !self.contest.is_gauntlet || *one == self.entrants[0]
        })
    }

    /// All rounds from one opening, or with one deal.
    fn with_index(&self, index: u32) -> Vec<Fixture> {
        if Format::of(self.contest.game) == Format::Solo {
            let players =
                self.entrants.iter().filter(|one| self.is_in(one) && index < self.contest.rounds);
            return players.map(|one| self.fixtures.make(index, &[one])).collect();
        }
        let sides = self.contest.rounds.saturating_sub(2 * index) as usize;
        let both = |(one, other)| [[one, other], [other, one]].into_iter().take(sides);
        self.pairings().flat_map(both).map(|seated| self.fixtures.make(index, &seated)).collect()
    }

    fn need(&self, entrant: &Entrant) -> u32 {
        self.contest.rounds.saturating_sub(self.tally.rounds(entrant))
    }

    /// Those who have played least, and among those who have met each other least.
    fn next_table(&mut self) -> Option<Fixture> {
        let (index, mut company): (_, Vec<&Entrant>) = (self.tally.next_index, Vec::new());
        company.extend(self.entrants.first().filter(|_| self.contest.is_gauntlet));
        while company.len() < self.contest.seats {
            let free = self.entrants.iter().filter(|one| self.is_in(one) && !company.contains(one));
            company.push(free.min_by_key(|one| {
                let met: u32 = company.iter().map(|other| self.tally.meetings(one, other)).sum();
                (
                    Reverse(self.need(one)),
                    met,
                    digest(&(self.contest.seed, index, &one.player.name)),
                )
            })?);
        }
        let is_needed = self.need(company[0]) > 0 && self.is_in(company[0]);
        let fixture =
            is_needed.then(|| self.fixtures.make(index, &self.tally.rotated(&company)))?;
        self.tally.add(index, &fixture.entrants);
        Some(fixture)
    }
}

impl Policy for Plan {
    fn book(&mut self, _: &[&Entrant], backlog: &VecDeque<Fixture>) -> Vec<Fixture> {
        if backlog.len() >= BACKLOG {
            return Vec::new();
        }
        if Format::of(self.contest.game) == Format::Tables {
            return self.next_table().into_iter().collect();
        }
        loop {
            let mut fixtures = self.with_index(self.index);
            let is_over = fixtures.is_empty();
            self.index += u32::from(!is_over);
            fixtures.retain(|fixture| !self.played.contains(&fixture.tag.fixture));
            if is_over || !fixtures.is_empty() {
                return fixtures;
            }
        }
    }
}

/// Whether an earlier round among the field is one that this contest would book: not one with
/// another seed, other openings or other seats, nor one past its end.
pub(super) fn is_planned(
    contest: &Contest,
    fixtures: &Fixtures,
    field: &[Entrant],
    result: &Played,
) -> bool {
    let seated = result
        .seats
        .iter()
        .filter_map(|seat| field.iter().find(|one| one.id == seat.who))
        .collect_vec();
    let indices = match Format::of(contest.game) {
        Format::Pairs => contest.rounds.div_ceil(2),
        Format::Solo => contest.rounds,
        Format::Tables => u32::MAX,
    };
    seated.len() == contest.seats
        && result.index < indices
        && fixtures.make(result.index, &seated).tag.fixture == result.fixture
}
