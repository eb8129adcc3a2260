//! The loop that keeps a bot connected.

use std::pin::{Pin, pin};
use std::time::Duration;

use futures::FutureExt;
use parlour_protocol::request::Request;
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior};

use super::agent::Agent;
use super::connection::{Connection, ConnectionError};
use super::identity::Identity;
use super::{Bot, Event, Interruption, Plan, PlayError};

/// A server that is started together with its bots gets this long to come up.
pub(super) const FIRST_CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
pub(super) const MIN_BACKOFF: Duration = Duration::from_millis(100);
const MAX_BACKOFF: Duration = Duration::from_secs(4);
/// How often requests that the server refused for a transient reason are sent again.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
const MAX_MESSAGES_PER_BATCH: usize = 64;

impl Bot {
    /// Plays until the bot's rounds are done or `stop` completes. Once it has reached the server,
    /// the bot reconnects after any outage and continues its rounds.
    pub async fn run(
        mut self,
        mut report: impl FnMut(Event<'_>) + Send,
        stop: impl Future<Output = ()>,
    ) -> Result<(), PlayError> {
        match &self.plan {
            &Plan::Queue(game) => self.check_plays(game, &Default::default())?,
            &Plan::Ladder(game) => {
                let ladders = self.ladders_of(game);
                ladders.iter().try_for_each(|ladder| self.check_plays(game, &ladder.rules))?;
            }
            Plan::Host(create) => {
                let rules = create.options.rules.clone().unwrap_or_default();
                self.check_plays(create.game, &rules)?;
            }
            _ => {}
        }
        let mut external_requests =
            self.external_requests.take().unwrap_or_else(|| mpsc::channel(1).1);
        let (mut identity, mut agent) = (Identity::new(&self), Agent::new(&self, &mut report));
        let mut stop = pin!(stop);
        let mut give_up_at = Some(Instant::now() + FIRST_CONNECT_TIMEOUT);
        let (mut backoff, mut last_cause) = (Duration::ZERO, None);
        loop {
            let connecting = async {
                // Jitter keeps a restarted server's bots from all coming at once.
                tokio::time::sleep(backoff.mul_f64(rand::random_range(0.5..1.0))).await;
                let mut connection = Connection::open(&self.server).await?;
                let welcome = identity.sign_in(&mut connection).await?;
                Ok((connection, welcome))
            };
            let connected: Result<_, Interruption> = tokio::select! {
                connected = connecting => connected,
                () = &mut stop => return Ok(()),
            };
            backoff = (backoff * 2).clamp(MIN_BACKOFF, MAX_BACKOFF);
            let (mut connection, welcome) = match connected {
                Ok(connected) => connected,
                Err(Interruption::Fatal(error)) => return Err(error),
                Err(Interruption::Disconnected(cause))
                    if give_up_at.is_some_and(|end| Instant::now() >= end) =>
                {
                    return Err(PlayError::Unreachable {
                        server: self.server.to_string(),
                        cause: cause.0,
                    });
                }
                Err(Interruption::Disconnected(ConnectionError(cause))) => {
                    if give_up_at.is_none() && last_cause.as_ref() != Some(&cause) {
                        agent.report(Event::Offline { cause: last_cause.insert(cause) });
                    }
                    continue;
                }
            };
            (give_up_at, last_cause) = (None, None);
            let connected_at = Instant::now();
            agent.handle_welcome(&welcome);
            let result = match play(
                &mut connection,
                &mut agent,
                &mut external_requests,
                stop.as_mut(),
            )
            .await
            {
                Ok(()) => Ok(()),
                Err(Interruption::Fatal(error)) => Err(error),
                Err(Interruption::Disconnected(cause)) => {
                    agent.report(Event::Offline { cause: &cause.0 });
                    if connected_at.elapsed() > MAX_BACKOFF {
                        backoff = MIN_BACKOFF;
                    }
                    continue;
                }
            };
            leave_and_close(connection, agent).await;
            return result;
        }
    }
}

async fn play(
    connection: &mut Connection,
    agent: &mut Agent<'_>,
    external_requests: &mut mpsc::Receiver<Request>,
    mut stop: Pin<&mut impl Future<Output = ()>>,
) -> Result<(), Interruption> {
    let mut retries = tokio::time::interval(RETRY_INTERVAL);
    retries.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while !agent.is_done() {
        connection.send(agent.outgoing()).await?;
        tokio::select! {
            received = connection.receive() => {
                let (re, message) = received?;
                agent.handle_message(re, message)?;
                // Handle all messages that have already arrived, so that their answers share one
                // write.
                for _ in 0..MAX_MESSAGES_PER_BATCH {
                    let Some(received) = connection.receive().now_or_never() else { break };
                    let (re, message) = received?;
                    agent.handle_message(re, message)?;
                }
            }
            Some(result) = agent.next_task_result() => agent.handle_task_result(result)?,
            Some(request) = external_requests.recv() => agent.send_external(&request),
            _ = retries.tick() => agent.retry(),
            () = &mut stop => break,
        }
    }
    Ok(())
}

/// Leaves the lobbies and waits for the server to confirm, so that the seats are free on exit.
async fn leave_and_close(mut connection: Connection, mut agent: Agent<'_>) {
    let mut unanswered = agent.leave_all();
    let leaving = async {
        connection.send(agent.outgoing()).await?;
        while !unanswered.is_empty() {
            let (re, _) = connection.receive().await?;
            unanswered.retain(|&id| Some(id) != re);
        }
        Ok::<_, Interruption>(())
    };
    // A failure does no harm: the server frees the seats of players who stay away.
    let _ = tokio::time::timeout(Duration::from_secs(2), leaving).await;
    connection.close().await;
}
