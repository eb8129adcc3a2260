//! Saying `hello`: with a token if the server knows one, and otherwise by claiming the name.

use std::time::Duration;

use parlour_protocol::message::{Message, Welcome};
use parlour_protocol::request::{BotProfile, Request};
use parlour_protocol::{Error, ErrorCode, PlayerName, Token};

use super::link::{Broken, Link, PATIENCE};
use super::tokens::TokenFile;
use super::{Bot, Endpoint, Interruption, Plan, PlayError};

/// How long another process that has just claimed the name may take to store its token.
const CLAIM_RACE: Duration = Duration::from_millis(500);

pub(super) struct Identity<'a> {
    bot: &'a Bot,
    /// As the server has it, once the server has said.
    name: Option<PlayerName>,
    token: Option<Token>,
    has_been_welcomed: bool,
    occupied: Option<std::fs::File>,
}

impl<'a> Identity<'a> {
    pub fn new(bot: &'a Bot) -> Self {
        let (name, token) = (bot.name.clone(), bot.token.clone());
        Self { bot, name, token, has_been_welcomed: false, occupied: None }
    }

    pub async fn sign_in(&mut self, link: &mut Link) -> Result<Welcome, Interruption> {
        let welcome = match self.try_tokens(link, self.token.clone()).await? {
            Some(welcome) => welcome,
            None if self.token.is_some() && !self.has_been_welcomed => {
                return Err(PlayError::UnknownToken.into());
            }
            None => self.enter_by_name(link).await?,
        };
        self.name = welcome.player.as_ref().map(|player| player.name.clone());
        self.token = welcome.token.clone();
        if !std::mem::replace(&mut self.has_been_welcomed, true) {
            self.occupied = self.occupy_name();
        }
        Ok(welcome)
    }

    /// Processes may share a name, but unless each keeps to a lobby, both answer the same steps.
    fn occupy_name(&self) -> Option<std::fs::File> {
        let Endpoint::Network(server) = &self.bot.server else { return None };
        let keeps_to_a_lobby = matches!(self.bot.plan, Plan::Join(_) | Plan::Host(_));
        let name = self.bot.name.as_ref().filter(|_| !keeps_to_a_lobby)?;
        let occupied = TokenFile::of(server, name).ok()?.occupy().ok()?;
        if occupied.is_none() {
            tracing::warn!(
                "another process is playing as {name}, and their moves will mix; stop it, or choose another name"
            );
        }
        occupied
    }

    async fn enter_by_name(&self, link: &mut Link) -> Result<Welcome, Interruption> {
        let (Some(name), Endpoint::Network(server), true) =
            (&self.name, &self.bot.server, self.bot.can_return())
        else {
            return self.enter_unstored(link).await;
        };
        let file = TokenFile::of(server, name)?;
        if let Some(welcome) = self.try_tokens(link, file.read()?).await? {
            return Ok(welcome);
        }
        let prepared = file.prepare()?;
        match self.hello(link, Some(name.to_string()), None).await? {
            Ok(welcome) => {
                welcome.token.as_ref().map_or(Ok(()), |token| file.add(prepared, token))?;
                Ok(welcome)
            }
            Err(refusal) if refusal.code == ErrorCode::NameTaken => {
                tokio::time::sleep(CLAIM_RACE).await;
                self.try_tokens(link, file.read()?).await?.ok_or_else(|| refused(refusal))
            }
            Err(refusal) => Err(refused(refusal)),
        }
    }

    /// Under a name that lasts as long as the process, or one that needs no token.
    async fn enter_unstored(&self, link: &mut Link) -> Result<Welcome, Interruption> {
        let mut name = self.name.as_ref().map(PlayerName::to_string);
        let mut tries_left = if self.bot.name.is_some() { 0 } else { 5 };
        loop {
            let made_up = || format!("{}-{:06x}", self.bot.name_stem, rand::random::<u32>() >> 8);
            match self.hello(link, Some(name.take().unwrap_or_else(made_up)), None).await? {
                Err(refusal) if refusal.code == ErrorCode::NameTaken && tries_left > 0 => {
                    tries_left -= 1
                }
                answer => return answer.map_err(refused),
            }
        }
    }

    async fn try_tokens(
        &self,
        link: &mut Link,
        tokens: impl IntoIterator<Item = Token>,
    ) -> Result<Option<Welcome>, Interruption> {
        for token in tokens {
            match self.hello(link, None, Some(token)).await? {
                Err(refusal) if refusal.code == ErrorCode::BadCredentials => {}
                answer => return answer.map(Some).map_err(refused),
            }
        }
        Ok(None)
    }

    async fn hello(
        &self,
        link: &mut Link,
        name: Option<String>,
        token: Option<Token>,
    ) -> Result<Result<Welcome, Error>, Broken> {
        let mut profile = BotProfile::default();
        (profile.games, profile.version) = (self.bot.strategy.games(), self.bot.version.clone());
        (profile.max_concurrent, profile.about) = (self.bot.max_concurrent, self.bot.about.clone());
        let mut hello = self.bot.server.hello();
        (hello.name, hello.token, hello.bot) =
            (name, token, (!self.bot.is_person).then_some(profile));
        link.send([Request::Hello(hello).to_json(None)]).await?;
        let answer = async {
            loop {
                match link.receive().await?.1 {
                    Message::Welcome(welcome) => return Ok(Ok(welcome)),
                    Message::Error(refusal) => return Ok(Err(refusal)),
                    _ => {}
                }
            }
        };
        tokio::time::timeout(PATIENCE, answer).await?
    }
}

fn refused(refusal: Error) -> Interruption {
    match refusal.code {
        ErrorCode::Unavailable | ErrorCode::RateLimited => Broken(refusal.message).into(),
        _ => PlayError::Refused(refusal).into(),
    }
}
