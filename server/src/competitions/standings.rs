//! A competition's table, fitted to the rounds that count, and kept until others do.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

use itertools::Itertools;
use parlour_protocol::http::Standings;
use parlour_protocol::{Error, PlayerName};

use super::handle::Competitions;
use super::plan::{entrant, reference_version};
use super::settings::variant_of;
use super::tables::Table;
use crate::ladder::{self, Entrant, LadderResult};
use crate::store::{StoredCompetition, StoredEntry, reference};

/// While rounds come in, at most one part in this many of the time goes into fitting.
const REST_AFTER_A_FIT: u32 = 10;

/// Deleted players all have one name, so theirs are numbered.
pub fn with_distinct_names(mut entries: Vec<StoredEntry>) -> Vec<StoredEntry> {
    for (entry, number) in entries.iter_mut().filter(|entry| entry.is_deleted).zip(1..).skip(1) {
        let name = &mut entry.account.player.name;
        *name = PlayerName::of_any_length(&format!("{name} {number}")).expect("that is a name");
    }
    entries
}

fn field(competition: &StoredCompetition, entries: &[StoredEntry]) -> Vec<Entrant> {
    let settings = &competition.settings;
    let references = (0..settings.references.len())
        .map(|index| entrant(reference(settings, index), reference_version(settings, index)));
    let counted = entries.iter().filter(|entry| !entry.is_disqualified);
    let playing = counted.filter_map(|one| Some(entrant(one.account.player.clone(), one.playing?)));
    playing.chain(references).collect()
}

impl Competitions {
    pub async fn standings(
        &self,
        competition: &StoredCompetition,
    ) -> Result<Arc<Standings>, Error> {
        let entries = with_distinct_names(self.store.entries(competition).await?);
        self.standings_of(competition, &entries).await
    }

    pub(super) async fn standings_of(
        &self,
        competition: &StoredCompetition,
        entries: &[StoredEntry],
    ) -> Result<Arc<Standings>, Error> {
        let (field, revision) = (field(competition, entries), competition.revision);
        let mut kept = self.tables.of(competition.key).lock_owned().await;
        kept.take_if(|table| table.revision != revision || table.field != field);
        if let Some(table) = kept.as_ref().filter(|table| Instant::now() < table.rests_until) {
            return Ok(Arc::clone(&table.standings));
        }
        let ids: HashSet<_> = field.iter().map(|one| one.id).collect();
        let (mut last_key, mut new) = (kept.as_ref().map_or(0, |table| table.last_key), Vec::new());
        loop {
            let page =
                self.store.competition_results::<LadderResult>(competition, last_key).await?;
            let Some(&(key, _)) = page.last() else { break };
            last_key = key;
            let results = page.iter().map(|(_, result)| result.compact());
            new.extend(results.filter(|one| one.seats.iter().all(|seat| ids.contains(&seat.who))));
        }
        if let Some(table) = kept.as_ref().filter(|_| new.is_empty()) {
            return Ok(Arc::clone(&table.standings));
        }
        let variant = variant_of(&competition.settings);
        let fit = move || {
            let (start, mut results) =
                (Instant::now(), kept.take().map_or(Vec::new(), |old| old.results));
            results.extend(new);
            let standings =
                Arc::new(ladder::fit_table(variant, &[], &field, &results.iter().collect_vec()));
            let rests_until = Instant::now() + start.elapsed() * REST_AFTER_A_FIT;
            let table = Table { revision, field, results, last_key, standings, rests_until };
            Arc::clone(&kept.insert(table).standings)
        };
        Ok(self.threads.run(fit).await)
    }
}
