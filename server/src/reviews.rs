//! Reviews of finished rounds: computed on request, one at a time, and kept.

use std::collections::HashMap;
use std::sync::Arc;

use futures::FutureExt;
use futures::future::{BoxFuture, Shared};
use parking_lot::Mutex;
use parlour_protocol::http::{FinishedRound, Review, StepOdds};
use parlour_protocol::{Error, ErrorCode, Game, RoundId, State};

use crate::hub::Hub;
use crate::limits::{Limit, Origin, Place, Turns};

/// What works out reviews. The server has no engine of its own.
pub trait Reviewer: Send + Sync + std::fmt::Debug {
    /// Whether it can review this game.
    fn reviews(&self, game: Game) -> bool;

    /// Runs on a thread of its own. When it must stop, it gives none.
    fn review(&self, round: &FinishedRound, must_stop: &dyn Fn() -> bool) -> Option<Review>;

    /// What the viewer of this state could work out, in a game that has hidden cards.
    fn odds(&self, state: &State) -> Option<StepOdds>;
}

type Pending = Shared<BoxFuture<'static, Result<Review, Error>>>;

#[derive(Default)]
pub struct ReviewQueue {
    pending: Mutex<HashMap<RoundId, Pending>>,
    turns: Turns,
    desk: tokio::sync::Mutex<()>,
}

impl ReviewQueue {
    pub fn waiting(&self) -> usize {
        self.pending.lock().len()
    }
}

/// The asker's place is held until the review is done, even if the asker goes.
pub async fn of(
    hub: &Arc<Hub>,
    round: FinishedRound,
    origin: Option<Origin>,
    place: Place,
) -> Result<Review, Error> {
    let (id, game) = (round.summary.round, round.summary.game);
    if let Some(kept) = hub.store.review(id).await? {
        return Ok(kept);
    }
    let reviewer = hub.config.reviewer.clone().filter(|reviewer| reviewer.reviews(game));
    let reviewer = reviewer.ok_or_else(|| {
        Error::new(
            ErrorCode::NotFound,
            format!("{game} has no reviews here; ask about another game's round"),
        )
    })?;
    let pending = {
        let mut queue = hub.reviews.pending.lock();
        if !queue.contains_key(&id) {
            hub.guard.check_room(Limit::ReviewsWaiting, queue.len(), "try again in a minute")?;
        }
        // A task of its own, so that the work is kept even if whoever asked has gone.
        let start = || {
            let task = hub
                .tasks
                .spawn(work_out(Arc::clone(hub), reviewer, round, origin).inspect(|_| drop(place)));
            task.map(|ended| ended.unwrap_or_else(|_| Err(unfinished()))).boxed().shared()
        };
        queue.entry(id).or_insert_with(start).clone()
    };
    pending.await
}

async fn work_out(
    hub: Arc<Hub>,
    reviewer: Arc<dyn Reviewer>,
    round: FinishedRound,
    origin: Option<Origin>,
) -> Result<Review, Error> {
    let id = round.summary.round;
    let work = async {
        let _turn = (hub.reviews.turns.of(origin).await, hub.reviews.desk.lock().await);
        let stopping = hub.stopping.clone();
        let reviewing = move || reviewer.review(&round, &|| stopping.is_cancelled());
        let review =
            tokio::task::spawn_blocking(reviewing).await.ok().flatten().ok_or_else(unfinished)?;
        hub.store.keep_review(id, &review).await?;
        Ok(review)
    };
    let result = work.await;
    hub.reviews.pending.lock().remove(&id);
    result
}

fn unfinished() -> Error {
    Error::new(ErrorCode::Unavailable, "the review could not be finished; try again")
}
