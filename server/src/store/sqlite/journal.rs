//! Open lobbies in SQLite. A group of commits is one appended row, however many lobbies it is from.
//!
//! The oldest rows are deleted a few at a time. A round's start tells all of its lobby, so a busy one
//! no longer needs them; any other is first written again, whole. Finished rounds wait here until
//! there are enough to fold into their tables together, or until someone wants to read them.

use std::collections::HashMap;
use std::sync::Arc;

use parlour_protocol::LobbyCode;

use crate::store::entry::Entry;
use crate::store::folding::RoundRow;

/// The journal is kept to this many times what open lobbies need, so that little is written twice.
const SLACK: u64 = 4;
const LEAST_BYTES: u64 = 4 << 20;
/// Deleted at a time: little enough that no move waits long for it.
const STEP_BYTES: u64 = 256 << 10;
/// More would cost less for each, and hold up the moves that share their commit for longer.
const ROUNDS_FOLDED_TOGETHER: usize = 48;

struct Open {
    whole: Entry,
    /// The first row that it needs.
    since: u64,
    bytes: u64,
}

/// What the table holds.
#[derive(Default)]
pub(in crate::store) struct Journal {
    lobbies: HashMap<LobbyCode, Open>,
    /// Rounds that may not be in their tables yet. Folding one twice is harmless.
    pub unfolded: Vec<Arc<RoundRow>>,
    start: u64,
    end: u64,
    /// Where `end` was when trimming was last thought of.
    looked_at: u64,
}

/// A row to append, and what is to be done in the same transaction.
pub(super) struct Page {
    pub start: u64,
    pub text: String,
    /// Rows that start before this are to be deleted, once all rounds are folded.
    pub trim_before: Option<u64>,
    entries: Vec<(Entry, u64)>,
}

impl Journal {
    /// Takes in the next stored row.
    pub fn read(&mut self, start: u64, text: &str) -> sqlx::Result<()> {
        if self.end == 0 {
            self.start = start;
        }
        for line in text.lines() {
            self.add(start, Entry::from_line(line)?, line.len() as u64);
        }
        self.end = start + text.len() as u64;
        Ok(())
    }

    pub fn lobby(&self, code: LobbyCode) -> Option<Entry> {
        self.lobbies.get(&code).map(|open| open.whole.clone())
    }

    pub fn lobbies(&self) -> Vec<Entry> {
        self.lobbies.values().map(|open| open.whole.clone()).collect()
    }

    /// The lobbies in whose arrangement this text stands.
    pub fn codes_with(&self, text: &str) -> Vec<LobbyCode> {
        let found = self.lobbies.iter().filter(|(_, open)| open.whole.arrangement.contains(text));
        found.map(|(&code, _)| code).collect()
    }

    pub fn has_enough_to_fold(&self) -> bool {
        self.unfolded.len() >= ROUNDS_FOLDED_TOGETHER
    }

    /// Changes nothing that matters until [`Self::note_stored`].
    pub(super) fn next_page(&mut self, commits: Vec<Entry>) -> Page {
        let trim_before = self.trim_due();
        let left_behind = trim_before.iter().flat_map(|&cut| {
            self.lobbies
                .values()
                .filter(move |open| open.since < cut)
                .map(|open| open.whole.clone())
        });
        let mut text = String::with_capacity(commits.len() * 512);
        let write = |entry: Entry| {
            let before = text.len();
            entry.write_line(&mut text);
            (entry, (text.len() - before) as u64)
        };
        let entries = left_behind.chain(commits).map(write).collect();
        Page { start: self.end, text, trim_before, entries }
    }

    fn trim_due(&mut self) -> Option<u64> {
        if self.end - self.looked_at < STEP_BYTES {
            return None;
        }
        self.looked_at = self.end;
        let needed: u64 = self.lobbies.values().map(|open| open.bytes).sum();
        let cut = self.end.saturating_sub(LEAST_BYTES.max(SLACK * needed));
        (cut > self.start).then(|| cut.min(self.start + 4 * STEP_BYTES))
    }

    pub(super) fn note_stored(&mut self, page: Page) {
        self.start = page.trim_before.unwrap_or(self.start);
        for (entry, bytes) in page.entries {
            self.add(page.start, entry, bytes);
            self.end += bytes;
        }
    }

    fn add(&mut self, row: u64, mut entry: Entry, bytes: u64) {
        self.unfolded.extend(entry.finished.take().map(Arc::from));
        if entry.closed {
            self.lobbies.remove(&entry.lobby);
            return;
        }
        let new = || Open { whole: Entry::empty(entry.lobby, 0, 0), since: row, bytes: 0 };
        let open = self.lobbies.entry(entry.lobby).or_insert_with(new);
        let tells_all = !entry.arrangement.is_empty()
            && entry.sequence >= open.whole.sequence
            && (!entry.round.is_empty() || open.whole.round.is_empty());
        if tells_all {
            (open.since, open.bytes) = (row, 0);
        }
        open.bytes += bytes;
        open.whole.add(entry);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn line(whole: &Entry) -> String {
        let mut line = String::new();
        whole.write_line(&mut line);
        line
    }

    fn told(journal: &Journal) -> BTreeMap<LobbyCode, String> {
        journal.lobbies().iter().map(|whole| (whole.lobby, line(whole))).collect()
    }

    /// Some lobbies are busy and most all but idle, and one group in twenty fails.
    #[test]
    fn trimming_keeps_the_table_short_and_every_lobby_whole() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let new = |rng: &mut ChaCha8Rng| Entry::empty(LobbyCode::random(rng), 0, 0);
        let mut truth: Vec<Entry> = (0..40).map(|_| new(&mut rng)).collect();
        let (mut journal, mut table) = (Journal::default(), BTreeMap::new());
        for group in 1..=12_000_u64 {
            let place = (rng.random::<f64>().powi(8) * 40.0) as usize;
            let lobby = &mut truth[if rng.random_ratio(1, 200) { place } else { place % 3 }];
            let mut entry = Entry::empty(lobby.lobby, lobby.sequence + 1, group);
            let text = format!("{group:2000}");
            match rng.random_range(0..40) {
                _ if lobby.sequence == 0 => entry.arrangement = text,
                0 => entry.closed = true,
                1..5 => (entry.arrangement, entry.round) = (group.to_string(), text),
                10.. if !lobby.round.is_empty() => entry.plays = text,
                _ => entry.arrangement = text,
            }
            let repeats = 1 + usize::from(rng.random_ratio(1, 20));
            let page = journal.next_page(vec![entry.clone(); repeats]);
            if rng.random_ratio(1, 20) {
                continue;
            }
            table.insert(page.start, page.text.clone());
            table = table.split_off(&page.trim_before.unwrap_or(0));
            journal.note_stored(page);
            if entry.closed {
                *lobby = new(&mut rng)
            } else {
                lobby.add(entry)
            }

            if group % 1500 == 0 {
                let mut reopened = Journal::default();
                table.iter().for_each(|(&start, text)| reopened.read(start, text).unwrap());
                let opened = truth.iter().filter(|lobby| lobby.sequence > 0);
                let wanted: BTreeMap<_, _> = opened.map(|one| (one.lobby, line(one))).collect();
                assert!(told(&journal) == wanted && told(&reopened) == wanted, "group {group}");
                journal = reopened;
            }
        }
        let kept: usize = table.values().map(String::len).sum();
        assert!(journal.end > 4 * LEAST_BYTES && (kept as u64) < LEAST_BYTES + 2 * STEP_BYTES);
    }
}
