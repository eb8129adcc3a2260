//! Progress on standard error: a bar at a terminal, and now and then a line elsewhere.

use std::io::{self, IsTerminal};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};

const BETWEEN_LINES: Duration = Duration::from_secs(5);

/// All that is written to standard error goes around the bars.
pub static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

pub struct Progress {
    bar: ProgressBar,
    unit: &'static str,
    last_line: Instant,
}

impl Progress {
    pub fn of(done: u64, total: u64, unit: &'static str) -> Self {
        let template = format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left {{msg}}");
        let style = ProgressStyle::with_template(&template).expect("that is a template");
        let bar = BARS.add(ProgressBar::new(total).with_style(style).with_position(done));
        bar.reset_eta();
        Self { bar, unit, last_line: Instant::now() }
    }

    pub fn set(&mut self, done: u64, remark: String) {
        if !io::stderr().is_terminal() && self.last_line.elapsed() >= BETWEEN_LINES {
            self.last_line = Instant::now();
            crate::program::note(
                format!("{done} of {} {} {remark}", self.bar.length().unwrap_or(0), self.unit)
                    .trim_end(),
            );
        }
        self.bar.set_position(done);
        self.bar.set_message(remark);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
