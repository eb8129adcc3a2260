use parlour_protocol::games::Rules;
use parlour_protocol::games::clue_referee::{Action, Options, Position, Referee};
use parlour_protocol::{Reason, Seat};
use serde_json::json;

use crate::{Last, outcome, seen};

const RIGHT: &str = "plum rope cellar";
const WRONG: &str = "green rope hall";

fn start(seats: usize, referee: Referee) -> Position {
    Position::start(&Options::new(referee), seats, &RIGHT.parse().unwrap()).unwrap()
}

fn put(position: &mut Position, theory: &str) {
    position.apply(&Action::Theory(theory.parse().unwrap()), &mut Last).unwrap();
}

#[test]
fn jack_names_one_wrong_part_or_all() {
    for (referee, wrong) in
        [(Referee::One, json!(["room"])), (Referee::All, json!(["suspect", "room"]))]
    {
        let mut position = start(2, referee);
        put(&mut position, WRONG);
        assert_eq!(seen(&position, 0)["theories"][0]["wrong"], wrong);
        for other in [Some(1), None] {
            assert_eq!(seen(&position, other)["theories"], json!([]));
            assert_eq!(seen(&position, other)["counts"], json!([1, 0]));
        }
    }
}

#[test]
fn the_lap_is_played_out_and_all_who_were_right_win() {
    let mut position = start(3, Referee::One);
    put(&mut position, RIGHT);
    put(&mut position, WRONG);
    assert_eq!(position.to_move(), Some(Seat(2)));
    put(&mut position, RIGHT);
    assert_eq!(position.outcome(), Some(&outcome(&[0, 2], Reason::Solved)));
}

#[test]
fn a_right_theory_stands_when_the_rest_of_the_lap_goes() {
    let mut position = start(2, Referee::One);
    put(&mut position, RIGHT);
    position.withdraw(Seat(1), Reason::Resigned, &mut Last);
    assert_eq!(position.outcome(), Some(&outcome(&[0], Reason::Solved)));
}

#[test]
fn the_last_of_several_wins_and_a_lone_seat_just_loses() {
    let mut pair = start(2, Referee::One);
    pair.withdraw(Seat(0), Reason::Timeout, &mut Last);
    assert_eq!(pair.outcome(), Some(&outcome(&[1], Reason::LastStanding)));

    let mut alone = start(1, Referee::One);
    alone.withdraw(Seat(0), Reason::Timeout, &mut Last);
    assert_eq!(alone.outcome(), Some(&outcome(&[], Reason::Timeout)));
}

#[test]
fn the_360th_lap_is_the_last() {
    for (last, ending) in
        [(WRONG, outcome(&[], Reason::TurnLimit)), (RIGHT, outcome(&[0], Reason::Solved))]
    {
        let mut position = start(1, Referee::All);
        for _ in 0..359 {
            put(&mut position, WRONG);
        }
        put(&mut position, last);
        assert_eq!(position.outcome(), Some(&ending));
    }
}
