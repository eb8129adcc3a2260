//! A competition from its first upload to its report.

use std::io::Read;

use super::*;
use crate::support::services::Postgres;

async fn a_whole_season(server: Server) {
    let season = Competition::on(server, json!({"rounds": 3})).await;
    let (ann, bob) = (
        season.entrant_with("Ann", &bot("ann")).await,
        season.entrant_with("Bob", &bot("bob")).await,
    );
    let (cy, dee) = (season.entrant("Cy").await, season.entrant("Dee").await);
    let broken = season.upload(&cy, "bot.py", "import nothing_of_the_kind").await;
    assert!(broken["cause"].as_str().unwrap().contains("No module named"), "{broken}");
    let crashing =
        bot("ann").replace("    print(state", "    assert 'sample' in state\n    print(state");
    let failed = season.upload(&ann, "bot.py", &crashing).await;
    assert!(failed["cause"].as_str().unwrap().starts_with("in a trial round"), "{failed}");
    assert_eq!(season.upload(&bob, "better.py", &bot("bob")).await["version"], 2);
    let has_all = |table: &Value| table["rounds"] == 12;
    season.until(&Person::default(), "/standings", has_all).await;

    // An entrant reads its own log of each move, and no other.
    let own = season.get(&ann, "/rounds").await;
    let is_with_bob = |round: &&Value| round["players"].as_array().unwrap().contains(&json!("Bob"));
    let round = own["rounds"].as_array().unwrap().iter().find(is_with_bob);
    let round = round.unwrap_or_else(|| panic!("{own}"));
    let logs = async |who: &Person| {
        let route = format!("/api/rounds/{}/logs", round["round"].as_str().unwrap());
        String::from_utf8(season.server.fetch(&route, &who.header).await.1).unwrap()
    };
    let mut readers = Vec::new();
    for who in [&ann, &bob, &cy, &Person::default(), &season.organiser] {
        let text = logs(who).await;
        readers.push((text.contains("ann at"), text.contains("bob at")));
    }
    assert_eq!(
        readers,
        [(true, false), (false, true), (false, false), (false, false), (true, true)]
    );
    let log = serde_json::from_str::<Value>(&logs(&ann).await).unwrap()["logs"][0].take();
    for entry in log["entries"].as_array().unwrap() {
        assert_eq!(entry["text"], format!("ann at {}\n", entry["step"]));
    }
    assert_eq!(season.server.round(&round["round"], "/states").await.0, 200);

    // The final waits for an extension, and plays the last passing versions.
    season.manage(json!({"type": "extend", "player": cy.id, "deadline_ms": in_an_hour()})).await;
    season.close().await;
    is_refused(&season.send(&bob, "late.py", &bot("bob")).await, "deadline has passed");
    assert_eq!(season.upload(&cy, "bot.py", &bot("cy")).await["status"], "passed");
    assert_eq!(season.get(&cy, "").await["phase"], "waiting");
    season.manage(json!({"type": "extend", "player": cy.id, "deadline_ms": null})).await;
    let all =
        rows(&[("Ann", "v1", 12), ("Bob", "v2", 12), ("Cy", "v2", 12), ("house-random", "", 12)]);
    assert_eq!(season.final_table().await, all);

    // The table is frozen until the organiser changes it.
    season.manage(json!({"type": "extend", "player": dee.id, "deadline_ms": in_an_hour()})).await;
    assert_eq!(season.upload(&dee, "bot.py", &bot("dee")).await["status"], "passed");
    assert_eq!(season.final_table().await, all);
    let disqualify =
        |is_out| json!({"type": "disqualify", "player": bob.id, "disqualified": is_out});
    season.manage(disqualify(true)).await;
    assert_eq!(
        season.final_table().await,
        rows(&[("Ann", "v1", 8), ("Cy", "v2", 8), ("house-random", "", 8)])
    );
    season.manage(disqualify(false)).await;
    assert_eq!(season.final_table().await, all);
    season.manage(disqualify(true)).await;
    season.manage(json!({"type": "run_final"})).await;
    let again =
        rows(&[("Ann", "v1", 12), ("Cy", "v2", 12), ("Dee", "v1", 12), ("house-random", "", 12)]);
    assert_eq!(season.final_table().await, again);

    let (_, zip) = season.server.fetch(&season.route("/report"), &season.organiser.header).await;
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(zip)).unwrap();
    let mut file = |name: &str| {
        let mut text = String::new();
        zip.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        text
    };
    let gradebook = file("gradebook.csv");
    let graded: Vec<std::collections::HashMap<String, String>> =
        csv::Reader::from_reader(gradebook.as_bytes()).deserialize().map(Result::unwrap).collect();
    let statuses: Vec<_> = graded.iter().map(|row| (&*row["name"], &*row["status"])).collect();
    assert_eq!(
        statuses,
        [("Ann", "ranked"), ("Bob", "left_out"), ("Cy", "ranked"), ("Dee", "ranked")]
    );
    let page = file(&graded[0]["page"]);
    assert!(page.contains("ann at") && !page.contains("cy at") && !graded[0]["grade"].is_empty());
    assert!(file("index.html").contains("Spring"));

    // A deleted account leaves its row, and nothing else.
    season.server.operate(&["delete", "Dee"]).await.succeeded();
    assert_eq!(season.final_table().await[0], ("(anonymous)".into(), "v1".into(), 12));
    season.manage(json!({"type": "disqualify", "player": cy.id, "disqualified": true})).await;
    assert_eq!(season.final_table().await[0], ("(anonymous)".into(), "v1".into(), 8));
    let managed = season.get(&season.organiser, "").await;
    assert!(!managed.to_string().contains("Dee") && managed["entrant_count"] == 3);
    season.manage(json!({"type": "delete"})).await;
    is_refused(&season.get(&ann, "").await, "no such competition");
    assert_eq!(season.server.round(&round["round"], "").await.0, 404);
}

#[tokio::test]
#[ignore = "needs bubblewrap and Python"]
async fn a_season_on_sqlite() {
    a_whole_season(Server::start().await).await;
}

#[tokio::test]
#[ignore = "needs bubblewrap, Python and PostgreSQL"]
async fn a_season_on_postgresql() {
    let postgres = Postgres::start().await;
    a_whole_season(Server::with(&["--no-house-bots", "--database", &postgres.url()]).await).await;
}

#[tokio::test]
#[ignore = "needs bubblewrap and Python"]
async fn one_entrants_slow_checks_hold_up_nobody_else() {
    let changes = json!({"rules": {"opening": ""}});
    let season =
        Competition::on(Server::with(&["--no-house-bots", "--bot-slots", "1"]).await, changes)
            .await;
    let ann = season.entrant("Ann").await;
    for _ in 0..3 {
        season.send(&ann, "bot.py", "import time; time.sleep(600)").await;
    }
    let bob = season.entrant_with("Bob", &bot("bob")).await;
    season.until(&bob, "", |view| view["rounds_played"] == 4).await;
    assert_eq!(season.get(&ann, "").await["entry"]["uploads"][2]["status"], "checking");
}

#[tokio::test]
#[ignore = "needs bubblewrap and Python"]
async fn clue_is_played_at_tables_and_a_slow_or_greedy_bot_forfeits() {
    let changes = json!({"game": "clue", "references": [], "rounds": 3, "seats": 3,
        "clock": {"bank_ms": 5000, "delay_ms": 200}, "limits": {"memory_mib": 64}});
    let season = Competition::on(Server::start().await, changes).await;
    let example = include_str!("../../../examples/clue_bot.py");
    let ann = season.entrant_with("Ann", example).await;
    for (fault, cause) in [
        ("time.sleep(60)", "its time ran out"),
        ("kept = b'x' * (99 << 20); time.sleep(1)", "64 MiB"),
    ] {
        let faulty = format!(
            "import sys, time\ndef lines(stdin):\n    yield next(stdin)\n    next(stdin); {fault}\nsys.stdin = lines(sys.stdin)\n{example}"
        );
        let upload = season.upload(&ann, "bot.py", &faulty).await;
        assert!(upload["cause"].as_str().is_some_and(|text| text.contains(cause)), "{upload}");
    }
    for name in ["Bob", "Cy"] {
        season.entrant_with(name, example).await;
    }
    season.close().await;
    assert_eq!(
        season.final_table().await,
        rows(&[("Ann", "v1", 3), ("Bob", "v1", 3), ("Cy", "v1", 3)])
    );
}

#[tokio::test]
#[ignore = "needs bubblewrap and Python"]
async fn submit_uploads_a_folder_without_its_hidden_files_and_says_the_verdict() {
    let season = Competition::on(Server::start().await, json!({})).await;
    let (ann, home) = (season.entrant("Ann").await, tempfile::tempdir().unwrap());
    let main = "import os; assert not os.path.exists('.env')\nimport lib.play";
    write(
        home.path(),
        &[
            ("mine/main.py", main),
            ("mine/.env", ""),
            ("mine/lib/play.py", &bot("ann")),
            ("bad.py", main),
        ],
    );
    let key = season.ask(&ann, json!({"type": "new_upload_key"})).await["upload_key"].take();
    let link = format!("http://{}/c/{}?code=x", season.server.address, season.code);
    let submit = async |path: &str, key: &str| {
        let mut command = bot_program(&["submit", path, "--to", &link, "--key", key], home.path());
        Running::start(&mut command).finish().await
    };
    let key = key.as_str().unwrap();
    assert!(submit("mine/", key).await.succeeded().contains("version 1 has passed, as Python"));
    submit("bad.py", key).await.failed(1, "No module named 'lib'");
    submit("mine", "wrong").await.failed(1, "upload key");
    submit("missing", key).await.failed(1, "cannot read missing");
    std::fs::write(home.path().join("big.zip"), vec![0; (32 << 20) + 1]).unwrap();
    submit("big.zip", key).await.failed(1, "32 MiB in an upload");
}

#[tokio::test]
#[ignore = "needs bubblewrap and Python"]
async fn a_competition_is_checked_played_and_reported_on_its_own_board() {
    let rules = json!({"columns": 10, "rows": 5});
    let changes = json!({"rules": rules, "references": ["minimax:depth=2"]});
    let season = Competition::on(Server::start().await, changes).await;
    let wrong = settings(json!({"rules": {"columns": 13}}));
    let (_, refusal) =
        season.server.post("/api/competitions", &season.organiser.header, &wrong).await;
    is_refused(&refusal, "4 to 12 columns");

    let agent = |columns| {
        format!(
            "def agent(obs):\n    assert len(obs.board) == {columns}\n    return obs.board.index(0)\n"
        )
    };
    let ann = season.entrant_with("Ann", &agent("10 * 5")).await;
    assert_eq!(season.upload(&ann, "bot.py", &agent("7 * 6")).await["status"], "failed");
    season.close().await;
    assert_eq!(
        season.final_table().await,
        rows(&[("Ann", "v1", 4), ("house-minimax:depth=2", "", 4)])
    );
    assert_eq!(season.get(&ann, "/standings").await["rules"], rules);
    let listed = season.get(&ann, "/rounds").await["rounds"][0].take();
    assert_eq!(listed["rules"], rules);
    let (_, round) = season.server.round(&listed["round"], "").await;
    assert_eq!(round["view"]["board"][0].as_str().unwrap().len(), 10);
    assert_ne!(round["rules"]["opening"].as_str().unwrap(), "");

    let (_, zip) = season.server.fetch(&season.route("/report"), &season.organiser.header).await;
    let (mut zip, mut page) =
        (zip::ZipArchive::new(std::io::Cursor::new(zip)).unwrap(), String::new());
    zip.by_name("index.html").unwrap().read_to_string(&mut page).unwrap();
    assert!(page.contains("4 rounds on 10x5"), "{page}");
}
