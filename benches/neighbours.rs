//! What bad clients cost honest ones. `docs/safety.md` has the method.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/e2e/support/mod.rs"]
mod support;

use std::time::Duration;

use support::crowd::Crowd;
use support::{Server, nuisance};

const PAIRS: usize = 50;
const THINKING: Duration = Duration::from_millis(100);
const OF_EACH_KIND: usize = 10;
const SPELL: Duration = Duration::from_secs(8);
const SPELLS: usize = 4;

async fn waits(crowd: &Crowd) -> Vec<Duration> {
    crowd.seen.lock().waits.clear();
    tokio::time::sleep(SPELL).await;
    std::mem::take(&mut crowd.seen.lock().waits)
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let server = Server::with(&nuisance::BEHIND_PROXY).await;
    let crowd = Crowd::gather(&server, PAIRS, THINKING).await;
    let (mut quiet, mut beside) = (Vec::new(), Vec::new());
    // The bad clients have a thread of their own, so that their work is not taken for the server's.
    let elsewhere =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
    for _ in 0..SPELLS {
        quiet.extend(waits(&crowd).await);
        let start = || {
            let _there = elsewhere.enter();
            nuisance::start(&server.address, &crowd.lobbies, OF_EACH_KIND)
        };
        let mut bad = start();
        beside.extend(waits(&crowd).await);
        bad.shutdown().await;
        server.comes_to("websockets", |count| count == 2.0 * PAIRS as f64).await;
    }
    elsewhere.shutdown_background();
    quiet.sort();
    beside.sort();
    println!("{} moves in quiet, {} beside bad clients", quiet.len(), beside.len());
    for percent in [50, 90, 99] {
        let [quiet, beside] = [&quiet, &beside].map(|waits| waits[waits.len() * percent / 100]);
        println!(
            "p{percent}: {quiet:.2?} in quiet, {beside:.2?} beside them: {:.2} times",
            beside.div_duration_f64(quiet)
        );
    }
    #[cfg(target_os = "linux")]
    println!("the server's memory peaked at {} MiB", server.memory("VmHWM") / 1024);
    println!("{} rounds finished", crowd.finish_and_check(&server).await);
}
