//! What `check` has found: printed line by line, or as one JSON object at the end.

use std::io::{self, Write};

use parking_lot::Mutex;
use parlour_protocol::{Game, RuleOptions, Variant};
use serde::Serialize;

use crate::submissions::Details;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Ok,
    Weak,
    Slow,
    Fail,
}

#[derive(Serialize)]
struct Finding {
    game: Option<Game>,
    #[serde(skip_serializing_if = "RuleOptions::is_empty")]
    rules: RuleOptions,
    test: &'static str,
    verdict: Verdict,
    text: String,
}

#[derive(Default)]
pub struct Findings {
    is_json: bool,
    variant: Mutex<Option<Variant>>,
    all: Mutex<Vec<Finding>>,
}

impl Findings {
    pub fn new(is_json: bool) -> Self {
        Self { is_json, ..Self::default() }
    }

    fn print(&self, line: impl std::fmt::Display) -> io::Result<()> {
        if self.is_json { Ok(()) } else { writeln!(io::stdout(), "{line}") }
    }

    pub fn start_game(&self, variant: Variant) -> io::Result<()> {
        *self.variant.lock() = Some(variant);
        match variant.board().filter(|_| !variant.rules().is_empty()) {
            Some(board) => self.print(format!("{} on {board}", variant.game())),
            None => self.print(variant),
        }
    }

    pub fn add(&self, verdict: Verdict, test: &'static str, text: String) -> io::Result<()> {
        let label = match verdict {
            Verdict::Ok => "ok",
            Verdict::Weak => "weak",
            Verdict::Slow => "slow",
            Verdict::Fail => "FAIL",
        };
        let line = format!("  {label:5} {test}: {text}");
        let variant = *self.variant.lock();
        let (game, rules) =
            (variant.map(Variant::game), variant.map(Variant::rules).unwrap_or_default());
        self.all.lock().push(Finding { game, rules, test, verdict, text });
        self.print(line)
    }

    pub fn has_failure(&self) -> bool {
        self.all.lock().iter().any(|one| one.verdict == Verdict::Fail)
    }

    /// Prints the JSON, if that was asked for. `cause` is why the bot could not be tried at all.
    pub fn finish(&self, details: &Details, cause: Option<&str>) -> io::Result<()> {
        if !self.is_json {
            return Ok(());
        }
        let summary = serde_json::json!({
            "passed": cause.is_none() && !self.has_failure(),
            "cause": cause,
            "language": details.findings.language,
            "build_log": details.findings.build_log,
            "findings": *self.all.lock(),
        });
        writeln!(io::stdout(), "{summary}")
    }
}
