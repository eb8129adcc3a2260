//! Telling each viewer what it may know.

use parlour_protocol::message::Message;
use parlour_protocol::{self as wire, Occupant, Seat};

use super::attendance::Watcher;
use super::{ConnectionId, Letter, Lobby, Output, Recipient};
use crate::now::Now;
use crate::player::PlayerKey;
use crate::round::{Reading, Round};

impl Lobby {
    /// Brings a player's new connection up to date.
    pub fn greet(&mut self, connection: ConnectionId, player: PlayerKey, now: Now) -> Output {
        let mut output = Output::default();
        // A visitor who was watching may have said hello again, with a name.
        if self.attendance.is_watched_on(connection) {
            self.attendance.add_watcher(Watcher { connection, player: Some(player) });
            self.attendance.follow(&self.arrangement);
        }
        if self.arrangement.is_member(player) {
            output = self.set_online(player, true, now);
            output.letters.iter_mut().for_each(|letter| letter.except = Some(connection));
            let to = Recipient::Connection(connection);
            output.letters.push(self.lobby_letter(vec![to]));
            output.letters.extend(self.state_letter(to, Some(player), now));
        }
        let invitation = self.arrangement.invitations.iter().find(|open| open.guest.key == player);
        let invited = invitation.map(|open| open.letter(self.code, &self.arrangement));
        output.letters.extend(
            invited.map(|letter| Letter { to: vec![Recipient::Connection(connection)], ..letter }),
        );
        output
    }

    pub fn set_online(&mut self, player: PlayerKey, online: bool, now: Now) -> Output {
        if !self.arrangement.is_member(player) || self.attendance.is_online(player) == online {
            return Output::default();
        }
        let clock_start = self.clock_start();
        if online {
            self.attendance.note_back(player);
        } else {
            self.attendance.note_gone(player, now.instant);
        }
        let mut output = self.announce();
        if self.clock_start() != clock_start {
            // The clock was waiting for this player.
            self.asked_at = clock_start.min(now.instant);
            if self.arrangement.clock.is_some() {
                self.tell_round(&[], self.reading(now), &mut output.letters);
            }
        }
        output
    }

    pub fn unwatch(&mut self, connection: ConnectionId, now: Now) -> Output {
        let is_news = self.attendance.remove_watcher(connection) && self.recounts_now(now);
        if is_news { self.announce() } else { Output::default() }
    }

    /// Tells everyone everything.
    pub fn retell(&self, now: Now) -> Output {
        let mut output = self.announce();
        self.tell_round(&[], self.reading(now), &mut output.letters);
        output
    }

    fn announce(&self) -> Output {
        Output { letters: vec![self.lobby_letter(self.everyone())], lobby_changed: true }
    }

    pub(super) fn everyone(&self) -> Vec<Recipient> {
        let members = self.arrangement.members().map(|member| Recipient::Player(member.key));
        members.chain(self.attendance.watchers().map(Recipient::Connection)).collect()
    }

    pub(super) fn lobby_letter(&self, to: Vec<Recipient>) -> Letter {
        Letter::new(to, Message::Lobby(self.describe()))
    }

    pub(super) fn state_letter(
        &self,
        to: Recipient,
        player: Option<PlayerKey>,
        now: Now,
    ) -> Option<Letter> {
        let round = self.round.as_ref()?;
        let member = player.filter(|&player| self.arrangement.is_member(player));
        let viewer = member.and_then(|member| round.seat_of(member));
        Some(self.view_letter(vec![to], round, viewer, self.reading(now)))
    }

    fn view_letter(
        &self,
        to: Vec<Recipient>,
        round: &Round,
        viewer: Option<Seat>,
        reading: Reading,
    ) -> Letter {
        Letter::new(to, self.recital.state(round, viewer, reading))
    }

    /// One state for each seat, and one that all watchers share.
    pub(super) fn tell_round(
        &self,
        departed: &[PlayerKey],
        reading: Reading,
        letters: &mut Vec<Letter>,
    ) {
        let Some(round) = &self.round else { return };
        let mut watchers: Vec<Recipient> =
            self.attendance.watchers().map(Recipient::Connection).collect();
        let members = self.arrangement.members().map(|member| member.key);
        for player in members.chain(departed.iter().copied()) {
            match round.seat_of(player) {
                None => watchers.push(Recipient::Player(player)),
                seat => letters.push(self.view_letter(
                    vec![Recipient::Player(player)],
                    round,
                    seat,
                    reading,
                )),
            }
        }
        if !watchers.is_empty() {
            letters.push(self.view_letter(watchers, round, None, reading));
        }
    }

    /// The lobby as the list shows it: not at all if it is private or closed, or if it would offer a
    /// seat that nobody can take.
    pub fn listing(&self) -> Option<wire::Lobby> {
        let table = &self.arrangement;
        let misleads = table.matched && !table.is_full() && self.running().is_none();
        (!table.private && !self.closed && !misleads).then(|| self.describe())
    }

    pub fn describe(&self) -> wire::Lobby {
        let table = &self.arrangement;
        let host_watches =
            table.watching_host().is_some_and(|host| self.attendance.is_online(host.key));
        let seats = table.seats.iter().map(|seat| {
            seat.as_ref().map(|sitter| {
                Occupant::builder()
                    .name(sitter.player.name.clone())
                    .bot(sitter.player.is_bot())
                    .online(self.attendance.is_online(sitter.player.key))
                    .wins(sitter.wins)
                    .rematch(sitter.rematch)
                    .needs_ready(self.needs_ready(sitter))
                    .changed(sitter.changed.clone())
                    .removable(self.is_removable(sitter))
                    .build()
            })
        });
        wire::Lobby::builder()
            .lobby(self.code)
            .game(table.game)
            .rules(table.rules.clone())
            .clock(table.clock)
            .private(table.private)
            .rated(table.rated)
            .ladder(table.is_booked())
            .matched(table.matched)
            .host(self.acting_host().name.clone())
            .watchers(self.attendance.watchers().len() + usize::from(host_watches))
            .round(self.round.as_ref().map(|round| round.facts().setup.id))
            .playing(self.running().is_some())
            .seats(seats.collect())
            .seats_chosen(table.seats_chosen)
            .invited(table.invitations.iter().map(|open| open.guest.name.clone()).collect())
            .build()
    }
}
