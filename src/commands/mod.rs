//! `parlour-bot`.

mod investigate;
mod play;
mod solve;

/// Plays Connect Four and Clue, on a server or alone.
#[derive(clap::Parser)]
#[command(
    name = "parlour-bot",
    version,
    after_help = "Example:\n  parlour-bot play human --against house-rabbit"
)]
pub enum Command {
    Play(Box<play::Flags>),
    Solve(solve::Flags),
    Investigate(investigate::Flags),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Play(flags) => crate::program::block_on(play::run(*flags)),
            Self::Solve(flags) => solve::run(&flags),
            Self::Investigate(flags) => investigate::run(&flags),
        }
    }
}
