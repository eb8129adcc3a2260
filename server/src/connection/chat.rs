//! Reading a lobby's chat, and reporting a player to the operator.

use parlour_protocol::message::{ChatHistory, Message};
use parlour_protocol::request::Report;
use parlour_protocol::{Error, ErrorCode, LobbyCode, RequestId};

use super::session::Session;
use crate::accounts;
use crate::limits::Limit;
use crate::player::Player;
use crate::store::NewReport;

const MAX_REASON_CHARACTERS: usize = 500;

impl Session {
    pub async fn send_chat_history(
        &self,
        lobby: LobbyCode,
        re: Option<RequestId>,
    ) -> Result<(), Error> {
        let store = &self.hub.store;
        // A lobby that is on its way to another node is in the store alone.
        if !self.hub.has_lobby(lobby) && store.these_lobbies(&[lobby]).await?.is_empty() {
            return Err(self.hub.router.no_lobby(lobby));
        }
        let mut lines = store.chat(lobby).await?;
        if let Some(me) = self.player.as_ref().filter(|_| !lines.is_empty()) {
            let muted = store.muted_by(me.key).await?;
            lines.retain(|line| muted.iter().all(|one| one.key != line.from.key));
        }
        let history = ChatHistory::new(lobby, lines.into_iter().map(Into::into).collect());
        self.send(&Message::ChatHistory(history), re);
        Ok(())
    }

    pub async fn report(
        &self,
        me: &Player,
        report: Report,
        re: Option<RequestId>,
    ) -> Result<(), Error> {
        let reason = report.reason.trim().to_owned();
        let length = reason.chars().count();
        if !(1..=MAX_REASON_CHARACTERS).contains(&length) {
            let why = format!(
                "a report's reason has 1 to {MAX_REASON_CHARACTERS} characters, not {length}"
            );
            return Err(Error::new(ErrorCode::BadMessage, why));
        }
        let player = accounts::find(&self.hub.store, &report.player).await?.player.key;
        if player == me.key {
            return Err(Error::new(
                ErrorCode::NotAllowed,
                "that is your own name; name another player",
            ));
        }
        let of_address =
            self.door.origin().map(|origin| (Limit::ReportsPerAddressDay, Some(origin), None));
        let of_player = (Limit::ReportsPerPlayerDay, None, Some(me.key));
        self.hub.guard.spend(1, of_address.into_iter().chain([of_player]))?;
        let report = NewReport { reporter: me.key, player, lobby: report.lobby, reason };
        self.hub.store.add_report(report).await?;
        tracing::info!("a player is reported; `parlour-server reports` shows why");
        self.send_ok(re);
        Ok(())
    }
}
