//! Lobbies that a ladder opened.

use super::*;
use crate::ladder::Tag;

/// Its round has been called for, and is yet to be dealt.
fn booking(rng: &mut ChaCha8Rng) -> Arrangement {
    let bots = [0, 1].map(|key| Player { kind: Kind::Bot, ..player(key) });
    let table = Arrangement::matched(Game::ConnectFour, bots.to_vec()).unwrap();
    let tag = Tag { versions: vec![String::new(); 2], index: 0, block: 0, fixture: 0 };
    let deal = table.game.deal(&table.rules, 2, rng).unwrap();
    Arrangement { booking: Some(Box::new((tag, deal))), ..table }
}

/// As when the server stopped between the lobby's first commit and its deal.
fn undealt() -> Table {
    let mut table = Table::open(Game::ConnectFour, json!({}));
    table.lobby.arrangement = booking(&mut table.rng);
    table.restart_after(SECOND);
    table
}

#[test]
fn a_ladders_round_starts_though_its_bots_are_offline() {
    let mut table = undealt();
    table.commit(Decision::default(), None);
    assert_eq!(table.state().to_move, Some(Seat(0)));
}

#[test]
fn a_ladders_lobby_closes_when_a_bot_goes_before_the_deal() {
    let mut table = undealt();
    table.ask(1, Command::Leave).unwrap();
    assert!(table.lobby.is_closed() && table.lobby.round.is_none());
}

#[test]
fn on_a_ladder_running_out_before_the_first_action_loses_and_the_lobby_closes() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut table = Table::arranged(booking(&mut rng), rng);
    table.ends_after(300 * SECOND, &[1], Reason::Timeout);
    assert!(table.lobby.is_closed());
}
