//! Accounts: claiming a name, coming back to it, and giving it up.

mod ending;
mod looks;
mod naming;
pub mod passwords;
mod sign_in;

use parlour_protocol::{Error, ErrorCode, PlayerId, PlayerName, Token};
use sha2::{Digest, Sha256};

pub use ending::{expel, expel_here, expire, finish_expulsions, read_names_again, recheck, retire};
pub use looks::{Looks, check_claimable};
pub use naming::{check_renamed, check_unreserved, name_taken, spread_rename};
pub use sign_in::{Door, SignedIn, check_join_key, entrant, sign_in};

use crate::player::Player;
use crate::store::{Account, Store, TokenHash};

const TOKEN_BYTES: usize = 32;

/// The player whose name or id someone typed, or whose name looks like that.
pub async fn find(store: &Store, typed: &str) -> Result<Account, Error> {
    // The id goes first, or someone could claim a name that folds to another's id.
    if let Ok(id) = typed.trim().parse()
        && let Some(account) = store.account_with_id(PlayerId(id)).await?
    {
        return Ok(account);
    }
    let found = match PlayerName::of_any_length(typed) {
        Ok(name) => store.account_like(&name).await?,
        Err(_) => None,
    };
    found.ok_or_else(|| {
        let name = &typed[..typed.floor_char_boundary(128)];
        Error::new(ErrorCode::NotFound, format!("no player is called {name:?}; check the spelling, and the `house-` before a house bot's name"))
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

pub fn new_token() -> Token {
    Token::new(hex::encode(rand::random::<[u8; TOKEN_BYTES]>()))
}

pub fn is_like_a_token(secret: &Token) -> bool {
    hex::decode(secret.reveal().trim()).is_ok_and(|bytes| bytes.len() == TOKEN_BYTES)
}

pub fn hash(token: &Token) -> TokenHash {
    Sha256::digest(token.reveal().trim()).into()
}
