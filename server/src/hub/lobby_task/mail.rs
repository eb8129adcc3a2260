//! What a lobby's task does with each kind of mail.

use parlour_protocol::Error;

use super::LobbyTask;
use crate::hub::{Guest, Mail};
use crate::limits::Limit;
use crate::lobby::{Caller, Command, Order, Output};
use crate::now::Now;

impl LobbyTask {
    pub(super) async fn handle(&mut self, mail: Mail) {
        let output = match mail {
            Mail::Request { caller, command, arrived } => {
                self.allow_for_stalls(arrived);
                if let Some((caller, command)) = self.hold(caller, command, arrived) {
                    self.answer(caller, command, arrived).await;
                }
                return;
            }
            Mail::Greet { connection, player, done } => {
                self.spare_if_doubted(Now::read());
                let output = self.lobby.greet(connection, player, Now::read());
                self.publish(output);
                drop(done);
                Output::default()
            }
            Mail::Gone(player) => {
                self.lobby.set_online(player, self.hub.switchboard.is_online(player), Now::read())
            }
            Mail::Unwatch(connection) => self.lobby.unwatch(connection, Now::read()),
            Mail::Recall(node) => {
                let is_online = |player| self.hub.switchboard.is_online(player);
                self.lobby.recall(|connection| connection.node() == node, is_online, Now::read())
            }
            Mail::Refresh(guests) => self.refresh(&guests),
            Mail::Order(order, done) => {
                let _ = done.send(Box::pin(self.obey(order)).await);
                Output::default()
            }
        };
        self.publish(output);
        if self.mailbox.is_empty() {
            self.settle(Now::read()).await;
        }
    }

    pub(super) async fn answer(&mut self, caller: Caller, command: Command, arrived: Now) {
        let is_act = matches!(command, Command::Act { .. });
        if is_act && self.doubts_mover() {
            // The state that follows the act will show the clocks.
            self.lobby.restart_clock(arrived);
        }
        self.settle(arrived).await;
        let before = self.lobby.sequence();
        if let Err(error) = self.serve(&caller, command, arrived).await {
            self.hub.refuse(self.lobby.code(), &caller, error);
        }
        if is_act && self.lobby.sequence() == before && !self.in_doubt {
            self.hub.note_idle_act(caller.connection);
        }
        self.settle(arrived).await;
    }

    fn refresh(&mut self, guests: &[Guest]) -> Output {
        let (mut output, now) = (Output::default(), Now::read());
        for &guest in guests {
            match guest {
                // It may have hung up since it was listed.
                Guest::Tied(_, player) if !self.hub.switchboard.is_online(player) => {}
                Guest::Tied(connection, player) => {
                    if self.lobby.mover() == Some(player) {
                        output.add(self.lobby.restart_clock(now));
                    }
                    output.add(self.lobby.greet(connection, player, now));
                }
                Guest::Watching(connection, player) => {
                    output.add(self.lobby.watch_again(connection, player, now))
                }
            }
        }
        output
    }

    /// Nobody's clock pays for trouble between nodes.
    fn doubts_mover(&self) -> bool {
        let Some(cluster) = &self.hub.cluster else { return false };
        self.lobby.mover().is_some_and(|mover| cluster.doubts(&self.hub, mover))
    }

    pub(super) fn spare_if_doubted(&mut self, now: Now) {
        if self.doubts_mover() {
            let output = self.lobby.restart_clock(now);
            self.publish(output);
        }
    }

    async fn serve(
        &mut self,
        caller: &Caller,
        command: Command,
        arrived: Now,
    ) -> Result<(), Error> {
        self.check_open()?;
        if matches!(command, Command::Watch) && self.lobby.would_add_watcher(caller) {
            self.hub.guard.check_room(
                Limit::WatchersPerLobby,
                self.lobby.watcher_count(),
                "try again later",
            )?;
        }
        let watches = command.watches();
        let decision = self.lobby.decide(caller, command, arrived, &mut rand::rng())?;
        if let Some((cluster, watches)) = self.hub.cluster.as_ref().zip(watches) {
            cluster.note_watch(&self.hub, self.lobby.code(), caller, watches);
        }
        self.carry_out(decision, Some(caller)).await
    }

    async fn obey(&mut self, order: Order) -> Result<(), Error> {
        self.settle(Now::read()).await;
        let decision = match order {
            Order::Rename(names) => {
                let output = self.lobby.rename(&names, Now::read());
                self.publish(output);
                return Ok(());
            }
            Order::Expel(player) => self.lobby.expel(player, Now::read(), &mut rand::rng()),
            Order::End => self.lobby.end(Now::read(), &mut rand::rng()),
            Order::Forfeit(seat, reason) => {
                self.lobby.forfeit(seat, reason, Now::read(), &mut rand::rng())
            }
        };
        self.check_open()?;
        self.carry_out(decision, None).await
    }
}
