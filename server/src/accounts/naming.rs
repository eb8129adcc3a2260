//! Changing a name, and the names that are kept for someone.

use parlour_protocol::{Error, ErrorCode, PlayerName};

use super::{Looks, read_names_again};
use crate::Config;
use crate::cluster::Note;
use crate::hub::{Dismissal, Hub};
use crate::player::PlayerKey;
use crate::store::Store;

pub fn name_taken(name: &PlayerName) -> Error {
    Error::new(
        ErrorCode::NameTaken,
        format!("the name {:?} is taken, or looks like one that is; choose another", name.as_str()),
    )
}

/// A ladder admits its entrants by name, so only the operator gives those names out.
pub fn check_unreserved(config: &Config, name: &PlayerName) -> Result<(), Error> {
    let looks = Looks::of(name);
    if !config.ladders.admitted.iter().flatten().any(|kept| Looks::of(kept).is_like(&looks)) {
        return Ok(());
    }
    let why = format!(
        "the name {:?} is reserved for a ladder's entrant; if it is yours, ask whoever runs this server for its token",
        name.as_str()
    );
    Err(Error::new(ErrorCode::NotAllowed, why))
}

/// The store ignores a change to a name that is taken.
pub async fn check_renamed(
    store: &Store,
    player: PlayerKey,
    name: &PlayerName,
) -> Result<(), Error> {
    let is_renamed = store.account(player).await?.player.name == *name;
    is_renamed.then_some(()).ok_or_else(|| name_taken(name))
}

/// Has the player's connections come back under the new name, and every lobby show it.
pub async fn spread_rename(hub: &Hub, player: PlayerKey) -> Result<(), Error> {
    hub.dismiss(player, None, Dismissal::Changed);
    hub.tell_other_nodes(Note::Renamed(vec![player]));
    read_names_again(hub, &[player]).await
}
