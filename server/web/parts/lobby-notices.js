// Banners about the lobbies that are not on the screen, and about the queue.

import { gameOf } from "../games/index.js";
import { isMyTurn } from "../net/client-state.js";
import { joinLobby } from "../net/lobbies.js";
import { hasMyAgreement, isRematch, openOffers, rematchAskers } from "../net/offers.js";
import { session } from "../net/session.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { paths, shownLobby } from "../ui/routes.js";
import { counted } from "../ui/words.js";
import { seatClock } from "./clock.js";
import { terms } from "./options.js";

/** @import { Invitation, Lobby, State } from "../protocol.js" */
/** @import { Notice } from "./banners.js" */

/** @param {{ lobby: string }} item */
const isElsewhere = ({ lobby }) => lobby !== shownLobby();

/** Cut short, so that a long name does not make a banner tall. @param {string} name */
const shortName = (name) => h("bdi.short-name", null, name);

/** @param {string} code */
const goThere = (code) => h("a.button.primary", { href: paths.lobby(code) }, "Go there");

/**
 * @param {string} label
 * @param {string} lobby
 */
const unready = (label, lobby) => button("", label, () => session.ask({ type: "unready", lobby }));

/** My timed rounds, those that wait for me first. @returns {Notice[]} */
export function clockNotices() {
  /** @param {State} state */
  const isRunning = (state) => state.clock && !gameOf(state.game).isOut(state, state.seat ?? 0);
  return session
    .myRounds()
    .filter((state) => isElsewhere(state) && isRunning(state))
    .sort((a, b) => Number(isMyTurn(b)) - Number(isMyTurn(a)))
    .map((live) => {
      const state = session.stateOf(live.lobby) ?? live;
      const { lobby, game, players, seat, heardAt } = state;
      const rival = players.length === 2 && [" against ", shortName(players[seat ? 0 : 1])];
      const clock = isMyTurn(state) && seatClock({ state, seat: seat ?? 0, heardAt });
      return {
        key: `clock ${lobby}`,
        text: [
          clock ? "Your clock is running in " : "You are in a timed round of ",
          gameOf(game).title,
          rival,
          ".",
        ],
        // A screen reader would read every tick of a clock in this live region.
        actions: [h("span", { "aria-hidden": true }, clock), goThere(lobby)],
      };
    });
}

/** @param {string} game @returns {Notice} */
function queue(game) {
  return {
    key: `queue ${game}`,
    text: `You are waiting for a quick match of ${gameOf(game).title}.`,
    actions: button("", "Stop waiting", () => session.ask({ type: "unqueue", game })),
  };
}

/** @param {Lobby} lobby @returns {Notice} */
function readyCheck({ lobby, game }) {
  return {
    key: `ready ${lobby}`,
    text: `A timed round of ${gameOf(game).title} starts when you are ready.`,
    actions: [goThere(lobby), button("", "Leave", () => session.ask({ type: "leave", lobby }))],
  };
}

/** @param {Lobby} lobby @returns {Notice} */
function rematch(lobby) {
  const askers = rematchAskers(lobby).filter(({ name }) => !session.hasMuted(name));
  return {
    key: `rematch ${lobby.lobby}`,
    text: [
      askers.length > 1 ? counted(askers.length, "player") : shortName(askers[0].name),
      ` would like a rematch of ${gameOf(lobby.game).title}.`,
    ],
    actions: [goThere(lobby.lobby), unready("Decline", lobby.lobby)],
  };
}

/** @param {Lobby} lobby @returns {Notice} */
function agreement(lobby) {
  const { title } = gameOf(lobby.game);
  return {
    key: `agreement ${lobby.lobby}`,
    text: isRematch(lobby)
      ? `You have offered a rematch of ${title}.`
      : `Your timed round of ${title} starts as soon as the others are there.`,
    actions: unready(isRematch(lobby) ? "Withdraw" : "Not ready", lobby.lobby),
  };
}

/** @param {Invitation} invited @returns {Notice} */
function invitation(invited) {
  const { lobby, from, game } = invited;
  const decline = async () => {
    await session.ask({ type: "decline", lobby });
    session.invitations.delete(lobby);
    session.changed();
  };
  return {
    key: `invitation ${lobby}`,
    text: [
      shortName(from),
      ` invites you to ${gameOf(game).title} (${terms({ ...invited, private: false }).toLowerCase()}).`,
    ],
    actions: [button(".primary", "Accept", () => joinLobby(lobby)), button("", "Decline", decline)],
  };
}

/** What can start a round without another word from me comes first. @returns {Notice[]} */
export function offerNotices() {
  if (session.status !== "online") return [];
  const { rematches, readyChecks } = openOffers();
  return [
    ...session.queued.map(queue),
    ...session.myLobbies().filter(isElsewhere).filter(hasMyAgreement).map(agreement),
    ...readyChecks.filter(isElsewhere).map(readyCheck),
    ...rematches.filter(isElsewhere).map(rematch),
  ];
}

/** @returns {Notice[]} */
export function invitationNotices() {
  if (session.status !== "online") return [];
  return openOffers().invitations.filter(isElsewhere).map(invitation);
}
