//! What one connection's requests mean, and where each goes.

use std::collections::HashSet;
use std::sync::Arc;

use parlour_protocol::message::{Bots, Done, Message};
use parlour_protocol::request::{Create, LobbyOptions, Request};
use parlour_protocol::{Error, ErrorCode, Game, LobbyCode, RequestId};

use super::nesting::read_request;
use super::throttle::Throttle;
use crate::accounts::{self, Door};
use crate::hub::{Frame, Hub, Mail, Outbox, Wish, open_lobby};
use crate::limits::Limit;
use crate::lobby::{Arrangement, Caller, Command, ConnectionId, MAX_INVITATIONS};
use crate::now::Now;
use crate::player::Player;
use crate::ratings::glicko::Glicko;
use crate::store::TokenHash;

pub(super) struct Session {
    pub hub: Arc<Hub>,
    pub outbox: Arc<Outbox>,
    pub connection: ConnectionId,
    pub door: Door,
    pub has_said_hello: bool,
    pub player: Option<Player>,
    pub token: Option<TokenHash>,
    /// By the operator.
    pub is_muted: bool,
    pub throttle: Throttle,
    /// What a bot says that it is.
    pub version: Option<String>,
    /// The lobbies to tell when this connection closes.
    pub watched: HashSet<LobbyCode>,
}

impl Session {
    pub fn new(hub: Arc<Hub>, outbox: Arc<Outbox>, door: Door) -> Self {
        let connection = hub.switchboard.connect(Arc::clone(&outbox));
        let watched = HashSet::new();
        Self {
            hub,
            outbox,
            connection,
            door,
            has_said_hello: false,
            player: None,
            token: None,
            is_muted: false,
            throttle: Throttle::default(),
            version: None,
            watched,
        }
    }

    pub async fn hear(&mut self, text: &str) {
        let arrived = Now::read();
        let (re, request) = read_request(text, &self.hub);
        let is_act = matches!(request, Ok(Request::Act(_)));
        let paid = if is_act {
            self.pay_for_idle_acts(arrived.instant)
        } else {
            self.pay(arrived.instant)
        };
        let result = match request {
            Ok(request) => {
                let lobby = request.lobby();
                let result = match paid {
                    Ok(()) => self.dispatch(request, re, arrived).await.inspect_err(|_| {
                        if is_act {
                            self.outbox.note_idle_act();
                        }
                    }),
                    refused => refused,
                };
                result.map_err(|error| lobby.into_iter().fold(error, Error::in_lobby))
            }
            Err(error) if error.code == ErrorCode::NotFound && !self.has_said_hello => {
                Err(error.lobby.into_iter().fold(hello_first(), Error::in_lobby))
            }
            Err(error) => Err(error),
        };
        if let Err(error) = result {
            self.refuse(error, re);
        }
    }

    pub fn refuse_binary(&mut self) {
        let error = Error::new(ErrorCode::BadMessage, "send JSON in text frames, not binary ones");
        let error = self.pay(Now::read().instant).err().unwrap_or(error);
        self.refuse(error, None);
    }

    fn refuse(&self, error: Error, re: Option<RequestId>) {
        self.hub.note_refusal(self.player.as_ref(), &error);
        self.send(&Message::Error(error), re);
    }

    pub fn send(&self, message: &Message, re: Option<RequestId>) {
        self.outbox.push(Frame::new(message, re));
    }

    pub fn send_ok(&self, re: Option<RequestId>) {
        if re.is_some() {
            self.send(&Message::Ok(Done::default()), re);
        }
    }

    /// Answers a request, or hands it to the lobby that will. Rare requests' futures are boxed,
    /// or every idle connection would hold room for them.
    async fn dispatch(
        &mut self,
        request: Request,
        re: Option<RequestId>,
        arrived: Now,
    ) -> Result<(), Error> {
        let caller = Caller { connection: self.connection, player: self.player.clone(), re };
        // A watch ends unsaid when its lobby closes.
        if matches!(request, Request::Watch(_)) {
            self.watched.retain(|&lobby| self.hub.has_lobby(lobby));
        }
        self.check_allowances(&request)?;
        let (lobby, command) = match request {
            Request::Hello(hello) => return Box::pin(self.hello(hello, re)).await,
            _ if !self.has_said_hello => return Err(hello_first()),
            Request::Ping(_) => {
                self.send_ok(re);
                return Ok(());
            }
            Request::List(list) => {
                list.game.map(Game::profile).transpose()?;
                self.hub.directory.list(&list, re, self.connection, &self.outbox);
                return Ok(());
            }
            Request::Bots(filter) => {
                filter.game.map(Game::profile).transpose()?;
                let bots = self
                    .hub
                    .switchboard
                    .bots(filter.game, self.hub.config.limits.of(Limit::BotsListed));
                self.send(&Message::Bots(Bots::new(bots)), re);
                return Ok(());
            }
            Request::ChatHistory(at) => {
                return Box::pin(self.send_chat_history(at.lobby, re)).await;
            }
            Request::Report(report) => {
                return Box::pin(self.report(caller.signed_in()?, report, re)).await;
            }
            Request::Create(create) => return Box::pin(self.create(create, caller)).await,
            Request::Queue(queue) => return Box::pin(self.queue(queue.game, &caller)).await,
            Request::Ladder(ladder) => return self.enter_ladder(ladder.game, &caller),
            Request::Unqueue(queue) => {
                let player = caller.signed_in()?;
                self.send_ok(re);
                self.hub.withdraw(player, Some(queue.game));
                return Ok(());
            }
            Request::Invite(invite) => {
                caller.signed_in()?;
                let guest = Box::pin(accounts::find(&self.hub.store, &invite.player)).await?;
                (invite.lobby, Command::Invite(guest.player))
            }
            Request::Configure(configure) => {
                caller.signed_in()?;
                let guests = Box::pin(self.guests(&configure.options)).await?;
                (configure.lobby, Command::Configure(Box::new(configure.options), guests))
            }
            Request::Act(act) => (act.lobby, Command::Act { step: act.step, action: act.action }),
            Request::Chat(say) => (say.lobby, Command::Chat(say.text)),
            Request::Unseat(unseat) => (unseat.lobby, Command::Unseat(unseat.seat)),
            Request::Join(at) => (at.lobby, Command::Join),
            Request::Watch(at) => (at.lobby, Command::Watch),
            Request::Decline(at) => (at.lobby, Command::Decline),
            Request::Start(at) => (at.lobby, Command::Start),
            Request::Leave(at) => (at.lobby, Command::Leave),
            Request::Resign(at) => (at.lobby, Command::Resign),
            Request::Rematch(at) => (at.lobby, Command::Rematch),
            Request::Ready(at) => (at.lobby, Command::Ready),
            Request::Unready(at) => (at.lobby, Command::Unready),
            other => {
                return Box::pin(self.manage_account(caller.signed_in()?.key, other, re)).await;
            }
        };
        let watches = command.watches();
        self.hub.send(lobby, Mail::Request { caller, command, arrived }).await?;
        match watches {
            Some(true) => _ = self.watched.insert(lobby),
            Some(false) => _ = self.watched.remove(&lobby),
            None => {}
        }
        Ok(())
    }

    async fn guests(&self, options: &LobbyOptions) -> Result<Vec<Player>, Error> {
        let names = options.invite.as_deref().unwrap_or_default();
        if names.len() > MAX_INVITATIONS {
            let why = format!("`invite` has at most {MAX_INVITATIONS} names, not {}", names.len());
            return Err(Error::new(ErrorCode::BadMessage, why));
        }
        accounts::find_all(&self.hub.store, names).await
    }

    async fn create(&self, create: Create, caller: Caller) -> Result<(), Error> {
        let host = caller.signed_in()?;
        let guests = self.guests(&create.options).await?;
        let arrangement =
            Arrangement::created(create.game, host, &create.options, guests, &mut rand::rng())?;
        open_lobby(&self.hub, arrangement, Some(caller)).await
    }

    async fn queue(&self, game: Game, caller: &Caller) -> Result<(), Error> {
        let player = caller.signed_in()?;
        game.profile()?;
        let ratings = self.hub.store.ratings(player.key).await?;
        let rating = ratings.iter().find(|rating| rating.game == game);
        // Under way before anyone can be matched with this player, so that `ok` comes first.
        self.send_ok(caller.re);
        let rating = rating.map_or(Glicko::new().rating, |rating| rating.rating);
        self.hub.wish(player, game, Wish::Queue { rating });
        Ok(())
    }

    fn enter_ladder(&self, game: Game, caller: &Caller) -> Result<(), Error> {
        let (player, Hub { ladders, config, .. }) = (caller.signed_in()?, &*self.hub);
        game.profile()?;
        let version = ladders.admit(&config.ladders, game, player, self.version.as_deref())?;
        self.send_ok(caller.re);
        self.hub.wish(player, game, Wish::Ladder { version });
        Ok(())
    }

    pub async fn end(self) {
        let Self { hub, connection, player, watched, .. } = self;
        hub.directory.unfollow(connection);
        let last_ties =
            hub.switchboard.disconnect(connection, player.as_ref().map(|player| player.key));
        // A lobby that has closed since needs no telling, so errors are dropped.
        if let (Some(ties), Some(player)) = (last_ties, player) {
            hub.withdraw(&player, None);
            for &lobby in ties.keys() {
                let _ = hub.router.send(lobby, Mail::Gone(player.key)).await;
            }
        }
        for lobby in watched {
            let _ = hub.send(lobby, Mail::Unwatch(connection)).await;
        }
    }
}

fn hello_first() -> Error {
    let why = r#"say hello first: {"type":"hello","protocol":1,"name":"…"}"#;
    Error::new(ErrorCode::HelloFirst, why)
}
