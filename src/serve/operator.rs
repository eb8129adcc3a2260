//! The operator's commands.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use parlour_protocol::{LobbyCode, PlayerName};
use parlour_server::{Database, Imported, Operator, Secrets};

use super::Flags;
use crate::completions;
use crate::program::{self, Usage};

macro_rules! example {
    ($arguments:literal) => {
        concat!("Example:\n  parlour-server ", $arguments)
    };
}

/// They act on `--database`, whether or not a server is running on it.
#[derive(clap::Subcommand)]
pub enum Task {
    /// Shut a player out, resigning their running rounds
    #[command(after_help = example!(r#"ban "Rude Otter""#))]
    Ban {
        /// The player, in any case
        name: PlayerName,
    },
    /// Let a banned player back in
    #[command(after_help = example!(r#"unban "Rude Otter""#))]
    Unban {
        /// The player, in any case
        name: PlayerName,
    },
    /// Stop a player's chat
    #[command(after_help = example!("mute otter"))]
    Mute {
        /// The player, in any case
        name: PlayerName,
    },
    /// Let a muted player chat again
    #[command(after_help = example!("unmute otter"))]
    Unmute {
        /// The player, in any case
        name: PlayerName,
    },
    /// Change a player's name, in all their rounds too
    #[command(after_help = example!(r#"rename "Rude Otter" otter"#))]
    Rename {
        /// The player, in any case
        name: PlayerName,
        /// A name that is free
        to: PlayerName,
    },
    /// Replace a player's password and tokens, and print the new ones
    #[command(after_help = example!("reset otter"))]
    Reset {
        /// The player, in any case
        name: PlayerName,
    },
    /// Make a player, and print a password and a token
    #[command(after_help = example!("add heron"))]
    Add {
        /// A name that is free
        name: PlayerName,
    },
    /// Close a lobby. Its running round counts for nothing
    #[command(after_help = example!("end K7M2QX4D"))]
    End {
        /// Its code
        lobby: LobbyCode,
    },
    /// Copy the database to a new file, also while it is in use
    #[command(after_help = example!("--database club.db backup friday.db"))]
    Backup {
        /// The copy, which must not exist yet
        file: PathBuf,
    },
    /// Put a backup in the database's place. Stop the server first
    #[command(after_help = example!("--database club.db restore friday.db"))]
    Restore {
        /// What `backup` wrote
        file: PathBuf,
    },
    /// Move a SQLite file into an empty postgres:// database. Stop its server first
    #[command(after_help = example!("--database postgres://parlour@localhost/parlour import parlour.db"))]
    Import {
        /// The SQLite database, which stays as it is
        file: PathBuf,
    },
    /// Print every limit, as these flags would set it
    #[command(after_help = example!("limits --limit connections=1000"))]
    Limits,
    #[command(after_help = example!("completions bash > ~/.local/share/bash-completion/completions/parlour-server"))]
    Completions(completions::Flags),
}

pub async fn run(task: &Task, flags: &Flags) -> anyhow::Result<()> {
    let operator = || match crate::database::read(&flags.database)? {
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
            let failed = || {
                format!(
                    "cannot copy {} to {}",
                    crate::database::name(&flags.database),
                    file.display()
                )
            };
            operator()?.back_up(file).await.with_context(failed)?;
            format!("wrote {}", file.display())
        }
        Task::Restore { file } => {
            let failed = || {
                format!(
                    "cannot restore {} as {}",
                    file.display(),
                    crate::database::name(&flags.database)
                )
            };
            let aside = operator()?.restore(file).await.with_context(failed)?;
            let aside =
                aside.map(|old| format!("; the database from before is now {}", old.display()));
            format!("restored {}{}", file.display(), aside.unwrap_or_default())
        }
        Task::Import { file } => {
            let failed = || {
                format!(
                    "cannot move {} into {}",
                    file.display(),
                    crate::database::name(&flags.database)
                )
            };
            let Imported { players, rounds, lobbies, .. } =
                operator()?.import(file).await.with_context(failed)?;
            format!("moved {players} players, {rounds} rounds and {lobbies} open lobbies")
        }
        Task::Completions(asked) => return completions::print::<Flags>(asked),
        Task::Limits => flags
            .limits(program::raise_open_file_limit())?
            .iter()
            .map(|(name, most)| format!("{name}={most}"))
            .collect::<Vec<_>>()
            .join("\n"),
    };
    Ok(writeln!(io::stdout(), "{done}")?)
}
