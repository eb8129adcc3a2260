//! The rules of Clue.

use std::ops::Range;

use rand::Rng;
use serde::Serialize;

use super::{
    Accusation, Action, ActionKind, Deal, LogEntry, Options, Suggestion, TURN_LIMIT, Variant, View,
};
use crate::cards::{Card, CardSet, Deck, Room, Solution};
use crate::games::rules::check_seats;
use crate::games::{Chance, Illegal, Profile, Rules};
use crate::{Clock, Outcome, Reason, Seat, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standing {
    Playing,
    /// Accused wrongly, and is still asked to refute.
    Wrong,
    /// Nobody holds this hand any more, so chance refutes for it.
    Absent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    SuggestOrAccuse,
    Show { refuter: Seat, showable: CardSet },
    AccuseOrPass,
}

/// A compact entry of the log, so that a position is cheap to copy even when its log is long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CompactEntry {
    Suggestion { seat: Seat, cards: Solution, refuter: Option<Seat>, shown: Option<Card> },
    Accusation { seat: Seat, cards: Solution },
}

/// A round of Clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    cellar: bool,
    envelope: Solution,
    hands: Vec<CardSet>,
    standings: Vec<Standing>,
    log: Vec<CompactEntry>,
    turn: Seat,
    turns_ended: usize,
    phase: Phase,
    outcome: Option<Outcome>,
}

impl Position {
    fn legal(&self) -> &'static [ActionKind] {
        match self.phase {
            Phase::SuggestOrAccuse => &[ActionKind::Suggest, ActionKind::Accuse],
            Phase::Show { .. } => &[ActionKind::Show],
            Phase::AccuseOrPass => &[ActionKind::Accuse, ActionKind::Pass],
        }
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.standings[seat.index()] == Standing::Playing
    }

    fn check_in_deck(&self, cards: Solution) -> Result<(), Illegal> {
        if cards.room == Room::Cellar && !self.cellar {
            return Err(Illegal(text!(
                "clue.no_cellar",
                "this round has no cellar; name a room from `deck`"
            )));
        }
        Ok(())
    }

    fn asked_after(&self, suggester: Seat) -> impl Iterator<Item = Seat> {
        suggester.following(self.hands.len()).filter(move |&seat| seat != suggester)
    }

    fn suggest(&mut self, cards: Solution, chance: &mut dyn Chance) {
        let matching = |seat: Seat| self.hands[seat.index()] & cards.cards();
        let refuter = self.asked_after(self.turn).find(|&seat| !matching(seat).is_empty());
        self.phase = match refuter {
            // The refuter is asked even with one card to show, or the quick answer would reveal that.
            Some(refuter) => Phase::Show { refuter, showable: matching(refuter) },
            None => Phase::AccuseOrPass,
        };
        self.log.push(CompactEntry::Suggestion { seat: self.turn, cards, refuter, shown: None });
        self.show_for_absent_refuter(chance);
    }

    fn show_for_absent_refuter(&mut self, chance: &mut dyn Chance) {
        if let Phase::Show { refuter, showable } = self.phase
            && self.standings[refuter.index()] == Standing::Absent
        {
            let among: Vec<u8> = showable.iter().map(|card| card.index() as u8).collect();
            let card = Card::from_index(chance.choose(&among).into());
            // If the refuter's going ended the round, nobody saw a card. Chance is asked all the
            // same, because stored rounds hold its answer.
            if self.outcome.is_none() {
                self.show(card.expect("chance answers with a card that was offered"));
            }
        }
    }

    fn show(&mut self, card: Card) {
        if let Some(CompactEntry::Suggestion { shown, .. }) = self.log.last_mut() {
            *shown = Some(card);
        }
        if self.is_playing(self.turn) {
            self.phase = Phase::AccuseOrPass;
        } else {
            self.end_turn();
        }
    }

    fn accuse(&mut self, cards: Solution) {
        let (seat, correct) = (self.turn, cards == self.envelope);
        self.log.push(CompactEntry::Accusation { seat, cards });
        if correct {
            self.outcome = Some(Outcome::won_by(seat, Reason::Solved));
        } else {
            self.put_out(seat, Standing::Wrong);
            self.end_turn();
        }
    }

    fn put_out(&mut self, seat: Seat, standing: Standing) {
        self.standings[seat.index()] = standing;
        let mut playing = Seat::all(self.hands.len()).filter(|&seat| self.is_playing(seat));
        if let (Some(last), None) = (playing.next(), playing.next()) {
            self.outcome = Some(Outcome::won_by(last, Reason::LastStanding));
        }
    }

    fn end_turn(&mut self) {
        self.turns_ended += 1;
        if self.turns_ended >= TURN_LIMIT {
            self.stop(Reason::TurnLimit);
        }
        let next = self.turn.following(self.hands.len()).find(|&seat| self.is_playing(seat));
        self.turn = next.expect("the last seat standing wins before it can be out");
        self.phase = Phase::SuggestOrAccuse;
    }

    fn entries_seen_by(&self, viewer: Option<Seat>, entries: Range<usize>) -> Vec<LogEntry> {
        self.log[entries].iter().map(|&said| self.entry_seen_by(said, viewer)).collect()
    }

    fn view_of<Log>(&self, viewer: Option<Seat>, log: Log) -> View<Log> {
        let cards = |hand: &CardSet| hand.iter().collect::<Vec<Card>>();
        let is_asked = viewer.is_some() && viewer == self.to_move();
        let has_ended = self.outcome.is_some();
        View {
            deck: Deck::new(self.cellar),
            hand: viewer.and_then(|seat| self.hands.get(seat.index())).map_or_else(Vec::new, cards),
            hand_sizes: self.hands.iter().map(|hand| hand.len()).collect(),
            out: Seat::all(self.hands.len()).filter(|&seat| !self.is_playing(seat)).collect(),
            log,
            legal: if is_asked { self.legal().to_vec() } else { Vec::new() },
            showable: match self.phase {
                Phase::Show { showable, .. } if is_asked => cards(&showable),
                _ => Vec::new(),
            },
            awaiting_card: matches!(self.phase, Phase::Show { .. }) && !has_ended,
            envelope: has_ended.then_some(self.envelope),
            hands: has_ended.then(|| self.hands.iter().map(cards).collect()),
        }
    }

    fn entry_seen_by(&self, said: CompactEntry, viewer: Option<Seat>) -> LogEntry {
        match said {
            CompactEntry::Suggestion { seat, cards, refuter, shown } => {
                let took_part = viewer.is_some_and(|one| one == seat || Some(one) == refuter);
                let card = shown.filter(|_| took_part || self.outcome.is_some());
                let passed =
                    self.asked_after(seat).take_while(|&one| Some(one) != refuter).collect();
                LogEntry::Suggestion(Suggestion { seat, cards, passed, refuter, card })
            }
            CompactEntry::Accusation { seat, cards } => {
                LogEntry::Accusation(Accusation { seat, cards, correct: cards == self.envelope })
            }
        }
    }
}

impl Rules for Position {
    const PROFILE: Profile = Profile {
        title: "Clue",
        seats: 2..=6,
        default_seats: 4,
        default_clock: Clock::minutes(10, 20),
        usual_clocks: &[Clock::minutes(5, 10), Clock::minutes(10, 20), Clock::minutes(20, 30)],
        example_action: r#"{"type":"suggest","suspect":"plum","weapon":"rope","room":"hall"}"#,
        ranges: &[],
    };

    const VARIANTS: &[Variant] = &[Variant { cellar: false }, Variant { cellar: true }];

    type Variant = Variant;
    type Options = Options;
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn variant(options: &Options) -> Result<Variant, Illegal> {
        Ok(Variant { cellar: options.cellar })
    }

    fn variant_in(view: &View) -> Option<Variant> {
        Some(Variant { cellar: view.deck.rooms.contains(&Room::Cellar) })
    }

    fn deal(options: &Options, seats: usize, rng: &mut dyn Rng) -> Deal {
        Deal::shuffled(&Deck::new(options.cellar), seats, rng)
    }

    fn start(options: &Options, seats: usize, deal: &Deal) -> Result<Self, Illegal> {
        check_seats::<Self>(seats)?;
        let hands = deal.checked_hands(&Deck::new(options.cellar), seats)?;
        let mut standings = vec![Standing::Playing; seats];
        standings.resize(hands.len(), Standing::Absent);
        Ok(Self {
            cellar: options.cellar,
            envelope: deal.envelope,
            hands,
            standings,
            log: Vec::new(),
            turn: Seat(0),
            turns_ended: 0,
            phase: Phase::SuggestOrAccuse,
            outcome: None,
        })
    }

    fn to_move(&self) -> Option<Seat> {
        match self.phase {
            _ if self.outcome.is_some() => None,
            Phase::Show { refuter, .. } => Some(refuter),
            Phase::SuggestOrAccuse | Phase::AccuseOrPass => Some(self.turn),
        }
    }

    fn apply(&mut self, action: &Action, chance: &mut dyn Chance) -> Result<(), Illegal> {
        self.to_move().ok_or_else(Illegal::round_over)?;
        match (*action, self.phase) {
            (Action::Suggest(cards), Phase::SuggestOrAccuse) => {
                self.check_in_deck(cards)?;
                self.suggest(cards, chance);
            }
            (Action::Accuse(cards), Phase::SuggestOrAccuse | Phase::AccuseOrPass) => {
                self.check_in_deck(cards)?;
                self.accuse(cards);
            }
            (Action::Show { card }, Phase::Show { showable, .. }) if showable.contains(card) => {
                self.show(card);
            }
            (Action::Show { card }, Phase::Show { showable, .. }) => {
                let choices: Vec<&str> = showable.iter().map(Card::as_str).collect();
                return Err(Illegal(text!(
                    "clue.cannot_show",
                    "{card} is not a suggested card that you hold; show {choices}",
                    card = card.as_str(),
                    choices = choices.join(" or "),
                )));
            }
            (Action::Pass, Phase::AccuseOrPass) => self.end_turn(),
            _ => {
                let legal: Vec<&str> = self.legal().iter().map(ActionKind::as_str).collect();
                let legal = legal.join(" or ");
                return Err(Illegal(text!("clue.not_now", "now you must {legal}", legal = legal)));
            }
        }
        Ok(())
    }

    fn withdraw(&mut self, seat: Seat, _: Reason, chance: &mut dyn Chance) {
        if self.outcome.is_some() {
            return;
        }
        self.put_out(seat, Standing::Absent);
        match self.phase {
            // A card is still shown when the suggester has withdrawn.
            Phase::Show { .. } => self.show_for_absent_refuter(chance),
            _ if seat == self.turn => self.end_turn(),
            _ => {}
        }
    }

    fn stop(&mut self, reason: Reason) {
        self.outcome.get_or_insert_with(|| Outcome::without_winner(reason));
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        self.view_of(viewer, self.entries_seen_by(viewer, 0..self.log.len()))
    }

    fn secret_choices(&self) -> Option<usize> {
        if let Phase::Show { showable, .. } = self.phase { Some(showable.len()) } else { None }
    }

    fn is_eliminated(&self, seat: Seat) -> bool {
        !self.is_playing(seat)
    }

    fn log_len(&self) -> usize {
        self.log.len()
    }

    fn log(&self, viewer: Option<Seat>, entries: Range<usize>) -> impl Serialize {
        self.entries_seen_by(viewer, entries)
    }

    fn view_with_log(&self, viewer: Option<Seat>, log: impl Serialize) -> impl Serialize {
        self.view_of(viewer, log)
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }
}
