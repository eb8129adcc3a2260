//! Coming into lobbies, and leaving them.

use parlour_protocol::message::{Invitation, Left};
use parlour_protocol::request::{ForGame, InLobby, Request};
use parlour_protocol::{Lobby, LobbyCode, RequestId};

use super::{Agent, Purpose};
use crate::client::table::{Origin, Table};
use crate::client::{Event, Plan, PlayError};

impl Agent<'_> {
    /// Whether it may take on one more round.
    fn has_room(&self) -> bool {
        let accepting =
            self.awaited.values().filter(|&&purpose| purpose == Purpose::Accept).count();
        let busy = self.tables.values().filter(|table| table.is_busy()).count() + accepting;
        self.bot.max_concurrent.is_none_or(|most| busy < most)
            && self.bot.rounds.is_none_or(|rounds| self.rounds_counted + (busy as u64) < rounds)
    }

    pub(super) fn follow_plan(&mut self) {
        if !self.is_caught_up || self.plan_is_sent {
            return;
        }
        let is_matched = |table: &Table| {
            table.origin == Origin::Queue && (table.is_busy() || table.lobby.round.is_none())
        };
        let request = match (&self.bot.plan, self.home) {
            (_, Some(lobby)) => Request::Join(InLobby { lobby }),
            (Plan::Host(create), None) => Request::Create(create.clone()),
            (&Plan::Queue(game), None)
                if self.has_room() && !self.tables.values().any(is_matched) =>
            {
                Request::Queue(ForGame { game })
            }
            _ => return,
        };
        self.plan_is_sent = true;
        self.ask(Purpose::Plan, &request);
    }

    pub(super) fn answer_invitation(&mut self, invitation: &Invitation) {
        let lobby = InLobby { lobby: invitation.lobby };
        if Some(invitation.lobby) == self.home {
            return;
        }
        let is_open_to_all = matches!(self.bot.plan, Plan::Wait | Plan::Queue(_));
        if is_open_to_all && self.bot.strategy.games().contains(&invitation.game) && self.has_room()
        {
            self.ask(Purpose::Accept, &Request::Join(lobby));
        } else {
            self.ask(Purpose::Courtesy, &Request::Decline(lobby));
        }
    }

    pub(super) fn see_lobby(
        &mut self,
        lobby: Lobby,
        purpose: Option<Purpose>,
    ) -> Result<(), PlayError> {
        let code = lobby.lobby;
        if purpose == Some(Purpose::Plan) {
            self.home = Some(code);
        }
        if purpose == Some(Purpose::Accept) {
            self.leaving.retain(|&left| left != code);
        } else if self.leaving.contains(&code) {
            return Ok(());
        }
        if !self.tables.contains_key(&code) {
            let origin = match self.bot.plan {
                _ if self.home == Some(code) => Origin::Home,
                Plan::Queue(game) if game == lobby.game && purpose.is_none() => Origin::Queue,
                _ => Origin::Guest,
            };
            self.plan_is_sent &= origin != Origin::Queue;
            self.report(Event::Entered(&lobby));
            self.tables.insert(code, Table::new(origin, lobby.clone()));
        }
        if self.home == Some(code) && !self.bot.strategy.games().contains(&lobby.game) {
            return Err(PlayError::CannotPlay(lobby.game));
        }
        if let Some(table) = self.tables.get_mut(&code) {
            table.had_other_host |= self.me.as_ref() != Some(&lobby.host);
            table.lobby = lobby;
        }
        if self.is_caught_up {
            self.tend(code);
        }
        Ok(())
    }

    /// Between rounds: leaves a lobby that is spent, or asks for a rematch, or agrees to one.
    pub(super) fn tend(&mut self, lobby: LobbyCode) {
        let (Some(table), Some(me)) = (self.tables.get(&lobby), &self.me) else { return };
        let wants_more = table.origin == Origin::Home && self.bot.rounds.is_some();
        if table.is_spent(me) {
            self.leave(lobby);
        } else if table.can_ask_rematch()
            && (wants_more || table.rematch_is_offered() && self.has_room())
            && let Some(table) = self.tables.get_mut(&lobby)
        {
            table.rematch_after = table.lobby.round;
            self.ask(Purpose::Courtesy, &Request::Rematch(InLobby { lobby }));
        }
    }

    pub(super) fn forget_courtesy(&mut self, lobby: LobbyCode) {
        self.leaving.retain(|&left| left != lobby);
        if let Some(table) = self.tables.get_mut(&lobby) {
            table.rematch_after = None;
        }
    }

    fn leave(&mut self, lobby: LobbyCode) -> RequestId {
        self.tables.remove(&lobby);
        self.leaving.push(lobby);
        self.ask(Purpose::Courtesy, &Request::Leave(InLobby { lobby }))
    }

    pub(super) fn see_left(&mut self, &Left { lobby, reason }: &Left) -> Result<(), PlayError> {
        self.tables.remove(&lobby);
        self.leaving.retain(|&left| left != lobby);
        if self.home == Some(lobby) {
            self.has_lost_home = true;
            if self.bot.rounds.is_some() {
                return Err(PlayError::Left { lobby, reason });
            }
        }
        Ok(())
    }

    /// Gives up its seats. One that can return keeps those in running rounds, to go on later.
    pub fn leave_all(&mut self) -> Vec<RequestId> {
        let keeps_rounds = self.bot.can_return() && !self.is_done();
        let is_kept =
            |table: &Table| table.running.is_some() && (keeps_rounds || self.is_elsewhere(table));
        let lobbies = self.tables.iter().filter(|(_, table)| !is_kept(table));
        let lobbies: Vec<LobbyCode> = lobbies.map(|(&lobby, _)| lobby).collect();
        lobbies.into_iter().map(|lobby| self.leave(lobby)).collect()
    }

    /// Whether a lobby is no part of this process's plan, so another may be playing there.
    pub(super) fn is_elsewhere(&self, table: &Table) -> bool {
        matches!(self.bot.plan, Plan::Join(_) | Plan::Host(_)) && table.origin != Origin::Home
    }
}
