//! A player's requests about their own account.

use std::sync::Arc;

use parlour_protocol::message::{self, Message, TokenRecord};
use parlour_protocol::request::{Request, SetPassword};
use parlour_protocol::{Error, ErrorCode, PlayerName, RequestId, Token};

use super::session::Session;
use crate::accounts::{self, passwords};
use crate::cluster::Note;
use crate::hub::Dismissal;
use crate::limits::Limit;
use crate::player::{ANONYMOUS, PlayerKey};
use crate::store::{Change, TokenId};

impl Session {
    pub async fn manage_account(
        &self,
        me: PlayerKey,
        request: Request,
        re: Option<RequestId>,
    ) -> Result<(), Error> {
        match request {
            Request::Account(_) => {
                self.send(&Message::Account(self.describe_account(me).await?), re)
            }
            Request::SetPassword(change) => {
                self.set_password(me, change).await.map(|()| self.send_ok(re))?
            }
            Request::Mute(other) => {
                self.mute(me, &other.player, true).await.map(|()| self.send_ok(re))?
            }
            Request::Unmute(other) => {
                self.mute(me, &other.player, false).await.map(|()| self.send_ok(re))?
            }
            Request::Rename(rename) => self.rename(me, &rename.name, re).await?,
            Request::Revoke(revoke) => self.revoke(me, &revoke.token_id, re).await?,
            Request::DeleteAccount(delete) => self.delete_account(me, delete.current, re).await?,
            _ => {
                return Err(Error::new(
                    ErrorCode::BadMessage,
                    "this server does not take that request; /api/schema lists those that it does",
                ));
            }
        }
        Ok(())
    }

    async fn describe_account(&self, me: PlayerKey) -> Result<message::Account, Error> {
        let store = &self.hub.store;
        let tokens = store.tokens(me).await?.into_iter().map(|token| {
            TokenRecord::builder()
                .token_id(TokenId::of(&token.hash).text())
                .created_ms(token.created_ms)
                .used_ms(token.used_ms)
                .current(self.token == Some(token.hash))
                .build()
        });
        Ok(message::Account::new(
            store.account(me).await?.password.is_some(),
            tokens.collect(),
            store.muted_by(me).await?.into_iter().map(|player| player.name).collect(),
        ))
    }

    /// A ban or a reset that comes first must not be undone by a request that was on its way.
    async fn change(&self, change: Change) -> Result<(), Error> {
        let token = self.token.ok_or_else(|| {
            Error::new(
                ErrorCode::NotAllowed,
                "this player has no account of its own; say hello with a name of your own",
            )
        })?;
        Ok(self.hub.store.change([Change::Asked(token, Box::new(change))]).await?)
    }

    /// A token that was left on a shared computer must not be enough to take the account.
    async fn confirm(&self, me: PlayerKey, current: Option<Token>) -> Result<(), Error> {
        let account = self.hub.store.account(me).await?;
        let why = match (&account.password, current) {
            (None, _) => return Ok(()),
            (Some(_), None) => "this account has a password; send it as `current`",
            (Some(_), Some(current)) => {
                match passwords::is_right(&self.hub, &account, &current, self.door.origin()).await?
                {
                    true => return Ok(()),
                    false => {
                        "that is not the current password; try again, or ask whoever runs this server for a reset"
                    }
                }
            }
        };
        Err(Error::new(ErrorCode::BadCredentials, why))
    }

    async fn set_password(
        &self,
        me: PlayerKey,
        SetPassword { password, current, .. }: SetPassword,
    ) -> Result<(), Error> {
        self.confirm(me, current).await?;
        let hash = passwords::hash(&self.hub, password, self.door.origin()).await?;
        self.change(Change::SetPassword(me, hash)).await?;
        tracing::info!("a password is set");
        Ok(())
    }

    async fn rename(&self, me: PlayerKey, typed: &str, re: Option<RequestId>) -> Result<(), Error> {
        let hub = &*self.hub;
        let name: PlayerName =
            typed.parse().map_err(|why| Error::new(ErrorCode::BadMessage, format!("{why}")))?;
        // A name is shown to others as chat is, and where sign-ups are closed the operator chose it.
        if self.is_muted || !hub.config.takes_sign_ups {
            let why = "only whoever runs this server can change your name; ask them";
            return Err(Error::new(ErrorCode::NotAllowed, why));
        }
        accounts::check_claimable(&name)?;
        match hub.store.account_like(&name).await? {
            Some(holder) if holder.player.key != me => return Err(accounts::name_taken(&name)),
            Some(_) => {}
            None => accounts::check_unreserved(&hub.config, &name)?,
        }
        let of_address =
            self.door.origin().map(|origin| (Limit::NamesPerAddressDay, Some(origin), None));
        hub.guard.spend(
            1,
            of_address.into_iter().chain([(Limit::RenamesPerPlayerDay, None, Some(me))]),
        )?;
        self.change(Change::Rename(me, name.clone())).await?;
        accounts::check_renamed(&hub.store, me, &name).await?;
        self.send_ok(re);
        // A failure has been logged, and the lobbies read the name when they are next loaded.
        let _ = accounts::spread_rename(hub, me).await;
        Ok(())
    }

    async fn mute(&self, me: PlayerKey, name: &str, is_muted: bool) -> Result<(), Error> {
        let (store, guard) = (&self.hub.store, &self.hub.guard);
        let other = accounts::find(store, name).await?.player.key;
        if other == me {
            return Err(Error::new(
                ErrorCode::NotAllowed,
                "that is your own name; name another player",
            ));
        }
        if is_muted {
            let others =
                store.muted_by(me).await?.iter().filter(|muted| muted.key != other).count();
            guard.check_room(Limit::MutesPerPlayer, others, "unmute one first")?;
        }
        store.change([Change::Mute { player: me, other, is_muted }]).await?;
        let muted: Vec<_> = store.muted_by(me).await?.iter().map(|muted| muted.key).collect();
        self.hub.switchboard.set_muted(me, muted.clone());
        self.hub.tell_other_nodes(Note::Muted(me, muted));
        Ok(())
    }

    async fn revoke(&self, me: PlayerKey, id: &str, re: Option<RequestId>) -> Result<(), Error> {
        let store = &self.hub.store;
        let tokens = store.tokens(me).await?;
        let token = tokens
            .iter()
            .find(|token| TokenId::of(&token.hash).text().eq_ignore_ascii_case(id.trim()));
        let token = token.ok_or_else(|| {
            Error::new(ErrorCode::NotFound, "you have no such token; `account` lists them")
        })?;
        if tokens.len() == 1 && store.account(me).await?.password.is_none() {
            let why = "that token is the only way into this account; set a password first, or delete the account";
            return Err(Error::new(ErrorCode::NotAllowed, why));
        }
        self.change(Change::Revoke(token.hash)).await?;
        self.send_ok(re);
        self.hub.dismiss(me, Some(TokenId::of(&token.hash)), Dismissal::Revoked);
        Ok(())
    }

    async fn delete_account(
        &self,
        me: PlayerKey,
        current: Option<Token>,
        re: Option<RequestId>,
    ) -> Result<(), Error> {
        self.confirm(me, current).await?;
        self.change(Change::Retire(me)).await?;
        if self.hub.store.account(me).await?.player.name.as_str() != ANONYMOUS {
            return Err(Error::new(
                ErrorCode::BadCredentials,
                "your token no longer works; sign in again",
            ));
        }
        tracing::info!("an account is deleted");
        self.send_ok(re);
        // It waits for this connection to end, so it needs a task of its own.
        let hub = Arc::clone(&self.hub);
        self.hub.tasks.spawn(async move { accounts::retire(&hub, &[me]).await });
        Ok(())
    }
}
