//! A round's states as text. What never changes, and the settled part of a long log, are written
//! once and then only copied. The lobbies' tests hold the result equal to what serde makes.

use std::sync::Arc;

use parlour_protocol::{RoundId, Seat};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Reading, Round};

const LOG_OPENS: &[u8] = br#""log":["#;
/// Adding to a log's text copies it, so entries are added some at a time.
const ENTRIES_AT_A_TIME: usize = 4;
const USUAL_STATE_BYTES: usize = 512;

#[derive(Default)]
pub struct Recital {
    /// All that comes before `seat`.
    opening: Vec<u8>,
    clock: Vec<u8>,
    entries: usize,
    /// The watchers' log, and then each seat's. Every entry in it is followed by a comma.
    logs: Vec<Arc<[u8]>>,
}

/// The message `state`.
#[derive(Debug)]
pub struct WrittenState {
    pub round: RoundId,
    pub text: Arc<[u8]>,
    /// The entries that its log leaves out, and where in the text they go.
    pub earlier_log: Option<(u32, Arc<[u8]>)>,
}

fn write(json: &mut Vec<u8>, before: &str, value: &impl Serialize) {
    json.extend_from_slice(before.as_bytes());
    serde_json::to_writer(json, value).expect("a state is plain data");
}

impl Recital {
    /// It has to be made anew when a player's name changes.
    pub fn of(round: &Round) -> Self {
        let (mut recital, setup) = (Self::default(), &round.facts.setup);
        let names: Vec<_> = round.facts.players.iter().map(|player| &player.name).collect();
        write(&mut recital.opening, r#"{"type":"state","lobby":"#, &setup.lobby);
        write(&mut recital.opening, r#","round":"#, &setup.id);
        write(&mut recital.opening, r#","game":"#, &setup.game);
        write(&mut recital.opening, r#","players":"#, &names);
        write(&mut recital.clock, r#","clock":"#, &setup.clock);
        recital.catch_up(round);
        recital
    }

    pub fn catch_up(&mut self, round: &Round) {
        #[derive(Deserialize)]
        struct Logged<'a> {
            #[serde(borrow)]
            log: &'a RawValue,
        }

        let settled = round.position.log_entries().saturating_sub(1);
        if settled < self.entries + ENTRIES_AT_A_TIME || round.outcome().is_some() {
            return;
        }
        let seats = round.facts.players.len();
        self.logs.resize(1 + seats, Arc::default());
        let viewers = [None].into_iter().chain(Seat::all(seats).map(Some));
        for (text, viewer) in self.logs.iter_mut().zip(viewers) {
            let mut view = Vec::new();
            round.position.write_view(viewer, self.entries..settled, &mut view);
            let Logged { log } = serde_json::from_slice(&view).expect("it has a log");
            let entries = &log.get().as_bytes()[1..log.get().len() - 1];
            *text = [text, entries, b","].concat().into();
        }
        self.entries = settled;
    }

    pub fn state(&self, round: &Round, viewer: Option<Seat>, reading: Reading) -> WrittenState {
        // The end of a round shows what was hidden.
        let log = self.logs.get(viewer.map_or(0, |seat| 1 + seat.index()));
        let log = log.filter(|_| round.outcome().is_none());
        let first_entry = log.map_or(0, |_| self.entries);

        let mut json = Vec::with_capacity(USUAL_STATE_BYTES);
        json.extend_from_slice(&self.opening);
        write(&mut json, r#","seat":"#, &viewer);
        write(&mut json, r#","to_move":"#, &round.to_move());
        write(&mut json, r#","step":"#, &round.step);
        json.extend_from_slice(&self.clock);
        write(&mut json, r#","clocks_ms":"#, &round.clocks_ms(reading).map(Vec::from_iter));
        if let Some(left) = round.delay_left_ms(reading) {
            write(&mut json, r#","delay_left_ms":"#, &left);
        }
        json.extend_from_slice(br#","view":"#);
        round.position.write_view(viewer, first_entry..usize::MAX, &mut json);
        if !round.withdrawals.is_empty() {
            write(&mut json, r#","withdrawals":"#, &round.withdrawals);
        }
        write(&mut json, r#","outcome":"#, &round.outcome());
        json.push(b'}');

        let earlier_log = log.map(|entries| {
            // Within a string the quotes would be escaped, so this can only be the field.
            let field = json
                .windows(LOG_OPENS.len())
                .position(|bytes| bytes == LOG_OPENS)
                .expect("it has a log");
            ((field + LOG_OPENS.len()) as u32, Arc::clone(entries))
        });
        WrittenState { round: round.facts.setup.id, text: json.into(), earlier_log }
    }
}
