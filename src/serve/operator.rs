//! The operator's commands.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use parlour_protocol::{LobbyCode, PlayerName};
use parlour_server::{Database, Imported, Operator, Secrets};

use super::Flags;
use crate::program::Usage;

/// They act on `--database`, whether or not a server is running on it.
#[derive(clap::Subcommand)]
pub enum Task {
    /// Shut a player out, resigning their running rounds
    Ban { name: PlayerName },
    /// Let a banned player back in
    Unban { name: PlayerName },
    /// Stop a player's chat
    Mute { name: PlayerName },
    /// Let a muted player chat again
    Unmute { name: PlayerName },
    /// Change a player's name, in all their rounds too
    Rename { name: PlayerName, to: PlayerName },
    /// Replace a player's password and tokens, and print the new ones
    Reset { name: PlayerName },
    /// Make a player, and print a password and a token
    Add { name: PlayerName },
    /// Close a lobby. Its running round counts for nothing
    End { lobby: LobbyCode },
    /// Copy the database to a new file, also while it is in use
    Backup { file: PathBuf },
    /// Put a backup in the database's place. Stop the server first
    Restore { file: PathBuf },
    /// Move a SQLite file into an empty postgres:// database. Stop its server first
    Import { file: PathBuf },
    /// Print every limit, as these flags would set it
    Limits,
}

pub async fn run(task: &Task, flags: &Flags) -> anyhow::Result<()> {
    let operator = || match flags.database()? {
        Database::Memory => {
            Err(Usage("that needs the server's file; name it with --database".into()))
        }
        database => Ok(Operator::new(database)),
    };
    let tell = |name, Secrets { password, token, .. }| {
        format!("name: {name}\npassword: {}\ntoken: {}", password.reveal(), token.reveal())
    };
    let done = match task {
        Task::Ban { name } => operator()?
            .set_banned(name.clone(), true)
            .await
            .map(|()| format!("{name} is banned"))?,
        Task::Unban { name } => operator()?
            .set_banned(name.clone(), false)
            .await
            .map(|()| format!("{name} may come back"))?,
        Task::Mute { name } => {
            operator()?.set_muted(name.clone(), true).await.map(|()| format!("{name} is muted"))?
        }
        Task::Unmute { name } => operator()?
            .set_muted(name.clone(), false)
            .await
            .map(|()| format!("{name} may chat again"))?,
        Task::Rename { name, to } => operator()?
            .rename(name.clone(), to.clone())
            .await
            .map(|()| format!("{name} is now {to}"))?,
        Task::Reset { name } => tell(name, operator()?.reset(name.clone()).await?),
        Task::Add { name } => tell(name, operator()?.add(name.clone()).await?),
        Task::End { lobby } => {
            operator()?.end(*lobby).await.map(|()| format!("{lobby} is closed"))?
        }
        Task::Backup { file } => {
            let failed = || format!("cannot copy {} to {}", flags.database_name(), file.display());
            operator()?.back_up(file).await.with_context(failed)?;
            format!("wrote {}", file.display())
        }
        Task::Restore { file } => {
            let failed =
                || format!("cannot restore {} as {}", file.display(), flags.database_name());
            let aside = operator()?.restore(file).await.with_context(failed)?;
            let aside =
                aside.map(|old| format!("; the database from before is now {}", old.display()));
            format!("restored {}{}", file.display(), aside.unwrap_or_default())
        }
        Task::Import { file } => {
            let failed =
                || format!("cannot move {} into {}", file.display(), flags.database_name());
            let Imported { players, rounds, lobbies, .. } =
                operator()?.import(file).await.with_context(failed)?;
            format!("moved {players} players, {rounds} rounds and {lobbies} open lobbies")
        }
        Task::Limits => flags
            .limits()?
            .iter()
            .map(|(name, most)| format!("{name}={most}"))
            .collect::<Vec<_>>()
            .join("\n"),
    };
    Ok(writeln!(io::stdout(), "{done}")?)
}
