//! Kaggle agents, beside the same agents in kaggle-environments.

use std::path::Path;

use tokio::process::Command;

use crate::support::*;

/// Records all that it is given, and leans on everything that Kaggle allows an agent.
const PROBE: &str = r#"
import helper
moves_made = []
def decoy(): pass
def agent(obs, config):
    print("thinking aloud")
    moves_made.append(1); helper.calls += 1
    assert obs.board == obs["board"] and config.rows == config["rows"]
    assert len(moves_made) == helper.calls == (obs.step - helper.first(obs)) // 2 + 1
    with open("seen.txt", "a") as seen:
        given = {**config, "__raw_path__": config["__raw_path__"][-8:]}
        print(obs, given, list(vars(obs)), list(vars(config)), __name__, file=seen)
    return obs.board.index(0)
if __name__ == "__main__":
    raise SystemExit("this is not run")
"#;
const HELPER: &str =
    "calls = 0\nsteps = []\ndef first(obs):\n    steps.append(obs.step)\n    return steps[0]\n";
const RIVAL: &str = "def agent(obs):\n    return max(c for c in (1, 2, 4, 5, 6, 3, 0) if not obs.board[c] and (c + obs.step) % 3)\n";

/// Each opens in the middle, so that it passes its sample, and then does something unusual.
const AGENTS: &[(&str, &str, &str)] = &[
    ("none", "", "return None"),
    (
        "copies",
        "import copy, pickle",
        "o, c = copy.deepcopy(obs), copy.copy(config); p = pickle.loads(pickle.dumps(dict(o))); return (p['step'] + o.mark + c.rows) % 7",
    ),
    (
        "sets",
        "",
        "obs.mine = 2; obs['step'] = 0; config.rows = 1; return (obs['mine'] + obs.step + config['rows']) % 7",
    ),
    ("scribbles", "", "obs.board[:] = [9] * 42; return obs.step % 7"),
    (
        "class_var",
        "from dataclasses import dataclass\nfrom typing import ClassVar\n@dataclass\nclass Node:\n    WIDTH: ClassVar[int] = 7\n    depth: int = 3",
        "return (Node().depth + obs.step) % Node.WIDTH",
    ),
    (
        "annotated",
        "def shift(by: int): pass",
        "return 2 if shift.__annotations__['by'] is int else 5",
    ),
    ("package", "from brain import choice", "choice.calls += 1; return choice.calls % 7"),
    ("shadowed", "import random", "return random.Random(obs.step).randrange(7)"),
    ("options", "import argparse\nargparse.ArgumentParser().parse_args()", "return obs.step % 7"),
    ("budget", "", "return config.timeout + config.agentTimeout % 7"),
    ("full_column", "", "return 0"),
    ("too_high", "", "return 7"),
    ("last", "", "return config.columns - 1 - obs.step % 4 // 2"),
    ("beyond", "", "return config.columns"),
    ("negative", "", "return -1"),
    ("text", "", "return '3'"),
    ("boolean", "", "return True"),
    ("list", "", "return [3]"),
    ("raises", "", "return 1 // 0"),
];

/// For each agent and side: the moves, and the seat that won or null.
const AT_KAGGLE: &str = r#"
import json, os, sys
import kaggle_environments
(columns, rows, inarow), names, sys.argv[1:] = map(int, sys.argv[1:4]), sys.argv[4:], []
# Kaggle lists the settings that it is given before its own, so these keep the usual order.
given = dict(episodeSteps=1000, actTimeout=2, runTimeout=1200, columns=columns, rows=rows, inarow=inarow)
given, rounds = {} if (columns, rows, inarow) == (7, 6, 4) else given, {}
for name in names:
    for side in (0, 1):
        for module in ("helper", "brain", "brain.choice"):
            sys.modules.pop(module, None)
        agents = [f"agents/{name}.py", "rival.py"][:: 1 - 2 * side]
        steps = kaggle_environments.make("connectx", given).run(agents)
        boards = [step[0].observation.board for step in steps]
        moves = ["123456789ABC"[at % columns] for old, new in zip(boards, boards[1:]) for at in range(len(old)) if old[at] != new[at]]
        scores = [(one.status == "DONE", one.reward or 0) for one in steps[-1]]
        rounds[f"{name} {side}"] = ["".join(moves), None if scores[0] == scores[1] else scores.index(max(scores))]
with open("kaggle.json", "w") as file:
    json.dump(rounds, file)
"#;

async fn run_python(home: &Path, arguments: &[&str]) {
    let output = Command::new(python()).args(arguments).current_dir(home).output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

async fn ladder(home: &Path, arguments: &[&str]) -> Ran {
    let mut command =
        bot_program(&["ladder", "connect_four", "--rounds=2", "--concurrency=1"], home);
    Running::start(command.args(arguments).env("PARLOUR_PYTHON", python())).finish().await
}

#[tokio::test]
#[ignore = "needs Python with kaggle-environments"]
async fn agents_are_given_the_same_and_play_the_same_as_at_kaggle_move_for_move() {
    let names = AGENTS.iter().map(|agent| agent.0).chain(["probe"]);
    compare_with_kaggle(["7", "6", "4"], names.collect()).await;
}

#[tokio::test]
#[ignore = "needs Python with kaggle-environments"]
async fn on_other_boards_too_agents_are_given_the_same_and_play_the_same_as_at_kaggle() {
    for board in [["8", "8", "5"], ["11", "5", "6"]] {
        compare_with_kaggle(board, vec!["too_high", "full_column", "last", "beyond", "probe"])
            .await;
    }
}

/// `board` is the columns, the rows and the length of a winning row.
async fn compare_with_kaggle(board: [&str; 3], names: Vec<&str>) {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    write(
        home,
        &[
            ("agents/probe.py", PROBE),
            ("agents/helper.py", HELPER),
            ("agents/brain/choice.py", "calls = 0\n"),
            ("agents/random.py", "raise SystemExit('the standard library comes first')\n"),
            ("rival.py", RIVAL),
            ("empty.txt", "-\n"),
        ],
    );
    for (name, head, body) in AGENTS {
        let source =
            format!("{head}\ndef agent(obs, config):\n    if obs.step < 2: return 3\n    {body}\n");
        write(home, &[(&format!("agents/{name}.py"), &source)]);
    }
    run_python(home, &[&["-c", AT_KAGGLE][..], &board, &names].concat()).await;
    let read = |name: &str| std::fs::read_to_string(home.join(name)).unwrap();
    let (at_kaggle, seen_at_kaggle) =
        (serde_json::from_str::<Value>(&read("kaggle.json")).unwrap(), read("seen.txt"));

    write(home, &[("seen.txt", "")]);
    let size = format!("{}x{}", board[0], board[1]);
    for name in names {
        let (agent, export) =
            (format!("kaggle:agents/{name}.py"), format!("--export={name}.jsonl"));
        let arguments = [&agent, "kaggle:rival.py", "--openings=empty.txt", &export];
        let ran =
            ladder(home, &[arguments, ["--board", &size, "--inarow", board[2]]].concat()).await;
        let rounds = read(&format!("{name}.jsonl"));
        assert_eq!(rounds.lines().count(), 2, "{ran:?}");
        for (side, line) in rounds.lines().enumerate() {
            let round: Value = serde_json::from_str(line).unwrap();
            let here = json!([round["view"]["moves"], round["outcome"]["winners"][0]]);
            assert_eq!(here, at_kaggle[format!("{name} {side}")], "{name} in seat {side}: {ran:?}");
        }
    }
    let seen = read("seen.txt");
    let (_sample, seen) = seen.split_once('\n').unwrap();
    assert!(seen.lines().count() > 6);
    assert_eq!(seen, seen_at_kaggle);
}

#[tokio::test]
#[ignore = "needs Python with kaggle-environments"]
async fn kaggles_own_negamax_plays_unchanged_and_a_numpy_integer_gets_a_warning() {
    let home = tempfile::tempdir().unwrap();
    let negamax = "from kaggle_environments.envs.connectx.connectx import negamax_agent\n";
    let numpy = "import numpy\ndef agent(obs):\n    return numpy.argmin(obs.board[:7])\n";
    write(home.path(), &[("negamax.py", negamax), ("array.py", numpy)]);
    let ran = ladder(home.path(), &["kaggle:negamax.py", "kaggle:array.py"]).await;
    assert!(
        ran.err.contains("array: Kaggle refuses a numpy.int") && !ran.err.contains("forfeits"),
        "{ran:?}"
    );
    ran.succeeded();

    let board = ["--board=8x8", "--inarow=5", "--json"];
    let ran = ladder(home.path(), &[&["kaggle:negamax.py", "random"][..], &board].concat()).await;
    let table: Value = serde_json::from_str(&ran.succeeded()).unwrap();
    assert!(
        table["standings"].as_array().unwrap().iter().all(|row| row["forfeits"] == 0),
        "{table}"
    );
}

#[tokio::test]
#[ignore = "needs Python"]
async fn an_agent_imports_its_own_neighbours_and_keeps_kaggles_timeout_on_any_clock() {
    let home = tempfile::tempdir().unwrap();
    let main = "import search\ndef agent(obs, config):\n    assert (config.timeout, config.actTimeout) == (2, 0.1)\n    return search.best(obs)\n";
    let wrong = "raise SystemExit('this is the current folder')\n";
    let search = "def best(obs):\n    return obs.board.index(0)\n";
    write(
        home.path(),
        &[
            ("old/main.py", main),
            ("old/search.py", search),
            ("search.py", wrong),
            ("json.py", wrong),
        ],
    );
    let ran = ladder(home.path(), &["kaggle:old/main.py", "random", "--clock=10+0.1"]).await;
    assert!(!ran.err.contains("forfeits") && ran.code == Some(0), "{ran:?}");
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs bubblewrap and Python"]
async fn an_archive_plays_as_the_version_of_its_contents_and_cannot_write_outside_itself() {
    let home = tempfile::tempdir().unwrap();
    let main = "def agent(obs):\n    from brain import choice\n    open('weights').close()\n    return obs.board.index(0)\n";
    write(home.path(), &[("main.py", main), ("class/bob/notes", "")]);
    let pack = "import sys, tarfile\nwith tarfile.open(sys.argv[1], 'w:gz') as tar:\n    for name in sys.argv[2:]: tar.add(name.lstrip('./'), name)";
    for (choice, played) in [("a = 1", 2), ("a = 1", 0), ("a = 2", 2)] {
        write(home.path(), &[("brain/choice.py", choice), ("weights", "")]);
        run_python(
            home.path(),
            &["-c", pack, "class/bob/submission.tar.gz", "main.py", "brain", "weights"],
        )
        .await;
        let ran = ladder(home.path(), &["class", "random", "--database=l.db"]).await;
        assert!(
            ran.err.contains(&format!("played {played} rounds")) && ran.code == Some(0),
            "{ran:?}"
        );
    }
    ladder(home.path(), &["kaggle:class/bob/submission.tar.gz", "random"]).await.succeeded();
    for (files, cause) in [
        (["weights", "brain"], "no main.py at its top level"),
        (["main.py", "../weights"], "leads outside it"),
    ] {
        run_python(home.path(), &[&["-c", pack, "bad.tgz"][..], &files].concat()).await;
        ladder(home.path(), &["kaggle:bad.tgz", "random"]).await.failed(2, cause);
    }
}
