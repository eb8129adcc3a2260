//! `hello`: who a connection is, and bringing it up to date.

use std::collections::BTreeSet;
use std::time::Duration;

use parlour_protocol::message::{Message, Welcome};
use parlour_protocol::request::{BotProfile, Hello};
use parlour_protocol::{Error, ErrorCode, PROTOCOL_VERSION, RequestId};
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::session::Session;
use crate::accounts::{self, SignedIn};
use crate::hub::{Arrival, Credentials, Dismissal, Frame, Hub, Instance, Mail};
use crate::limits::Limit;
use crate::lobby::Tie;
use crate::store::TokenId;

const MAX_ABOUT_CHARACTERS: usize = 200;
const MAX_VERSION_CHARACTERS: usize = 64;
const MAX_GAMES: usize = 32;
const MAX_INSTANCE_CHARACTERS: usize = 64;
/// How long the connection of a process that has just ended may take to close.
const RESTART_GRACE: Duration = Duration::from_secs(1);

impl Session {
    pub async fn hello(&mut self, hello: Hello, re: Option<RequestId>) -> Result<(), Error> {
        if let Some(player) = &self.player {
            let why = format!(
                "this connection is {} already; open another to be someone else",
                player.name
            );
            return Err(Error::new(ErrorCode::NotAllowed, why));
        }
        Hello::check_protocol(hello.protocol)?;
        hello.bot.as_ref().map_or(Ok(()), check_profile)?;
        let dismissals = self.hub.switchboard.dismissals();
        let signed_in = accounts::sign_in(&self.hub, &hello, self.door).await?;
        let visitor = Welcome::builder()
            .protocol(PROTOCOL_VERSION)
            .player(None)
            .token(None)
            .lobbies(Vec::new())
            .public_url(self.hub.config.public_url.clone())
            .build();
        let Some(SignedIn { account, token }) = signed_in else {
            self.has_said_hello = true;
            self.send(&Message::Welcome(visitor), re);
            self.hub.announcer.subscribe(&self.outbox);
            return Ok(());
        };

        let (Hub { store, switchboard, guard, .. }, connection, player) =
            (&*self.hub, self.connection, account.player.key);
        guard.check_room(
            Limit::ConnectionsPerPlayer,
            switchboard.connection_count(player),
            "close one first",
        )?;
        if let Some(instance) = hello.bot.as_ref().and_then(Instance::of) {
            let deadline = Instant::now() + RESTART_GRACE;
            while switchboard.has_rival(player, &instance) && Instant::now() < deadline {
                tokio::time::sleep(RESTART_GRACE / 50).await;
            }
        }
        let muted = store.muted_by(player).await?.iter().map(|muted| muted.key).collect();
        let hash = token.as_ref().map(accounts::hash);
        let credentials = Credentials {
            player: account.player.clone(),
            token: hash.as_ref().map(TokenId::of),
            is_muted: account.is_muted,
        };
        let arrival = Arrival { connection, credentials, bot: hello.bot.clone(), muted };
        let ties = switchboard.sign_in(arrival, |ties| {
            let joined = ties.iter().filter(|&(_, &tie)| tie != Tie::Invited);
            let lobbies = joined.map(|(&lobby, _)| lobby).collect();
            let mut welcome = visitor;
            (welcome.player, welcome.token, welcome.lobbies) =
                (Some(account.describe()), token, lobbies);
            welcome.operator = account.is_operator;
            Frame::new(&Message::Welcome(welcome), re)
        });
        let ties = ties.ok_or_else(|| {
            let why = format!(
                "another process is playing as {}, and both would answer the same steps; stop it, or choose another name. One that lost its network is dropped within a minute",
                account.player.name
            );
            Error::new(ErrorCode::NotAllowed, why)
        })?;
        self.version = hello.bot.as_ref().and_then(|bot| bot.version.clone());
        (self.token, self.is_muted) = (hash, account.is_muted);
        self.hub.matchmaker.greet(&self.hub, connection, player);
        self.hub.announcer.subscribe(&self.outbox);
        if let Some(cluster) = self.hub.cluster_for(&account.player) {
            cluster.note_arrival(
                &account.player,
                hello.bot,
                connection,
                ties.keys().copied().collect(),
            );
        }
        (self.player, self.has_said_hello) = (Some(account.player.clone()), true);
        tracing::Span::current().record("player", account.player.name.as_str());
        // A ban or a revocation since the account was read has not found this connection.
        if let Some(hash) = hash.filter(|_| switchboard.dismissals() != dismissals)
            && !matches!(store.account_with_token(&hash).await, Ok(Some((now, _))) if now.has_rights_of(&account))
        {
            Dismissal::Changed.send(&self.outbox);
            return Ok(());
        }

        // The next request's answer waits for these, so a client can tell when it has them all.
        let mut greetings = Vec::new();
        for &lobby in ties.keys().chain(&self.watched).collect::<BTreeSet<_>>() {
            let (done, greeted) = oneshot::channel();
            // A lobby that has just closed has said `left`.
            let _ = self.hub.send(lobby, Mail::Greet { connection, player, done }).await;
            greetings.push(greeted);
        }
        futures::future::join_all(greetings).await;
        Ok(())
    }
}

fn check_profile(profile: &BotProfile) -> Result<(), Error> {
    let characters = |text: &Option<String>| text.as_deref().map_or(0, |text| text.chars().count());
    for (field, size, most, unit) in [
        ("about", characters(&profile.about), MAX_ABOUT_CHARACTERS, "characters"),
        ("version", characters(&profile.version), MAX_VERSION_CHARACTERS, "characters"),
        ("instance", characters(&profile.instance), MAX_INSTANCE_CHARACTERS, "characters"),
        ("only_in", characters(&profile.only_in), MAX_INSTANCE_CHARACTERS, "characters"),
        ("games", profile.games.len(), MAX_GAMES, "entries"),
    ] {
        if size > most {
            let why = format!("`bot.{field}` has at most {most} {unit}, not {size}");
            return Err(Error::new(ErrorCode::BadMessage, why));
        }
    }
    Ok(())
}
