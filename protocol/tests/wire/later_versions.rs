//! Whatever a later version adds, this one still reads the rest.

use parlour_protocol::games::clue::LogEntry;
use parlour_protocol::message::Message;
use parlour_protocol::request::Request;
use parlour_protocol::{RequestId, View};
use serde_json::{Value, json};

use crate::samples::{clue_state, lobby, state};

fn read(frame: &Value) -> Message {
    Message::from_json(&frame.to_string()).unwrap().1.unwrap()
}

fn add_a_field_everywhere(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            let not_rules = fields.iter_mut().filter(|(key, _)| *key != "rules");
            not_rules.for_each(|(_, field)| add_a_field_everywhere(field));
            fields.insert("added_later".into(), json!({"deep": [1, null]}));
        }
        Value::Array(items) => items.iter_mut().for_each(add_a_field_everywhere),
        _ => {}
    }
}

#[test]
fn new_fields_are_ignored_by_both_sides() {
    for frame in [lobby("lobby"), clue_state()] {
        let mut later = frame.clone();
        add_a_field_everywhere(&mut later);
        assert_eq!(read(&later), read(&frame));
    }
    let create = json!({"type": "create", "game": "clue", "clock": {"bank_ms": 1}});
    let mut later = create.clone();
    add_a_field_everywhere(&mut later);
    let read = |frame: Value| Request::from_json(&frame.to_string()).1.unwrap();
    assert_eq!(read(later), read(create));
}

#[test]
fn a_new_type_is_skipped() {
    let frame = r#"{"type":"weather","re":5,"sky":"grey"}"#;
    assert_eq!(Message::from_json(frame), Ok((Some(RequestId(5)), None)));
}

#[test]
fn a_new_game_and_a_new_reason_keep_their_names() {
    let mut frame = state("draughts", json!({"kings": 2}));
    frame["outcome"] = json!({"winners": [1], "reason": "blocked"});
    let Message::State(state) = read(&frame) else { panic!("not a state") };
    assert_eq!(state.game.as_str(), "draughts");
    assert_eq!(state.view, View::Unknown(json!({"kings": 2})));
    assert_eq!(state.outcome.unwrap().reason.as_str(), "blocked");
}

#[test]
fn a_new_error_code_keeps_its_message() {
    let frame = json!({"type": "error", "code": "on_holiday", "message": "back soon"});
    let Message::Error(error) = read(&frame) else { panic!("not an error") };
    assert_eq!((error.code.as_str(), error.message.as_str()), ("on_holiday", "back soon"));
}

#[test]
fn a_new_log_entry_leaves_the_others_readable() {
    let mut frame = clue_state();
    frame["view"]["log"][1] = json!({"type": "secret_passage", "seat": 1});
    frame["view"]["legal"] = json!(["show", "bluff"]);
    let Message::State(state) = read(&frame) else { panic!("not a state") };
    let View::Clue(view) = state.view else { panic!("not Clue") };
    use LogEntry::{Accusation, Suggestion, Unknown};
    assert!(matches!(view.log[..], [Suggestion(_), Unknown, Accusation(_)]));
}
