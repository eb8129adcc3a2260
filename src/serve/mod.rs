//! `parlour-server`.

mod flags;
mod house;

use std::io::{self, Write};

use anyhow::{Context, anyhow};
use parlour_server::{Config, Server};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

pub use flags::Flags;

use crate::program;

pub fn run(flags: Flags) -> anyhow::Result<()> {
    program::block_on(async {
        let stop_signal = program::stop_signal()?;
        let listener = listen(&flags.listen).await?;
        let server = Server::open(Config::new(flags.database()?))
            .await
            .map_err(|why| anyhow!("cannot open {}: {why}", flags.database.display()))?;
        let stopping = CancellationToken::new();
        if !flags.no_house_bots {
            house::start(&server.house_door(), &stopping).await?;
        }
        // A server whose output nobody reads still serves.
        let _ = writeln!(io::stdout(), "listening on http://{}", listener.local_addr()?);
        let shutdown = async {
            stop_signal.await;
            tracing::info!("stopping; running rounds go on at the next start");
            stopping.cancel();
        };
        server.run(listener, shutdown).await;
        Ok(())
    })
}

async fn listen(address: &str) -> anyhow::Result<TcpListener> {
    match TcpListener::bind(address).await {
        Err(cause) if cause.kind() == io::ErrorKind::AddrInUse => Err(anyhow!(
            "cannot listen on {address}: another program is using it; choose a port with --listen"
        )),
        bound => bound.with_context(|| format!("cannot listen on {address}")),
    }
}
