//! The thin task that owns a ladder's scheduler: it feeds it mail and time, and opens its lobbies.

mod standing;

use std::sync::Arc;
use std::time::{Duration, Instant};

use parlour_protocol::Game;
use parlour_protocol::message::{Benched, Message};
use tokio::sync::mpsc::UnboundedReceiver;

use super::result::Played;
use super::scheduler::{Policy, Scheduler};
use super::{Fixture, Ladder, LadderResult, Mailboxes};
use crate::hub::{Hub, open_lobby};
use crate::lobby::{Arrangement, Letter};
use crate::now::millis;
use crate::player::PlayerKey;

const RETRY: Duration = Duration::from_secs(5);

pub enum Mail {
    /// It has entered or left.
    Changed(PlayerKey),
    Ended(u64, Option<LadderResult>),
}

/// Gives each standing ladder its task.
pub fn start(hub: &Arc<Hub>, mailboxes: Mailboxes) {
    for (game, mailbox) in mailboxes {
        let task = Task { hub: Arc::clone(hub), game, mailbox };
        hub.tasks.spawn(hub.stopping.clone().run_until_cancelled_owned(task.stand_by()));
    }
}

struct Task {
    hub: Arc<Hub>,
    game: Game,
    mailbox: UnboundedReceiver<Mail>,
}

impl Task {
    fn ladder(&self) -> &Ladder {
        &self.hub.ladders.by_game[&self.game]
    }

    async fn next_mail(&mut self, deadline: Option<Instant>) -> Option<Mail> {
        match deadline {
            Some(deadline) => {
                tokio::time::timeout_at(deadline.into(), self.mailbox.recv()).await.ok()?
            }
            None => self.mailbox.recv().await,
        }
    }

    /// Gives the result that the mail brought, if any.
    fn handle(&self, scheduler: &mut Scheduler<impl Policy>, mail: Option<Mail>) -> Option<Played> {
        let now = Instant::now();
        match mail? {
            Mail::Changed(player) => match self.ladder().look_up(player) {
                Some(entrant) => self.tell_benched(player, scheduler.enter(entrant, now)?),
                None => scheduler.exit(player),
            },
            Mail::Ended(fixture, result) => {
                let result = result.as_ref().map(LadderResult::compact);
                for player in scheduler.end(fixture, result.as_ref(), now) {
                    self.tell_benched(player, self.hub.config.ladders.bench);
                }
                return result;
            }
        }
        None
    }

    fn tell_benched(&self, player: PlayerKey, time: Duration) {
        let message = format!(
            "three forfeits in a row; it plays again in {} s, or at once as a new version",
            time.as_secs_f64().ceil()
        );
        self.tell(player, Benched::new(self.game, Some(millis(time)), message));
    }

    fn tell(&self, player: PlayerKey, benched: Benched) {
        self.hub.deliver(None, &Letter::to_player(player, Message::Benched(benched)));
    }

    fn open(&self, fixture: Fixture) {
        let hub = Arc::clone(&self.hub);
        tokio::spawn(async move {
            let (game, number) = (fixture.game, fixture.tag.fixture);
            let opening = async { open_lobby(&hub, Arrangement::booked(fixture)?, None).await };
            if opening.await.is_err() {
                tokio::time::sleep(RETRY).await;
                hub.ladders.report(game, number, None);
            }
        });
    }
}
