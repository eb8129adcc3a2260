//! Types that stand for any game, so that lobbies and storage know of none in particular.

use std::str::FromStr;

use serde::de::DeserializeOwned;

use super::{Deal, Game, Illegal, RawAction, RuleOptions, Rules};
use crate::wire::json;

macro_rules! games {
    ($($(#[$meta:meta])* $variant:ident = $wire:literal in $module:ident,)+) => {
        $crate::open_set::open_set! {
            /// A set of rules.
            Game { $($(#[$meta])* $variant = $wire,)+ }
        }

        /// What a seat does when asked.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
        #[serde(untagged)]
        #[non_exhaustive]
        pub enum Action {
            $(#[doc = concat!("In `", $wire, "`.")] $variant($module::Action),)+
        }

        $(impl From<$module::Action> for Action {
            fn from(action: $module::Action) -> Self {
                Self::$variant(action)
            }
        })+

        /// All that one seat, or a watcher, may know of a round. `game` says how it reads.
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
        #[serde(untagged)]
        #[non_exhaustive]
        pub enum View {
            $(#[doc = concat!("In `", $wire, "`.")] $variant($module::View),)+
            /// In a game that this version does not know.
            #[schemars(skip)]
            Unknown(serde_json::Value),
        }

        /// A round of any game, with all its secrets. Its methods are those of [`Rules`].
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Position {
            $(#[doc = concat!("Of `", $wire, "`.")] $variant($module::Position),)+
        }

        fn option_schemas(generator: &mut schemars::SchemaGenerator) -> Vec<schemars::Schema> {
            vec![$(generator.subschema_for::<$module::Options>()),+]
        }

        impl Game {
            /// Its seats, clocks and title.
            pub fn profile(self) -> Result<Profile, UnknownGame> {
                match self {
                    $(Self::$variant => Ok($module::Position::PROFILE),)+
                    Self::Unknown(_) => Err(UnknownGame::named(self.as_str())),
                }
            }

            /// Whether these options ask for nothing but the standard game.
            pub fn is_standard(self, rules: &RuleOptions) -> bool {
                match self {
                    $(Self::$variant => any::options::<$module::Options>(rules)
                        .is_ok_and(|options| options == Default::default()),)+
                    Self::Unknown(_) => false,
                }
            }

            /// Shuffles and deals, if the options and the number of seats are right.
            pub fn deal(
                self,
                rules: &RuleOptions,
                seats: usize,
                rng: &mut dyn rand::Rng,
            ) -> Result<Deal, Illegal> {
                match self {
                    $(Self::$variant => any::deal::<$module::Position>(rules, seats, rng),)+
                    Self::Unknown(_) => Err(UnknownGame::named(self.as_str()).into()),
                }
            }

            /// The position before the first action.
            pub fn start(
                self,
                rules: &RuleOptions,
                seats: usize,
                deal: &Deal,
            ) -> Result<Position, Illegal> {
                match self {
                    $(Self::$variant => any::start(rules, seats, deal).map(Position::$variant),)+
                    Self::Unknown(_) => Err(UnknownGame::named(self.as_str()).into()),
                }
            }

            /// Reads an action of this game. Whether it is legal is for a position to say.
            pub fn read_action(self, raw: &RawAction) -> Result<Action, Illegal> {
                match self {
                    $(Self::$variant => any::action::<$module::Position>(raw).map(Action::from),)+
                    Self::Unknown(_) => Err(UnknownGame::named(self.as_str()).into()),
                }
            }

            pub(crate) fn read_view(self, view: serde_json::Value) -> serde_json::Result<View> {
                match self {
                    $(Self::$variant => serde_json::from_value(view).map(View::$variant),)+
                    Self::Unknown(_) => Ok(View::Unknown(view)),
                }
            }
        }

        impl Position {
            /// See [`Rules::to_move`].
            pub fn to_move(&self) -> Option<$crate::Seat> {
                match self { $(Self::$variant(position) => position.to_move(),)+ }
            }

            /// See [`Rules::apply`].
            pub fn apply(&mut self, action: &Action, chance: &mut dyn Chance) -> Result<(), Illegal> {
                match (self, action) {
                    $((Self::$variant(position), Action::$variant(action)) => {
                        position.apply(action, chance)
                    })+
                    _ => Err(Illegal::new("that action belongs to another game")),
                }
            }

            /// See [`Rules::withdraw`].
            pub fn withdraw(
                &mut self,
                seat: $crate::Seat,
                reason: $crate::Reason,
                chance: &mut dyn Chance,
            ) {
                match self { $(Self::$variant(position) => position.withdraw(seat, reason, chance),)+ }
            }

            /// See [`Rules::stop`].
            pub fn stop(&mut self, reason: $crate::Reason) {
                match self { $(Self::$variant(position) => position.stop(reason),)+ }
            }

            /// See [`Rules::view`].
            pub fn view(&self, viewer: Option<$crate::Seat>) -> View {
                match self { $(Self::$variant(position) => View::$variant(position.view(viewer)),)+ }
            }

            /// See [`Rules::secret_choices`].
            #[doc(hidden)]
            pub fn secret_choices(&self) -> Option<usize> {
                match self { $(Self::$variant(position) => position.secret_choices(),)+ }
            }

            /// See [`Rules::is_eliminated`].
            #[doc(hidden)]
            pub fn is_eliminated(&self, seat: $crate::Seat) -> bool {
                match self { $(Self::$variant(position) => position.is_eliminated(seat),)+ }
            }

            /// See [`Rules::log_entries`].
            #[doc(hidden)]
            pub fn log_entries(&self) -> usize {
                match self { $(Self::$variant(position) => position.log_entries(),)+ }
            }

            /// See [`Rules::write_view`].
            #[doc(hidden)]
            pub fn write_view(
                &self,
                viewer: Option<$crate::Seat>,
                entries: std::ops::Range<usize>,
                json: &mut Vec<u8>,
            ) {
                match self { $(Self::$variant(position) => position.write_view(viewer, entries, json),)+ }
            }

            /// See [`Rules::outcome`].
            pub fn outcome(&self) -> Option<&$crate::Outcome> {
                match self { $(Self::$variant(position) => position.outcome(),)+ }
            }
        }
    };
}

pub(super) use games;

pub(super) fn options<O: DeserializeOwned>(rules: &RuleOptions) -> Result<O, Illegal> {
    let text = serde_json::to_string(rules).expect("options are plain data");
    json::read(&text).map_err(|why| Illegal::new(format!("in `rules`, {why}")))
}

pub(super) fn deal<R: Rules>(
    rules: &RuleOptions,
    seats: usize,
    rng: &mut dyn rand::Rng,
) -> Result<Deal, Illegal> {
    super::rules::check_seats::<R>(seats)?;
    let options = options(rules)?;
    let deal = R::deal(&options, seats, rng);
    R::start(&options, seats, &deal)?;
    Ok(Deal(serde_json::to_value(deal).expect("a deal is plain data")))
}

pub(super) fn start<R: Rules>(
    rules: &RuleOptions,
    seats: usize,
    deal: &Deal,
) -> Result<R, Illegal> {
    let deal = serde_json::from_value(deal.0.clone())
        .map_err(|why| Illegal::new(format!("the deal cannot be read: {why}")))?;
    R::start(&options(rules)?, seats, &deal)
}

pub(super) fn action<R: Rules>(raw: &RawAction) -> Result<R::Action, Illegal> {
    json::read(raw.as_str()).map_err(|why| {
        Illegal::new(format!("{why}; an action looks like {}", R::PROFILE.example_action))
    })
}

/// A name that is not one of this version's games.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game {0:?}; the games are {games}", games = known_games())]
pub struct UnknownGame(String);

impl UnknownGame {
    pub(super) fn named(name: &str) -> Self {
        Self(name.to_owned())
    }
}

impl From<UnknownGame> for Illegal {
    fn from(error: UnknownGame) -> Self {
        Self::new(error.to_string())
    }
}

fn known_games() -> String {
    Game::KNOWN.iter().map(Game::as_str).collect::<Vec<_>>().join(", ")
}

impl FromStr for Game {
    type Err = UnknownGame;

    /// Reads a known game as people type it: `Connect Four`, `connect-4`, `cluedo`.
    fn from_str(typed: &str) -> Result<Self, UnknownGame> {
        let squeeze = |name: &str| {
            let letters: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
            letters.to_lowercase().replace('4', "four").replace("cluedo", "clue")
        };
        let wanted = squeeze(typed);
        let found = Self::KNOWN.iter().find(|game| squeeze(game.as_str()) == wanted);
        found.copied().ok_or_else(|| UnknownGame::named(typed))
    }
}
