//! Who a `hello` is.

use parlour_protocol::request::Hello;
use parlour_protocol::{Error, ErrorCode, PlayerName, Token};

use super::looks::{HOUSE_PREFIX, check_claimable};
use super::{check_unreserved, find, hash, new_token, passwords};
use crate::hub::{Dismissal, Hub};
use crate::limits::{Limit, Origin};
use crate::now::Now;
use crate::player::Kind;
use crate::store::{Account, Change, NewPlayer, Store, StoreError, TokenId};

/// A token's use is written down only this often, so that coming back is seldom a write.
const USE_NOTED_MS: u64 = 60 * 60 * 1000;

/// How a connection came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    Network(Option<Origin>),
    /// From the server's own program, which needs no token.
    House,
    /// The same, for an entrant of the contest that the program runs.
    Entrant,
}

impl Door {
    pub fn origin(self) -> Option<Origin> {
        if let Self::Network(origin) = self { origin } else { None }
    }
}

pub struct SignedIn {
    pub account: Account,
    pub token: Option<Token>,
}

/// Finds or makes the player that a `hello` asks to be: none for a visitor.
pub async fn sign_in(hub: &Hub, hello: &Hello, door: Door) -> Result<Option<SignedIn>, Error> {
    let (store, kind) = (&hub.store, if hello.bot.is_some() { Kind::Bot } else { Kind::Person });
    if let (Door::Network(origin), None, None) = (door, &hello.token, &hello.password) {
        check_join_key(hub, hello.join_key.as_ref(), origin)?;
    }
    let mut signed_in = match (&hello.token, &hello.password, &hello.name) {
        (Some(token), _, _) => come_back(store, token.clone()).await?,
        (None, Some(password), name) => {
            by_password(hub, name.as_deref().unwrap_or_default(), password, door.origin()).await?
        }
        (None, None, Some(name)) => {
            let name = match door {
                Door::Entrant => PlayerName::of_any_length(name),
                Door::Network(_) | Door::House => name.parse(),
            };
            let name = name.map_err(|why| Error::new(ErrorCode::BadMessage, format!("{why}")))?;
            match door {
                Door::Network(origin) => claim(hub, name, kind, origin).await?,
                Door::Entrant => {
                    SignedIn { account: find(store, name.as_str()).await?, token: None }
                }
                Door::House => enter_house(store, name).await?,
            }
        }
        (None, None, None) => return Ok(None),
    };
    let account = &mut signed_in.account;
    if let Some(notice) = account.ban_notice() {
        return Err(Error::new(ErrorCode::NotAllowed, notice));
    }
    if kind == Kind::Bot && !account.player.is_bot() {
        store.change([Change::MarkAsBot(account.player.key)]).await?;
        account.player.kind = kind;
    }
    Ok(Some(signed_in))
}

pub fn check_join_key(
    hub: &Hub,
    given: Option<&Token>,
    origin: Option<Origin>,
) -> Result<(), Error> {
    let Some(key) = &hub.config.join_key else { return Ok(()) };
    let Some(given) = given else {
        return Err(Error::new(
            ErrorCode::KeyNeeded,
            "this server needs a join key; ask whoever runs it",
        ));
    };
    // Comparing hashes takes a time that says nothing of the key.
    let is_right = hash(given) == hash(key);
    hub.guard.spend_from(u32::from(!is_right), Limit::TriesPerAddressHour, origin)?;
    is_right.then_some(()).ok_or_else(|| {
        Error::new(ErrorCode::KeyNeeded, "that is not this server's join key; ask whoever runs it")
    })
}

async fn come_back(store: &Store, token: Token) -> Result<SignedIn, Error> {
    let (account, used_ms) = store.account_with_token(&hash(&token)).await?.ok_or_else(|| {
        let why = "this server does not know that token; say hello with a name alone to get one";
        Error::new(ErrorCode::BadCredentials, why)
    })?;
    if Now::read().unix_ms.saturating_sub(used_ms) > USE_NOTED_MS {
        // A full disk keeps nobody from their seat.
        let _ = store
            .change([Change::TokenUsed(hash(&token)), Change::Seen(vec![account.player.key])])
            .await;
    }
    Ok(SignedIn { account, token: Some(token) })
}

async fn by_password(
    hub: &Hub,
    name: &str,
    password: &Token,
    origin: Option<Origin>,
) -> Result<SignedIn, Error> {
    let no_match = || {
        Error::new(
            ErrorCode::BadCredentials,
            "that name and password match no player; check both, or ask whoever runs this server for a reset",
        )
    };
    let account = find(&hub.store, name).await;
    let account = account
        .map_err(|error| if error.code == ErrorCode::NotFound { no_match() } else { error })?;
    let is_right = passwords::is_right(hub, &account, password, origin).await?;
    let password = account.password.filter(|_| is_right).ok_or_else(no_match)?;
    let (token, most) = (new_token(), hub.config.limits.of(Limit::TokensPerPlayer));
    let (player, before) = (account.player.key, hub.store.tokens(account.player.key).await?);
    hub.store.change([Change::AddToken { player, token: hash(&token), password, most }]).await?;
    let kept = hub.store.tokens(player).await?;
    for dropped in before.iter().filter(|old| kept.iter().all(|token| token.hash != old.hash)) {
        hub.dismiss(player, Some(TokenId::of(&dropped.hash)), Dismissal::Superseded);
    }
    come_back(&hub.store, token).await
}

async fn claim(
    hub: &Hub,
    name: PlayerName,
    kind: Kind,
    origin: Option<Origin>,
) -> Result<SignedIn, Error> {
    let taken = |holder: &PlayerName| {
        let how = if holder.folded() == name.folded() {
            "is taken"
        } else {
            "looks like one that is taken"
        };
        let why = format!("the name {:?} {how}; choose another, or send its token", name.as_str());
        Error::new(ErrorCode::NameTaken, why)
    };
    check_claimable(&name)?;
    if let Some(holder) = hub.store.account_like(&name).await? {
        return Err(taken(&holder.player.name));
    }
    check_unreserved(&hub.config, &name)?;
    if !hub.config.takes_sign_ups {
        return Err(Error::new(
            ErrorCode::NotAllowed,
            "this server takes no new names; ask whoever runs it for one",
        ));
    }
    let of_address = origin.map(|_| (Limit::NamesPerAddressDay, origin, None));
    hub.guard.spend(1, of_address.into_iter().chain([(Limit::NamesPerDay, None, None)]))?;
    let token = new_token();
    hub.store
        .change([Change::Add(NewPlayer { name: name.clone(), kind, token: Some(hash(&token)) })])
        .await?;
    // Of several who claim a name at once, only the first gets its token stored.
    let claimed = hub.store.account_with_token(&hash(&token)).await?;
    let (account, _) = claimed.ok_or_else(|| taken(&name))?;
    tracing::debug!(player = name.as_str(), "a name is claimed");
    Ok(SignedIn { account, token: Some(token) })
}

async fn enter_house(store: &Store, name: PlayerName) -> Result<SignedIn, Error> {
    if !name.folded().starts_with(HOUSE_PREFIX) {
        let why = format!("a house bot's name starts with {HOUSE_PREFIX:?}");
        return Err(Error::new(ErrorCode::NotAllowed, why));
    }
    if store.account_named(&name).await?.is_none() {
        let new = NewPlayer { name: name.clone(), kind: Kind::House, token: None };
        store.change([Change::Add(new)]).await?;
    }
    let account = store.account_named(&name).await?.filter(|one| one.player.kind == Kind::House);
    account.map(|account| SignedIn { account, token: None }).ok_or_else(|| {
        let why = format!(
            "the name {:?}, or one that looks like it, is someone else's in this database; free it with `parlour-server rename`, or start with --no-house-bots",
            name.as_str()
        );
        Error::new(ErrorCode::NameTaken, why)
    })
}

/// The player for a contest's entrant, which is made if it is missing. None if the name belongs to
/// someone who came through a server.
pub async fn entrant(store: &Store, name: PlayerName) -> Result<Option<Account>, StoreError> {
    if store.account_named(&name).await?.is_none() {
        let new = NewPlayer { name: name.clone(), kind: Kind::Bot, token: None };
        store.change([Change::Add(new), Change::AddLookAlike(name.clone())]).await?;
    }
    let Some(account) = store.account_named(&name).await? else { return Ok(None) };
    let has_signed_up = !store.tokens(account.player.key).await?.is_empty();
    Ok((account.player.kind == Kind::Bot && !has_signed_up).then_some(account))
}
