//! The report on a ladder or a competition: a gradebook, a page of standings, and a page to hand out
//! to each entrant.

mod board;
mod gradebook;
mod handout;
mod layout;
mod overview;
mod replay;
mod rows;

use parlour_protocol::http::Standings;
use parlour_server::{Replays, ReportEntrant};

pub use board::{board_cells, on_board};
pub use gradebook::GRADEBOOK;
pub use layout::GENERATOR;
pub use overview::Circumstances;

use self::rows::Row;

pub const OVERVIEW: &str = "index.html";

pub struct Report<'a> {
    standings: &'a Standings,
    rows: Vec<Row<'a>>,
}

/// One entrant's page.
pub struct Handout<'a> {
    /// The entrant's place in the list that the report was made from.
    pub index: usize,
    /// The page's path within the report.
    pub path: &'a str,
    row: &'a Row<'a>,
    standings: &'a Standings,
}

impl<'a> Report<'a> {
    pub fn new(standings: &'a Standings, entrants: &'a [ReportEntrant]) -> Self {
        Self { standings, rows: rows::of(standings, entrants) }
    }

    pub fn overview(&self, circumstances: &Circumstances<'_>) -> String {
        overview::page(self.standings, &self.rows, circumstances).into_string()
    }

    pub fn gradebook(&self) -> anyhow::Result<Vec<u8>> {
        gradebook::csv(&self.rows, self.standings.variant())
    }

    pub fn handouts(&self) -> Vec<Handout<'_>> {
        let (graded, standings) =
            (self.rows.iter().filter(|row| !row.record.is_reference), self.standings);
        graded.map(|row| Handout { index: row.index, path: &row.page, row, standings }).collect()
    }
}

impl Handout<'_> {
    pub fn page(&self, replays: &Replays) -> anyhow::Result<String> {
        Ok(handout::page(self.row, self.standings, replays)?.into_string())
    }
}
