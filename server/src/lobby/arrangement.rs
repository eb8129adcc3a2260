//! All that is stored of a lobby but its round: options, seats and invitations.

use std::ops::Not;

use parlour_protocol::games::Deal;
use parlour_protocol::{Clock, Error, Game, RawAction, RuleOptions, Seat, Step, Term};
use serde::{Deserialize, Serialize};

use super::invitations::OpenInvitation;
use crate::ladder::{Fixture, Tag};
use crate::player::{Kind, Player, PlayerKey};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrangement {
    pub(super) game: Game,
    pub(super) rules: RuleOptions,
    pub(super) clock: Option<Clock>,
    /// Until the host chooses a clock, it follows the other options.
    pub(super) clock_chosen: bool,
    pub(super) private: bool,
    pub(super) rated: bool,
    /// Whether quick match opened it, so that its players are equals.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) matched: bool,
    pub(super) host: Player,
    pub(super) seats: Vec<Option<Sitter>>,
    /// Whether the host has chosen the order since the last round, so that a rematch keeps it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) seats_chosen: bool,
    pub(super) invitations: Vec<OpenInvitation>,
    /// A round that starts as soon as it can.
    pub(super) next_round: Option<NextRound>,
    /// If a ladder opened it, for one round with this deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) booking: Option<Box<(Tag, Deal)>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Sitter {
    pub player: Player,
    pub wins: u32,
    pub rematch: bool,
    /// Whether the player has agreed to the next round, with whoever takes the other seats.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub ready: bool,
    /// What the host has changed since the player last agreed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changed: Vec<Term>,
    /// From an earlier round, in case its answer was lost and it is sent again.
    pub last_act: Option<(Step, RawAction)>,
}

impl Sitter {
    /// To take a seat is to ask for one round.
    pub fn new(player: Player) -> Self {
        Self { player, wins: 0, rematch: false, ready: true, changed: Vec::new(), last_act: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum NextRound {
    AsSeated,
    Rematch,
}

impl Arrangement {
    /// A public lobby with the game's defaults, whose host has seat 0.
    pub(super) fn standard(game: Game, host: Player) -> Result<Self, Error> {
        let profile = game.profile()?;
        let mut seats = vec![None; profile.default_seats];
        seats[0] = Some(Sitter::new(host.clone()));
        Ok(Self {
            game,
            rules: RuleOptions::default(),
            clock: Some(profile.default_clock),
            clock_chosen: false,
            private: false,
            rated: false,
            matched: false,
            host,
            seats,
            seats_chosen: false,
            invitations: Vec::new(),
            next_round: None,
            booking: None,
        })
    }

    /// A standard lobby in which these players, of whom there is at least one, start at once.
    /// Among people it is rated.
    pub fn matched(game: Game, players: Vec<Player>) -> Result<Self, Error> {
        Ok(Self {
            next_round: Some(NextRound::AsSeated),
            matched: true,
            rated: players.len() > 1 && !players.iter().any(Player::is_bot),
            seats: players.iter().cloned().map(Sitter::new).map(Some).collect(),
            ..Self::standard(game, players[0].clone())?
        })
    }

    pub fn booked(fixture: Fixture) -> Result<Self, Error> {
        let Fixture { game, players, rules, clock, deal, tag, .. } = fixture;
        Ok(Self {
            rules,
            clock,
            matched: false,
            booking: Some(Box::new((tag, deal))),
            ..Self::matched(game, players)?
        })
    }

    pub fn is_booked(&self) -> bool {
        self.booking.is_some()
    }

    pub(super) fn sitters(&self) -> impl Iterator<Item = &Sitter> {
        self.seats.iter().flatten()
    }

    pub(super) fn sitters_mut(&mut self) -> impl Iterator<Item = &mut Sitter> {
        self.seats.iter_mut().flatten()
    }

    pub(super) fn sitter(&self, seat: Seat) -> Option<&Sitter> {
        self.seats.get(seat.index())?.as_ref()
    }

    pub(super) fn sitter_mut(&mut self, player: PlayerKey) -> Option<&mut Sitter> {
        self.sitters_mut().find(|sitter| sitter.player.key == player)
    }

    pub(super) fn seat_of(&self, player: PlayerKey) -> Option<Seat> {
        let sits_at = |&seat: &Seat| self.sitter(seat).is_some_and(|one| one.player.key == player);
        Seat::all(self.seats.len()).find(sits_at)
    }

    /// The host, if it has no seat.
    pub(super) fn watching_host(&self) -> Option<&Player> {
        self.seat_of(self.host.key).is_none().then_some(&self.host)
    }

    /// Those who have a seat, and the host.
    pub(super) fn members(&self) -> impl Iterator<Item = &Player> {
        self.sitters().map(|sitter| &sitter.player).chain(self.watching_host())
    }

    pub(super) fn is_member(&self, player: PlayerKey) -> bool {
        self.host.key == player || self.seat_of(player).is_some()
    }

    pub(super) fn is_full(&self) -> bool {
        self.seats.iter().all(Option::is_some)
    }

    /// Whether nobody is left but house bots, which would wait for ever.
    pub(super) fn is_deserted(&self) -> bool {
        self.members().all(|member| member.kind == Kind::House)
    }

    /// Asks for a round with these seats, which are full.
    pub(super) fn call_round(&mut self, next: NextRound) {
        self.next_round = Some(next);
        self.invitations.clear();
    }

    pub(super) fn vacate(&mut self, seat: Seat) {
        self.seats[seat.index()] = None;
        self.next_round = None;
        // A rematch was offered to that player, and not to whoever comes next.
        if self.sitters().any(|sitter| !sitter.player.is_bot()) {
            self.sitters_mut().for_each(|sitter| sitter.rematch = false);
        }
    }

    /// The same without a member: none if that was the last one. A host's role passes to a
    /// person if one is seated.
    pub(super) fn without(mut self, player: PlayerKey) -> Option<Self> {
        if let Some(seat) = self.seat_of(player) {
            self.vacate(seat);
        }
        if self.host.key == player {
            let heir = self.sitters().min_by_key(|sitter| match sitter.player.kind {
                Kind::Person => 0,
                Kind::Bot => 1,
                Kind::House => 2,
            });
            self.host = heir?.player.clone();
        }
        Some(self)
    }
}
