//! The scheduler on a fake clock, with made-up results.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use itertools::Itertools;
use parlour_lobby::{Player, PlayerKey, PlayerKind};
use parlour_protocol::{Game, RuleOptions};
use serde_json::json;

use super::fixtures::LadderTag;
use super::pairing::Pairing;
use super::result::{Forfeit, Played, SeatResult};
use super::scheduler::{Limits, Policy, Scheduler};
use super::*;

const SECOND: Duration = Duration::from_secs(1);

pub(super) fn entrant(key: i64, kind: PlayerKind) -> Entrant {
    let name = format!("bot {key}").parse().unwrap();
    Entrant::new(Player::new(PlayerKey(key), name, kind), "1")
}

pub(super) fn bots(count: i64) -> Vec<Entrant> {
    (0..count).map(|key| entrant(key, PlayerKind::Bot)).collect()
}

pub(super) fn fixtures(game: Game) -> Fixtures {
    let opening = |moves| serde_json::from_value::<RuleOptions>(json!({"opening": moves})).unwrap();
    let openings = ["11", "22", "33"].map(opening);
    let openings = if game == Game::ConnectFour { &openings[..] } else { &[] };
    Fixtures::new(game.standard().unwrap(), None, openings, 1)
}

/// The lowest key wins, from whatever seat.
pub(super) fn result(fixture: &Fixture) -> Played {
    let best = fixture.players.iter().map(|player| player.key.0).min();
    let seat = |(&who, player): (_, &Player)| SeatResult {
        who,
        has_won: Some(player.key.0) == best,
        actions: 5,
        forfeit: None,
    };
    let LadderTag { index, block, fixture: id, .. } = fixture.tag;
    Played {
        ended_ms: 0,
        index,
        block,
        fixture: id,
        line: id,
        seats: fixture.entrants.iter().zip(&fixture.players).map(seat).collect(),
    }
}

/// Runs for this many seconds. A round takes as many as `length` says.
fn run(
    scheduler: &mut Scheduler<impl Policy>,
    seconds: u32,
    length: impl Fn(&Fixture) -> u32,
) -> Vec<Fixture> {
    let (start, mut running, mut ended) = (Instant::now(), Vec::new(), Vec::new());
    for second in 0..seconds {
        for (_, fixture) in running.extract_if(.., |(end, _): &mut (u32, Fixture)| *end <= second) {
            scheduler.end(fixture.tag.fixture, Some(&result(&fixture)), start + SECOND * second);
            ended.push(fixture);
        }
        running.extend(
            scheduler
                .start(start + SECOND * second)
                .into_iter()
                .map(|fixture| (second + length(&fixture), fixture)),
        );
    }
    ended
}

fn entered<P: Policy>(policy: P, field: &[Entrant], limits: Limits) -> Scheduler<P> {
    let mut scheduler = Scheduler::new(policy, limits);
    field.iter().for_each(|one| assert_eq!(scheduler.enter(one.clone(), Instant::now()), None));
    scheduler
}

fn standing(game: Game, field: &[Entrant]) -> Scheduler<Pairing> {
    let limits = Limits { rounds_at_once: 64, pace: SECOND * 2, bench: SECOND * 600 };
    entered(Pairing::new(fixtures(game), 40, &[], &[]), field, limits)
}

pub(super) fn keys(fixture: &Fixture) -> Vec<i64> {
    fixture.players.iter().map(|player| player.key.0).collect()
}

pub(super) fn sittings(played: &[Fixture]) -> HashMap<i64, usize> {
    played.iter().flat_map(keys).counts()
}

#[test]
fn a_standing_ladder_is_paced_and_capped_and_its_house_is_idle_alone() {
    let house = [entrant(8, PlayerKind::House), entrant(9, PlayerKind::House)];
    for game in Game::KNOWN {
        assert!(run(&mut standing(*game, &house), 10, |_| 1).is_empty());
    }
    let field = [&house[..], &bots(1)].concat();
    assert_eq!(run(&mut standing(Game::ConnectFour, &field), 20, |_| 1).len(), 10);
    assert_eq!(
        sittings(&run(&mut standing(Game::ConnectFour, &field), 900, |_| 1)),
        HashMap::from([(0, 80), (8, 40), (9, 40)])
    );
    assert_eq!(
        sittings(&run(&mut standing(Game::Clue, &field), 900, |_| 1)),
        HashMap::from([(0, 40), (8, 40), (9, 40)])
    );
    assert_eq!(sittings(&run(&mut standing(Game::ClueReferee, &field), 900, |_| 1))[&0], 360);
}

#[test]
fn a_bot_is_told_once_that_it_has_no_rounds_left_and_not_while_it_is_alone() {
    for game in [Game::ConnectFour, Game::Clue] {
        let mut scheduler = standing(game, &bots(1));
        assert_eq!(scheduler.newly_finished(), []);
        for newcomer in [8, 9] {
            scheduler.enter(entrant(newcomer, PlayerKind::House), Instant::now());
            assert_eq!(scheduler.newly_finished(), []);
            assert_eq!(run(&mut scheduler, 900, |_| 1).len(), 40);
            assert_eq!(
                [scheduler.newly_finished(), scheduler.newly_finished()],
                [vec![PlayerKey(0)], vec![]]
            );
        }
    }
    let mut alone = standing(Game::ClueReferee, &bots(1));
    assert_eq!(
        (run(&mut alone, 900, |_| 1).len(), alone.newly_finished()),
        (360, vec![PlayerKey(0)])
    );
}

#[test]
fn nobody_is_starved_by_fast_or_slow_company() {
    for game in [Game::ConnectFour, Game::Clue] {
        let field = [bots(12), vec![entrant(20, PlayerKind::House)]].concat();
        let played =
            run(
                &mut standing(game, &field),
                400,
                |fixture| if keys(fixture).contains(&3) { 9 } else { 1 },
            );
        let shares = sittings(&played);
        let fair = (0..12).map(|key| shares[&key]).sum::<usize>() / 12;
        assert!((0..12).all(|key| shares[&key] >= fair / 3 && shares[&key] >= 15), "{shares:?}");
    }
}

#[test]
fn close_rivals_meet_more_often() {
    let field =
        [entrant(0, PlayerKind::Bot), entrant(1, PlayerKind::House), entrant(2, PlayerKind::House)];
    let mut scheduler = standing(Game::ConnectFour, &field);
    let estimate = |rating| crate::ratings::fit::Estimate { rating, margin: 50.0 };
    scheduler.policy.estimates =
        field.iter().map(|one| one.id).zip([1500.0, 2300.0, 1550.0].map(estimate)).collect();
    let shares = sittings(&run(&mut scheduler, 80, |_| 1));
    assert!(shares[&2] > 4 * shares[&1], "{shares:?}");
}

#[test]
fn three_forfeits_in_a_row_bench_a_version_for_a_while() {
    let field = [entrant(0, PlayerKind::Bot), entrant(1, PlayerKind::House)];
    let (mut scheduler, mut now) = (standing(Game::ConnectFour, &field), Instant::now());
    for (has_forfeited, benched) in
        [(true, 0), (true, 0), (false, 0), (true, 0), (true, 0), (true, 1)]
    {
        now += SECOND * 2;
        let fixture = scheduler.start(now).remove(0);
        let mut result = result(&fixture);
        result.seats.iter_mut().find(|seat| seat.who == field[0].id).unwrap().forfeit =
            has_forfeited.then_some(Forfeit::OnTime);
        assert_eq!(scheduler.end(fixture.tag.fixture, Some(&result), now).len(), benched);
    }
    scheduler.exit(PlayerKey(0));
    assert_eq!(scheduler.enter(field[0].clone(), now + SECOND * 100), Some(SECOND * 500));
    assert!(scheduler.start(now + SECOND * 599).is_empty());
    assert_eq!(scheduler.start(now + SECOND * 600).len(), 1);
}

#[test]
fn a_bot_that_leaves_after_every_round_still_plays_whole_pairs_up_to_the_cap() {
    let field = [entrant(0, PlayerKind::Bot), entrant(1, PlayerKind::House)];
    let (mut scheduler, mut now, mut played) =
        (standing(Game::ConnectFour, &field), Instant::now(), Vec::new());
    while let Some(fixture) = scheduler.start(now).pop() {
        scheduler.exit(PlayerKey(0));
        now += SECOND * 2;
        scheduler.end(fixture.tag.fixture, Some(&result(&fixture)), now);
        scheduler.enter(field[0].clone(), now);
        played.push((fixture.tag.index, keys(&fixture)[0]));
    }
    assert_eq!(played, (0..20).cartesian_product([0, 1]).collect_vec());
}
