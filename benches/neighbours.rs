//! What bad clients, and house bots that think, cost other players. `docs/safety.md` has the method.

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
/// Each challenger's strategy, and the house bots whom it keeps busy.
const CHALLENGES: [(&str, &str); 3] = [
    ("minimax:depth=2,noise=30", "house-sphinx"),
    ("minimax:depth=2,noise=30", "house-heron"),
    ("detective:level=gentle", "house-raven,house-owl"),
];

#[derive(Default)]
struct Waits {
    quiet: Vec<Duration>,
    beside: Vec<Duration>,
}

impl Waits {
    fn print(mut self, neighbours: &str) {
        self.quiet.sort();
        self.beside.sort();
        println!("{} moves in quiet, {} beside {neighbours}", self.quiet.len(), self.beside.len());
        for percent in [50, 90, 99] {
            let [quiet, beside] =
                [&self.quiet, &self.beside].map(|waits| waits[waits.len() * percent / 100]);
            println!(
                "p{percent}: {quiet:.2?} in quiet, {beside:.2?} beside them: {:.2} times",
                beside.div_duration_f64(quiet)
            );
        }
    }
}

async fn spell(crowd: &Crowd) -> Vec<Duration> {
    crowd.seen.lock().waits.clear();
    tokio::time::sleep(SPELL).await;
    std::mem::take(&mut crowd.seen.lock().waits)
}

async fn beside_bad_clients() {
    let server = Server::with(&nuisance::BEHIND_PROXY).await;
    let (crowd, mut waits) = (Crowd::gather(&server, PAIRS, THINKING).await, Waits::default());
    // The bad clients have a thread of their own, so that their work is not taken for the server's.
    let elsewhere =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
    for _ in 0..SPELLS {
        waits.quiet.extend(spell(&crowd).await);
        let start = || {
            let _there = elsewhere.enter();
            nuisance::start(&server.address, &crowd.lobbies, OF_EACH_KIND)
        };
        let mut bad = start();
        waits.beside.extend(spell(&crowd).await);
        bad.shutdown().await;
        server.comes_to("websockets", |count| count == 2.0 * PAIRS as f64).await;
    }
    elsewhere.shutdown_background();
    waits.print("bad clients");
    #[cfg(target_os = "linux")]
    println!("the server's memory peaked at {} MiB", server.memory("VmHWM") / 1024);
    println!("{} rounds finished", crowd.finish_and_check(&server).await);
}

async fn beside_house_bots() {
    let server = Server::with(&[]).await;
    let (crowd, mut waits) = (Crowd::gather(&server, PAIRS, THINKING).await, Waits::default());
    for _ in 0..SPELLS {
        waits.quiet.extend(spell(&crowd).await);
        let (sockets, mut challengers) = (server.metric("websockets").await, Vec::new());
        for (strategy, house) in CHALLENGES.repeat(OF_EACH_KIND) {
            challengers.push(server.bot(&[strategy, "--against", house, "--rounds", "100000"]));
            challengers.last_mut().unwrap().logs("online").await;
        }
        waits.beside.extend(spell(&crowd).await);
        assert!(challengers.iter_mut().all(|bot| bot.child.try_wait().unwrap().is_none()));
        drop(challengers);
        server.comes_to("websockets", |count| count == sockets).await;
        // The house still owes an answer in many of their rounds.
        tokio::time::sleep(SPELL / 4).await;
    }
    waits.print("house bots");
    let all = server.metric("actions_total").await as usize;
    println!("{} actions in rounds with house bots", all - crowd.seen.lock().moves);
    println!("{} rounds finished", crowd.finish_and_check(&server).await);
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    beside_bad_clients().await;
    beside_house_bots().await;
}
