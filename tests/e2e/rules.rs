//! Faults in the rules that other servers have had.

use crate::support::*;

#[tokio::test]
async fn a_full_column_does_not_cost_the_turn() {
    let server = Server::start().await;
    let mut table = Table::connect_four(&server).await;
    table.play("444444").await;
    let request = table.disc(4);
    let message = table.seats[0].refused(request, "illegal_action").await;
    assert_eq!(message, "column 4 is full; play one of 1, 2, 3, 5, 6, 7");
    table.play("3").await;
    assert_eq!(table.states[0]["view"]["board"][5], "..xx...");
}

#[tokio::test]
async fn five_in_a_row_is_one_win() {
    let server = Server::start().await;
    let mut table = Table::connect_four(&server).await;
    table.play("112244553").await;
    assert_eq!(table.states[0]["view"]["board"][5], "xxxxx..");
    assert_eq!(table.states[0]["outcome"], json!({"winners": [0], "reason": "four_in_a_row"}));
    let later = table.seats[0].drain(&table.lobby).await;
    assert_eq!(later.len(), 1, "{later:?}");
    assert_eq!(later[0]["seats"][0]["wins"], 1);
    let (_, profile) =
        server.get(&format!("/api/players/{}", table.name(0).as_str().unwrap())).await;
    assert_eq!(profile["records"][0]["wins"], 1);
}

/// A suggestion, its refutation if there is one, and a pass.
async fn idle_turn(table: &mut Table) {
    let suggester = table.mover();
    table.act(table.naming_card_of(suggester, "suggest")).await;
    if table.mover() != suggester {
        let card = table.states[table.mover()]["view"]["showable"][0].clone();
        table.act(json!({"type": "show", "card": card})).await;
    }
    table.act(json!({"type": "pass"})).await;
}

#[tokio::test]
async fn after_a_wrong_accusation_play_goes_on_until_the_last_one_standing_wins() {
    let server = Server::start().await;
    for count in 3..=6 {
        for first in 0..count {
            let mut table = Table::open(&server, "clue", count, json!({})).await;
            while table.mover() != first {
                idle_turn(&mut table).await;
            }
            for accuser in (first..first + count - 1).map(|seat| seat % count) {
                assert_eq!(table.mover(), accuser);
                table.act(table.naming_card_of(accuser, "accuse")).await;
                assert!(
                    table.states[0]["view"]["out"].as_array().unwrap().contains(&json!(accuser))
                );
            }
            let last = (first + count - 1) % count;
            assert_eq!(
                table.states[0]["outcome"],
                json!({"winners": [last], "reason": "last_standing"})
            );
        }
    }
}

#[tokio::test]
async fn a_refuter_with_one_card_is_asked_and_can_show_only_that() {
    let server = Server::start().await;
    let mut table = Table::open(&server, "clue", 4, json!({})).await;
    table.act(table.naming_card_of(1, "suggest")).await;
    let view = table.states[1]["view"].clone();
    assert_eq!((table.mover(), &view["legal"]), (1, &json!(["show"])));
    assert_eq!(view["showable"], json!([view["hand"][0]]));

    for card in [&view["hand"][1], &table.states[0]["view"]["hand"][0], &json!("banana")] {
        let request = table.request(json!({"type": "show", "card": card}));
        table.seats[1].refused(request, "illegal_action").await;
    }
    table.act(json!({"type": "show", "card": view["hand"][0]})).await;
    let shown: Vec<&Value> =
        table.states.iter().map(|state| &state["view"]["log"][0]["card"]).collect();
    assert_eq!(shown, [&view["hand"][0], &view["hand"][0], &Value::Null, &Value::Null]);
}
