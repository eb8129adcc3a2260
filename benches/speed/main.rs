//! What Parlour costs, beside a bare relay and two other game servers, measured from outside.
//!
//! `cargo bench --bench speed -- --help` lists the scenarios. Under `cargo test`, each runs at a
//! tiny size, for the counts that it checks.

mod client;
mod crew;
mod dialects;
mod games;
mod http;
mod metrics;
mod process;
mod relay;
mod report;
mod scenarios;
mod server;
mod settings;
mod socket;
mod table;
mod target;

use anyhow::{Result, bail};
use clap::Parser;

use scenarios::{compare, memory};
use settings::Settings;

/// Measures Parlour's speed. Without a scenario, it runs compare and memory
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench speed --")]
#[command(after_help = "Example:\n  cargo bench --bench speed -- compare --only parlour,relay")]
struct Flags {
    #[command(subcommand)]
    scenario: Option<Scenario>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(clap::Subcommand)]
enum Scenario {
    /// CPU per move of each server, with tables that play as fast as they can
    Compare,
    /// Memory per seated connection of each server
    Memory,
}

fn main() -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let (bench, arguments): (Vec<_>, Vec<_>) = std::env::args().partition(|word| word == "--bench");
    if arguments.get(1).is_some_and(|word| word == relay::COMMAND) {
        return relay::serve();
    }
    // One thread, which leaves the other cores to the server.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    if bench.is_empty() {
        return Ok(());
    }
    let Flags { scenario, settings } = Flags::parse_from(arguments);
    runtime.block_on(async {
        // Dropping the scenario stops its server and removes its files.
        tokio::select! {
            done = run(scenario, &settings) => done,
            _ = tokio::signal::ctrl_c() => bail!("interrupted"),
        }
    })
}

async fn run(scenario: Option<Scenario>, settings: &Settings) -> Result<()> {
    match scenario {
        None => {
            println!("{}", compare::run(settings).await?);
            println!("{}", memory::run(settings).await?);
        }
        Some(Scenario::Compare) => println!("{}", compare::run(settings).await?),
        Some(Scenario::Memory) => println!("{}", memory::run(settings).await?),
    }
    Ok(())
}
