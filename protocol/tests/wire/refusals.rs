//! What the author of a wrong message is told.

use parlour_protocol::request::Request;
use parlour_protocol::{Game, RawAction, RuleOptions};

#[test]
fn wrong_requests_are_explained() {
    let explained = [
        "",
        r#"{"type":"list""#,
        r#"["list"]"#,
        r#"{"id":1}"#,
        r#"{"type":"dance","id":2,"lobby":"k7m2qx4d"}"#,
        r#"{"type":"list","id":"three"}"#,
        r#"{"type":"join","id":4}"#,
        r#"{"type":"join","id":5,"lobby":"nope"}"#,
        r#"{"type":"join","lobby":5}"#,
        r#"{"type":"act","id":6,"lobby":"K7M2QX4D","step":-1,"action":{}}"#,
        r#"{"type":"create","game":"clue","seat_count":"four"}"#,
        r#"{"type":"create","game":"clue","clock":300}"#,
        r#"{"type":"hello","protocol":1,"bot":true}"#,
        r#"{"type":"hello","protocol":1,"bot":{"boards":"9x7"}}"#,
        r#"{"type":"hello","protocol":1,"bot":{"boards":[{"columns":9,"rows":3,"inarow":4}]}}"#,
    ]
    .map(|text| {
        let (id, request) = Request::from_json(text);
        let error = request.unwrap_err();
        let (id, code, lobby) = (id.map(|id| id.0), error.code, &error.lobby);
        format!("{text}\n  re {id:?}, lobby {lobby:?}, {code}: {error}")
    });
    insta::assert_snapshot!(explained.join("\n"));
}

#[test]
fn wrong_actions_are_explained() {
    let explained = [
        (Game::ConnectFour, "4"),
        (Game::ConnectFour, r#"{"type":"drop","column":0}"#),
        (Game::ConnectFour, r#"{"type":"drop","column":13}"#),
        (Game::ConnectFour, r#"{"type":"drop","column":"4"}"#),
        (Game::ConnectFour, r#"{"type":"pass"}"#),
        (Game::Clue, r#"{"type":"show","card":"banana"}"#),
        (Game::Clue, r#"{"type":"suggest","suspect":"rope","weapon":"rope","room":"hall"}"#),
        (Game::ClueReferee, r#"{"type":"theory","suspect":"plum","weapon":"rope"}"#),
    ]
    .map(|(game, text)| {
        let action: RawAction = serde_json::from_str(text).unwrap();
        format!("{text}\n  {}", game.read_action(&action).unwrap_err())
    });
    insta::assert_snapshot!(explained.join("\n"));
}

#[test]
fn wrong_rules_are_explained() {
    let explained = [
        ("connect_four", 3, "{}"),
        ("connect_four", 2, r#"{"cellar":true}"#),
        ("connect_four", 2, r#"{"opening":44}"#),
        ("connect_four", 2, r#"{"columns":13}"#),
        ("connect_four", 2, r#"{"columns":4,"rows":4,"inarow":5}"#),
        ("clue", 7, "{}"),
        ("clue_referee", 1, r#"{"referee":"some"}"#),
        ("chess", 2, "{}"),
    ]
    .map(|(game, seats, text)| {
        let rules: RuleOptions = serde_json::from_str(text).unwrap();
        let refusal = Game::from_wire(game).deal(&rules, seats, &mut rand::rng()).unwrap_err();
        format!("{game}, {seats} seats, {text}\n  {refusal}")
    });
    insta::assert_snapshot!(explained.join("\n"));
}

#[test]
fn games_are_read_as_people_type_them() {
    for (typed, game) in [
        ("Connect Four", Game::ConnectFour),
        ("connect-4", Game::ConnectFour),
        ("Cluedo", Game::Clue),
        ("CLUE_REFEREE", Game::ClueReferee),
    ] {
        assert_eq!(typed.parse(), Ok(game));
    }
}
