//! The rounds behind the numbers in one row of the standings.

use std::cmp::Ordering;

use parlour_protocol::{Error, Game};

use super::ledger::{Ledger, Window};
use super::result::Played;
use super::{EntrantId, table};
use crate::hub::Hub;
use crate::player::PlayerKey;
use crate::store::SeatEnd;

#[derive(Clone, Copy)]
pub struct Row {
    pub game: Game,
    pub window: Window,
    pub player: PlayerKey,
    /// Only the rounds that the row counts so.
    pub result: Option<SeatEnd>,
}

impl Row {
    /// For each of its rounds, the item that stands beside that round's result.
    fn pick<T: Copy>(self, who: Option<EntrantId>, results: &[Played], items: &[T]) -> Vec<T> {
        let Some(who) = who else { return Vec::new() };
        let wanted = self.result.map(|result| match result {
            SeatEnd::Win => Ordering::Greater,
            SeatEnd::Draw => Ordering::Equal,
            SeatEnd::Loss => Ordering::Less,
        });
        let counted = table::results_of(self.game, who, &self.window.of(results)).into_iter();
        let counted = counted.filter(|&(_, result)| wanted.is_none_or(|wanted| wanted == result));
        counted.filter_map(|(round, _)| Some(items[results.element_offset(round)?])).collect()
    }
}

/// The store's keys of a row's rounds, in no order.
pub async fn keys_of_row(hub: &Hub, row: Row) -> Result<Vec<i64>, Error> {
    if hub.config.ladders.contest == Some(row.game) {
        let contest = hub.ladders.contest.lock().snapshot(row.game);
        let who = contest.field.iter().find(|one| one.player.key == row.player).map(|one| one.id);
        let rounds =
            hub.replays.run(move || row.pick(who, &contest.results, &contest.rounds)).await;
        return Ok(hub.store.round_keys(&rounds).await?);
    }
    let ledger = Ledger::open(hub, row.game).await?;
    let picking = hub.replays.run(move || {
        // The table ranks the version with which the player last played.
        let within = ledger.within(row.window);
        let mut newest_first = within.iter().rev().flat_map(|one| &one.seats).map(|seat| seat.who);
        let who = newest_first.find(|who| ledger.entrants[who].player.key == row.player);
        row.pick(who, &ledger.results, &ledger.keys)
    });
    Ok(picking.await)
}
