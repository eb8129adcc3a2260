//! The scheduler on a fake clock, with made-up results.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use itertools::Itertools;
use parlour_protocol::RuleOptions;
use serde_json::json;

use super::contest::Plan;
use super::fixtures::Fixtures;
use super::result::{Forfeit, Played, SeatResult};
use super::scheduler::{Limits, Policy, Scheduler};
use super::standing::Standing;
use super::*;

const SECOND: Duration = Duration::from_secs(1);

fn entrant(key: i64, kind: Kind) -> Entrant {
    let name = format!("bot {key}").parse().unwrap();
    Entrant::new(Player { key: PlayerKey(key), name, kind }, "1")
}

fn bots(count: i64) -> Vec<Entrant> {
    (0..count).map(|key| entrant(key, Kind::Bot)).collect()
}

fn fixtures(game: Game) -> Fixtures {
    let opening = |moves| serde_json::from_value::<RuleOptions>(json!({"opening": moves})).unwrap();
    let openings = HashMap::from([(Game::ConnectFour, ["11", "22", "33"].map(opening).to_vec())]);
    Fixtures::new(game, &LadderConfig { openings, ..LadderConfig::default() }, 1)
}

/// The lowest key wins, from whatever seat.
fn result(fixture: &Fixture) -> Played {
    let best = fixture.players.iter().map(|player| player.key.0).min();
    let seat = |(&who, player): (_, &Player)| SeatResult {
        who,
        has_won: Some(player.key.0) == best,
        actions: 5,
        forfeit: None,
    };
    let Tag { index, block, fixture: id, .. } = fixture.tag;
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

fn contest(
    game: Game,
    field: &[Entrant],
    rounds: u32,
    earlier: &[Fixture],
    change: fn(&mut Contest),
) -> Vec<Fixture> {
    let mut contest = Contest::new(
        game,
        field.iter().map(|one| (one.player.name.clone(), one.version.clone())).collect(),
        rounds,
    );
    change(&mut contest);
    let plan = Plan::new(
        fixtures(game),
        contest,
        field.to_vec(),
        &earlier.iter().map(result).collect_vec(),
    );
    let missing = plan.total - plan.resumed;
    let limits =
        Limits { rounds_at_once: 8, rounds_per_entrant: 8, pace: Duration::ZERO, bench: None };
    let played = run(&mut entered(plan, field, limits), 200, |_| 1);
    assert!(played.len() as u64 == missing || !earlier.is_empty() && game == Game::Clue);
    played
}

fn standing(game: Game, field: &[Entrant]) -> Scheduler<Standing> {
    let limits = Limits {
        rounds_at_once: 64,
        rounds_per_entrant: 1,
        pace: SECOND * 2,
        bench: Some(SECOND * 600),
    };
    entered(Standing::new(fixtures(game), 40, &[], &[]), field, limits)
}

fn keys(fixture: &Fixture) -> Vec<i64> {
    fixture.players.iter().map(|player| player.key.0).collect()
}

fn sittings(played: &[Fixture]) -> HashMap<i64, usize> {
    played.iter().flat_map(keys).counts()
}

#[test]
fn every_pairing_gets_the_same_openings_from_both_sides_and_none_twice_before_the_rest() {
    let played = contest(Game::ConnectFour, &bots(3), 8, &[], |_| {});
    let by_sides = played
        .iter()
        .map(|fixture| (keys(fixture), fixture.rules.0["opening"].clone()))
        .into_group_map();
    assert_eq!(by_sides.len(), 6);
    assert!(by_sides.values().all(|openings| *openings == ["11", "22", "33", "11"]));
}

#[test]
fn a_gauntlet_plays_only_the_first_entrants_rounds() {
    for (game, count) in [(Game::ConnectFour, 4 * 6), (Game::Clue, 6)] {
        let played = contest(game, &bots(5), 6, &[], |contest| contest.is_gauntlet = true);
        assert!(played.len() == count && played.iter().all(|fixture| keys(fixture).contains(&0)));
    }
}

#[test]
fn resuming_plays_only_what_is_missing_also_with_an_entrant_added_or_changed() {
    let mut field = bots(3);
    let mut earlier = contest(Game::ConnectFour, &field, 6, &[], |_| {});
    let lost = [earlier.remove(11), earlier.remove(3)].map(|fixture| fixture.tag.fixture);
    let again = contest(Game::ConnectFour, &field, 6, &earlier, |_| {});
    assert_eq!(again.iter().rev().map(|fixture| fixture.tag.fixture).collect_vec(), lost);

    earlier.extend(again);
    field.insert(0, entrant(3, Kind::Bot));
    field[2] = Entrant::new(field[2].player.clone(), "2");
    let added = contest(Game::ConnectFour, &field, 6, &earlier, |_| {});
    assert_eq!(sittings(&added), HashMap::from([(3, 18), (1, 18), (0, 12), (2, 12)]));
}

#[test]
fn tables_rotate_their_seats_with_fresh_deals_and_the_winner_is_credited_from_each() {
    for count in [3, 5] {
        let played = contest(Game::Clue, &bots(count), 30, &[], |contest| contest.seats = 3);
        let by_seat =
            played.iter().flat_map(|fixture| keys(fixture).into_iter().enumerate()).counts();
        assert!(
            by_seat.len() == 3 * count as usize
                && by_seat.values().all(|times| (9..=11).contains(times)),
            "{by_seat:?}"
        );
        assert!(played.iter().map(|fixture| digest(&fixture.deal)).all_unique());

        let results = played.iter().map(result).collect_vec();
        let table = table::standings(
            Game::Clue,
            &LadderConfig::default(),
            &bots(count),
            results.iter().collect(),
        );
        let best = &table.standings[0];
        assert_eq!((best.name.as_str(), best.rounds, best.tally.wins), ("bot 0", 30, 30));
    }
}

#[test]
fn alone_each_plays_the_same_deals_and_all_360_before_any_again() {
    let played = contest(Game::ClueReferee, &bots(2), 360, &[], |_| {});
    let deals =
        played.iter().map(|fixture| (keys(fixture)[0], digest(&fixture.deal))).into_group_map();
    assert!(deals[&0] == deals[&1] && deals[&0].iter().all_unique() && deals[&0].len() == 360);
}

#[test]
fn the_order_of_results_and_their_exact_repeats_change_no_rating() {
    let results =
        contest(Game::ConnectFour, &bots(3), 6, &[], |_| {}).iter().map(result).collect_vec();
    let rate = |results: Vec<&Played>| {
        let table =
            table::standings(Game::ConnectFour, &LadderConfig::default(), &bots(3), results);
        table.standings.iter().map(|row| (row.low, row.rating, row.high)).collect_vec()
    };
    let again = results
        .iter()
        .map(|result| Played { block: !result.block, ..result.clone() })
        .collect_vec();
    assert_eq!(rate(results.iter().collect()), rate(results.iter().rev().chain(&again).collect()));
}

#[test]
fn a_standing_ladder_is_paced_and_capped_and_its_house_is_idle_alone() {
    let house = [entrant(8, Kind::House), entrant(9, Kind::House)];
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
        assert_eq!(scheduler.newly_spent(), []);
        for newcomer in [8, 9] {
            scheduler.enter(entrant(newcomer, Kind::House), Instant::now());
            assert_eq!(scheduler.newly_spent(), []);
            assert_eq!(run(&mut scheduler, 900, |_| 1).len(), 40);
            assert_eq!(
                [scheduler.newly_spent(), scheduler.newly_spent()],
                [vec![PlayerKey(0)], vec![]]
            );
        }
    }
    let mut alone = standing(Game::ClueReferee, &bots(1));
    assert_eq!((run(&mut alone, 900, |_| 1).len(), alone.newly_spent()), (360, vec![PlayerKey(0)]));
}

#[test]
fn nobody_is_starved_by_fast_or_slow_company() {
    for game in [Game::ConnectFour, Game::Clue] {
        let field = [bots(12), vec![entrant(20, Kind::House)]].concat();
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
    let field = [entrant(0, Kind::Bot), entrant(1, Kind::House), entrant(2, Kind::House)];
    let mut scheduler = standing(Game::ConnectFour, &field);
    let estimate = |rating| crate::ratings::fit::Estimate { rating, margin: 50.0 };
    scheduler.policy.estimates =
        field.iter().map(|one| one.id).zip([1500.0, 2300.0, 1550.0].map(estimate)).collect();
    let shares = sittings(&run(&mut scheduler, 80, |_| 1));
    assert!(shares[&2] > 4 * shares[&1], "{shares:?}");
}

#[test]
fn three_forfeits_in_a_row_bench_a_version_for_a_while() {
    let field = [entrant(0, Kind::Bot), entrant(1, Kind::House)];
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
    let field = [entrant(0, Kind::Bot), entrant(1, Kind::House)];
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
