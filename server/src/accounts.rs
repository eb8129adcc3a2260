//! Claiming a name, and coming back to it.

use parlour_protocol::request::Hello;
use parlour_protocol::{Error, ErrorCode, PlayerId, PlayerName, Token};
use sha2::{Digest, Sha256};

use crate::now::Now;
use crate::player::{Kind, Player};
use crate::store::{Account, NewPlayer, Store, TokenHash};

/// Names that start like this are kept for house bots.
const HOUSE_PREFIX: &str = "house-";

/// How a connection came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    Network,
    /// From the server's own program, which needs no token.
    House,
    /// The same, for an entrant of the contest that the program runs.
    Entrant,
}

pub struct SignedIn {
    pub account: Account,
    pub token: Option<Token>,
}

/// Finds or makes the player that a `hello` asks to be: none for a visitor.
pub async fn sign_in(store: &Store, hello: &Hello, door: Door) -> Result<Option<SignedIn>, Error> {
    let kind = if hello.bot.is_some() { Kind::Bot } else { Kind::Person };
    let signed_in = match (&hello.token, &hello.password, &hello.name) {
        (Some(token), _, _) => come_back(store, token, kind).await?,
        (None, Some(_), _) => {
            let why = "that name and password match no player; send the player's token instead";
            return Err(Error::new(ErrorCode::BadCredentials, why));
        }
        (None, None, Some(name)) => {
            let name =
                name.parse().map_err(|why| Error::new(ErrorCode::BadMessage, format!("{why}")))?;
            match door {
                Door::Network => claim(store, name, kind).await?,
                Door::Entrant => SignedIn { account: entrant(store, name).await?, token: None },
                Door::House => enter_house(store, name).await?,
            }
        }
        (None, None, None) => return Ok(None),
    };
    Ok(Some(signed_in))
}

/// The player whose name someone typed.
pub async fn find(store: &Store, typed: &str) -> Result<Account, Error> {
    let found = match typed.parse() {
        Ok(name) => store.account_named(&name).await?,
        Err(_) => None,
    };
    found.ok_or_else(|| {
        let name = &typed[..typed.floor_char_boundary(128)];
        Error::new(ErrorCode::NotFound, format!("no player is called {name:?}"))
    })
}

/// The players whose names someone typed, each once.
pub async fn find_all(store: &Store, typed: &[String]) -> Result<Vec<Player>, Error> {
    let mut players = Vec::new();
    for name in typed {
        let player = find(store, name).await?.player;
        if !players.contains(&player) {
            players.push(player);
        }
    }
    Ok(players)
}

fn hash(token: &Token) -> TokenHash {
    Sha256::digest(token.reveal().trim()).into()
}

async fn come_back(store: &Store, token: &Token, kind: Kind) -> Result<SignedIn, Error> {
    let mut account = store.account_with_token(&hash(token)).await?.ok_or_else(|| {
        let why = "this server does not know that token; say hello with a name alone to get one";
        Error::new(ErrorCode::BadCredentials, why)
    })?;
    if kind == Kind::Bot && !account.player.is_bot() {
        store.mark_as_bot(account.player.key).await?;
        account.player.kind = kind;
    }
    Ok(SignedIn { account, token: Some(token.clone()) })
}

fn new_player(name: PlayerName, kind: Kind, token_hash: Option<TokenHash>) -> NewPlayer {
    let created_ms = Now::read().unix_ms;
    NewPlayer {
        id: PlayerId::new(created_ms, &mut rand::rng()),
        name,
        kind,
        created_ms,
        token_hash,
    }
}

async fn claim(store: &Store, name: PlayerName, kind: Kind) -> Result<SignedIn, Error> {
    if name.folded().starts_with(HOUSE_PREFIX) {
        let why = format!("names that start with {HOUSE_PREFIX:?} belong to the server's own bots");
        return Err(Error::new(ErrorCode::NameTaken, why));
    }
    let token = Token::new(hex::encode(rand::random::<[u8; 32]>()));
    store.add_player(new_player(name.clone(), kind, Some(hash(&token)))).await?;
    // Of several who claim a name at once, only the first gets its token stored.
    let account = store.account_with_token(&hash(&token)).await?.ok_or_else(|| {
        let why =
            format!("the name {:?} is taken; choose another, or send its token", name.as_str());
        Error::new(ErrorCode::NameTaken, why)
    })?;
    Ok(SignedIn { account, token: Some(token) })
}

async fn enter_house(store: &Store, name: PlayerName) -> Result<SignedIn, Error> {
    if !name.folded().starts_with(HOUSE_PREFIX) {
        let why = format!("a house bot's name starts with {HOUSE_PREFIX:?}");
        return Err(Error::new(ErrorCode::NotAllowed, why));
    }
    store.add_player(new_player(name.clone(), Kind::House, None)).await?;
    Ok(SignedIn { account: find(store, name.as_str()).await?, token: None })
}

/// The player for a contest's entrant, which is made if it is missing.
pub async fn entrant(store: &Store, name: PlayerName) -> Result<Account, Error> {
    store.add_player(new_player(name.clone(), Kind::Bot, None)).await?;
    let account = find(store, name.as_str()).await?;
    if account.player.kind != Kind::Bot {
        let why = format!("the name {:?} belongs to someone else in this database", name.as_str());
        return Err(Error::new(ErrorCode::NameTaken, why));
    }
    Ok(account)
}
