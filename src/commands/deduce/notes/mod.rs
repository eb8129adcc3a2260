//! Notes that were taken at a real table. `docs/deduce.md` has the format.

use parlour_bot::clue::Evidence;
use parlour_protocol::Seat;
use parlour_protocol::cards::{Card, CardSet, Deck, Solution, read_cards};

const ME: &[&str] = &["me", "i", "myself", "you"];
const NOBODY: &[&str] = &["nobody", "none", "noone", "no"];
/// Words that make a note a sentence, and say nothing.
const VERBS: &[&str] = &[
    "suggest",
    "suggests",
    "suggested",
    "ask",
    "asks",
    "asked",
    "show",
    "shows",
    "showed",
    "shown",
    "refute",
    "refutes",
    "refuted",
    "by",
    "could",
    "can",
    "one",
    "card",
    "wrong",
    "wrongly",
];

type Words = Vec<String>;

pub struct Notes {
    pub players: Vec<String>,
    pub deck: Deck,
    /// What each line says, with its number.
    pub facts: Vec<(usize, Fact)>,
    pub me: Option<Seat>,
    sizes: Vec<usize>,
    names: Vec<Words>,
}

pub enum Fact {
    Holds(Seat, Vec<Card>),
    AccusesWrongly(Seat, Solution),
    Suggests { asker: Seat, named: Solution, refuter: Option<Seat>, shown: Option<Card> },
}

fn words(text: &str) -> Words {
    let text = text.split('#').next().unwrap_or_default().to_lowercase();
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn starts_with_any(words: &[String], firsts: &[&str]) -> bool {
    words.first().is_some_and(|first| firsts.contains(&first.as_str()))
}

/// A fault comes with the number of its line.
pub fn read(lines: &[String]) -> Result<Notes, String> {
    let at = |place: usize| move |why: String| format!("line {}: {why}", place + 1);
    let is_list = |line: &String| {
        starts_with_any(&words(line), &["players"]) && line.contains([',', ':', '='])
    };
    let listed = lines
        .iter()
        .position(is_list)
        .ok_or("the notes need a line like `players: Ann, me, Bob`")?;
    let names_hand = |line: &String| words(line).iter().take(2).any(|word| word == "hand");
    // Before the players it counts only in a note, and not in a title.
    let with_cellar = || Notes::seat(&lines[listed], Deck::new(true));
    let is_note = |line: &String| {
        with_cellar().is_ok_and(|mut notes| notes.note(&words(line)).is_ok()) || names_hand(line)
    };
    let has_cellar = (lines.iter().enumerate()).any(|(place, line)| {
        words(line).contains(&"cellar".into()) && (place >= listed || is_note(line))
    });
    let mut notes = Notes::seat(&lines[listed], Deck::new(has_cellar)).map_err(at(listed))?;
    for (place, line) in lines.iter().enumerate().filter(|&(place, _)| place != listed) {
        match notes.note(&words(line)) {
            Ok(fact) => notes.facts.extend(fact.map(|fact| (place + 1, fact))),
            // Before the players, what is no note is a title.
            Err(why) if place > listed || names_hand(line) => {
                return Err(at(place)(why));
            }
            Err(_) => {}
        }
    }
    Ok(notes)
}

impl Notes {
    /// How many of the writer's cards are named, and how many were dealt to that hand.
    pub fn own_cards(&self) -> Option<(usize, usize)> {
        let me = self.me?;
        let named = self.facts.iter().flat_map(|(_, fact)| match fact {
            Fact::Holds(seat, cards) if *seat == me => &cards[..],
            _ => &[],
        });
        Some((named.copied().collect::<CardSet>().len(), self.sizes[me.index()]))
    }

    /// What is known from so many of the facts.
    pub fn evidence(&self, facts: usize) -> Evidence {
        let mut evidence = Evidence::new(self.deck.clone(), &self.sizes);
        for (_, fact) in &self.facts[..facts] {
            match *fact {
                Fact::Holds(seat, ref cards) => {
                    cards.iter().for_each(|&card| evidence.holds(seat, card))
                }
                Fact::AccusesWrongly(seat, named) => evidence.accuses_wrongly(seat, named),
                Fact::Suggests { asker, named, refuter, shown } => {
                    evidence.suggests(asker, named, refuter, shown)
                }
            }
        }
        evidence
    }

    fn seat(line: &str, deck: Deck) -> Result<Self, String> {
        let list = line.split('#').next().unwrap_or_default();
        let list = list
            .split_once([':', '='])
            .map_or_else(|| list.trim().split_once(' ').unwrap_or_default().1, |(_, list)| list);
        let entries: Vec<&str> =
            list.split([',', ';']).map(str::trim).filter(|entry| !entry.is_empty()).collect();
        if !(2..=6).contains(&entries.len()) {
            return Err(format!(
                "name 2 to 6 players with commas between them, not {}",
                entries.len()
            ));
        }
        let dealt = deck.cards().len() - 3;
        let (mut players, mut sizes) = (Vec::new(), Vec::new());
        for (seat, entry) in entries.iter().enumerate() {
            let (name, size) = entry.split_once('(').map_or((*entry, None), |(name, rest)| {
                (name, words(rest).first().and_then(|size| size.parse().ok()))
            });
            players.push(name.split_whitespace().collect::<Vec<_>>().join(" "));
            sizes.push(size.unwrap_or((dealt - seat).div_ceil(entries.len())).min(dealt + 1));
        }
        let names: Vec<Words> = players.iter().map(|name| words(name)).collect();
        if let Some(twice) = (0..names.len())
            .find(|&seat| names[seat].is_empty() || names[..seat].contains(&names[seat]))
        {
            return Err(format!("{:?} is no name of its own", players[twice]));
        }
        if sizes.iter().sum::<usize>() != dealt {
            return Err(format!(
                "the hands hold {sizes:?} cards, but {dealt} are dealt; give each its number, like `Ann (5)`"
            ));
        }
        let me = Seat::all(names.len()).find(|seat| {
            starts_with_any(&names[seat.index()], ME) && names[seat.index()].len() == 1
        });
        Ok(Self { players, facts: Vec::new(), sizes, deck, names, me })
    }

    /// The player whom these words start with, and the rest.
    fn player<'a>(&self, words: &'a [String]) -> Option<(Seat, &'a [String])> {
        let named = Seat::all(self.names.len())
            .filter_map(|seat| Some((seat, words.strip_prefix(&self.names[seat.index()][..])?)));
        named
            .min_by_key(|(_, rest)| rest.len())
            .or_else(|| Some((self.me.filter(|_| starts_with_any(words, ME))?, &words[1..])))
    }

    fn note(&mut self, words: &[String]) -> Result<Option<Fact>, String> {
        let words = words.strip_prefix(&["my".to_owned()][..]).unwrap_or(words);
        let own = words.strip_prefix(&["i".to_owned(), "am".to_owned()][..]);
        if let Some((seat, [])) = own.and_then(|rest| self.player(rest)) {
            self.me = Some(seat);
            return Ok(None);
        }
        let (speaker, rest) = match words {
            [] => return Ok(None),
            [only] if only == "cellar" => return Ok(None),
            [first, ..] if first == "hand" => {
                (self.me.ok_or("call one of the players `me`, or first write `I am NAME`")?, words)
            }
            _ => self.player(words).ok_or_else(|| {
                let players = self.players.join(", ");
                format!(
                    "{:.40} is no player; a note starts with `hand` or a player: {players}",
                    words[0]
                )
            })?,
        };
        if rest
            .iter()
            .take(2)
            .any(|word| ["no", "not", "doesn", "hasn", "don", "lacks"].contains(&&**word))
        {
            return Err("a card that someone lacks cannot be noted alone; note the suggestion that they could not refute".into());
        }
        let plain = |words: &[String]| -> Words {
            words.iter().filter(|word| !VERBS.contains(&word.as_str())).cloned().collect()
        };
        Ok(Some(if starts_with_any(rest, &["hand", "has", "have", "holds", "hold"]) {
            Fact::Holds(speaker, read_cards(&rest[1..].join(" ")).map_err(|why| why.to_string())?)
        } else if starts_with_any(rest, &["accuse", "accuses", "accused"]) {
            Fact::AccusesWrongly(
                speaker,
                plain(&rest[1..]).join(" ").parse().map_err(|why| format!("{why}"))?,
            )
        } else {
            self.suggestion(speaker, &plain(rest))?
        }))
    }

    /// Three cards, who refuted them, and maybe with which card.
    fn suggestion(&self, speaker: Seat, words: &[String]) -> Result<Fact, String> {
        let is_answer =
            |rest: &[String]| starts_with_any(rest, NOBODY) || self.player(rest).is_some();
        // A player may be called after a suspect, so each place where the answer could start is tried.
        let mut splits = (0..words.len())
            .filter(|&place| is_answer(&words[place..]))
            .map(|place| (words[..place].join(" ").parse::<Solution>(), &words[place..]));
        let (named, answer) =
            match splits.clone().find(|(named, _)| named.is_ok()).or(splits.next_back()) {
                Some((named, answer)) => (named.map_err(|why| why.to_string())?, answer),
                None => {
                    return Err(format!(
                        "after the three cards, say who refuted: {} or nobody",
                        self.players.join(", ")
                    ));
                }
            };
        let (refuter, shown) = self.player(answer).unzip();
        if refuter == Some(speaker) {
            return Err("nobody refutes their own suggestion".into());
        }
        let shown = shown.unwrap_or_default().iter().filter(|word| !ME.contains(&word.as_str()));
        let shown = read_cards(&shown.cloned().collect::<Words>().join(" "))
            .map_err(|why| why.to_string())?;
        match shown[..] {
            [card] if !named.cards().contains(card) => {
                Err(format!("{card} was not one of the three cards"))
            }
            [_, _, ..] => {
                Err("one card is shown; note any other on a line like `Ann has rope`".into())
            }
            _ => {
                Ok(Fact::Suggests { asker: speaker, named, refuter, shown: shown.first().copied() })
            }
        }
    }
}
