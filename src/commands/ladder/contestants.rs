//! Starting a ladder's entrants, and leaving out those that fail.

use std::pin::pin;
use std::sync::Arc;

use anyhow::bail;
use futures::StreamExt;
use futures::future::OptionFuture;
use parking_lot::Mutex;
use parlour_bot::{Bot, Endpoint, Event, Plan};
use parlour_protocol::{Game, Outcome, PlayerName, Reason};
use parlour_server::ContestHandle;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{Flags, field};
use crate::entrant::{Entrant, Named};
use crate::program;

/// A program that hangs would otherwise cost a whole clock in each of its rounds.
const TIMEOUTS_TO_LEAVE_OUT: u32 = 5;

pub struct Contestant {
    pub name: PlayerName,
    pub version: String,
    pub entrant: Entrant,
}

/// Starts every program. One that fails is reported and left out.
pub async fn wake(entries: Vec<field::Entry>, flags: &Flags) -> anyhow::Result<Vec<Contestant>> {
    let mut built_in = entries.iter().filter(|entry| matches!(entry.strategy, Named::BuiltIn(..)));
    built_in.try_for_each(|entry| entry.strategy.check_plays(flags.game))?;
    let first = entries.first().map(|entry| entry.name.clone());
    let start = async |name: &PlayerName, strategy: Named| {
        let version = strategy.version();
        let entrant = strategy.entrant(Some(name.as_str()), Some(flags.game), &flags.program)?;
        entrant.wake().await?;
        anyhow::Ok(Contestant { name: name.clone(), version, entrant })
    };
    let wake_one = async |field::Entry { name, strategy, fallback }| {
        let why = match start(&name, strategy).await {
            Ok(contestant) => return Some(contestant),
            Err(why) => why,
        };
        let second_try = OptionFuture::from(fallback.map(|strategy| start(&name, strategy))).await;
        second_try.and_then(Result::ok).or_else(|| {
            program::explain(&format!("{name} is left out: {why}"));
            None
        })
    };
    let woken = futures::stream::iter(entries).map(wake_one).buffered(4 * program::cores());
    let field: Vec<Contestant> = woken.filter_map(std::future::ready).collect().await;
    if flags.gauntlet && field.first().map(|one| &one.name) != first.as_ref() {
        bail!(
            "a gauntlet cannot go on without its first entrant; mend that, or name another first"
        );
    }
    Ok(field)
}

/// Runs until it is dropped. If it can no longer play, it says so to `dropouts` and to the contest.
pub fn play(
    contestant: &Contestant,
    contest: &ContestHandle,
    (game, at_once): (Game, usize),
    dropouts: &Arc<Mutex<Vec<PlayerName>>>,
    ends_unheard: watch::Sender<i64>,
) -> impl Future<Output = ()> + use<> {
    let (name, door, contest) = (contestant.name.clone(), contest.clone(), contest.clone());
    let server = Endpoint::InProcess(Arc::new(move || door.connect()));
    let mut bot = Bot::new(server, Arc::clone(&contestant.entrant.strategy));
    (bot.name, bot.version) = (Some(name.clone()), Some(contestant.version.clone()));
    // It takes no invitations from those who watch.
    (bot.plan, bot.ladder_rounds, bot.max_concurrent) = (Plan::Ladder(game), at_once, Some(0));
    let dropouts = Arc::clone(dropouts);
    async move {
        let (hangs, mut timeouts) = (CancellationToken::new(), 0);
        let report = |event: Event<'_>| match event {
            Event::Resigned { cause, .. } => program::explain(&format!("{name} forfeits: {cause}")),
            Event::Entered(_) => ends_unheard.send_modify(|count| *count += 1),
            Event::Finished(state) => {
                ends_unheard.send_modify(|count| *count -= 1);
                let bank = state
                    .clocks_ms
                    .as_ref()
                    .zip(state.seat)
                    .map(|(banks, seat)| banks[seat.index()]);
                let has_lost_on_time = |outcome: &Outcome| {
                    let may_be_on_time = matches!(outcome.reason, Reason::Timeout)
                        || state.players.len() > 2
                            && state.clock.is_some_and(|clock| clock.bank_ms > 0);
                    may_be_on_time
                        && bank == Some(0)
                        && !state.seat.is_some_and(|seat| outcome.winners.contains(&seat))
                };
                timeouts = if state.outcome.as_ref().is_some_and(has_lost_on_time) {
                    timeouts + 1
                } else {
                    0
                };
                if timeouts == TIMEOUTS_TO_LEAVE_OUT {
                    hangs.cancel();
                }
            }
            _ => {}
        };
        let mut playing = pin!(bot.run(report, std::future::pending()));
        let (why, is_running) = tokio::select! {
            Err(why) = &mut playing => (why.to_string(), false),
            () = hangs.cancelled() => (format!("it lost {TIMEOUTS_TO_LEAVE_OUT} rounds in a row on time"), true),
        };
        program::explain(&format!("{name} is left out from here on: {why}"));
        dropouts.lock().push(name.clone());
        // It fails only if the database does, which the standings will say.
        let _ = contest.leave_out(&name).await;
        if is_running {
            let _ = playing.await;
        }
    }
}
