// Lists of my rounds, of others' lobbies, and of the bots that are online.

import { GAMES, gameOf } from "../games/index.js";
import { challenge, joinLobby } from "../net/lobbies.js";
import { isMyTurn } from "../net/picture.js";
import { session } from "../net/session.js";
import { button, panel } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { paths } from "../ui/routes.js";
import { counted, isolated, list } from "../ui/words.js";
import { terms } from "./options.js";
import { playerLink, smallPrint } from "./players.js";

/** @import { Bot, Lobby } from "../protocol.js" */
/** @import { Child } from "../ui/dom.js" */

const MOST_SHOWN = 30;

/**
 * @template Item
 * @param {string} title
 * @param {Item[]} items
 * @param {(item: Item) => Child} row
 * @param {string} whenEmpty
 */
function listPanel(title, items, row, whenEmpty) {
  return panel(
    title,
    items.length
      ? h("ul.list", null, items.slice(0, MOST_SHOWN).map(row))
      : h("p.muted", null, whenEmpty),
    items.length > MOST_SHOWN && h("p.muted", null, `And ${items.length - MOST_SHOWN} more.`),
  );
}

/**
 * @param {Lobby} lobby
 * @param {string} note
 * @param {Child[]} actions
 */
function lobbyRow(lobby, note, ...actions) {
  const game = gameOf(lobby.game);
  const names = list(
    lobby.seats.flatMap((occupant) => (occupant ? [isolated(occupant.name)] : [])),
  );
  const about = smallPrint(game.title, note, terms(lobby));
  return h(
    "li",
    { key: lobby.lobby },
    game.picture(),
    h("div.who", null, h("span", null, names || isolated(lobby.host)), about),
    actions,
  );
}

/** @param {Lobby} lobby */
function freeSeats(lobby) {
  return counted(lobby.seats.filter((occupant) => !occupant).length, "free seat");
}

export function myRounds() {
  const mine = [...session.lobbies.values()].filter((lobby) => session.isMember(lobby));
  /** @param {Lobby} lobby */
  const row = (lobby) => {
    const state = session.states.get(lobby.lobby);
    const isMine = state && isMyTurn(state);
    const note = lobby.playing
      ? "in progress"
      : lobby.seats.includes(null)
        ? freeSeats(lobby)
        : "between rounds";
    const leave = button(".quiet", "Leave", () =>
      session.ask({ type: "leave", lobby: lobby.lobby }),
    );
    const open = h(
      "a.button",
      { href: paths.lobby(lobby.lobby), class: isMine && "primary" },
      isMine ? "Your turn" : "Return",
    );
    return lobbyRow(lobby, note, !lobby.playing && leave, open);
  };
  return mine.length > 0 && listPanel("Your rounds", mine, row, "");
}

/** @param {Lobby} lobby */
function runningRow(lobby) {
  return lobbyRow(
    lobby,
    lobby.watchers ? `${lobby.watchers} watching` : "",
    h("a.button", { href: paths.lobby(lobby.lobby) }, "Watch"),
  );
}

/** @param {string} game */
export function ladderRounds(game) {
  const running = [...session.listed.values()].filter(
    (lobby) => lobby.ladder && lobby.playing && lobby.game === game,
  );
  return listPanel("Being played", running, runningRow, "No round is running just now.");
}

export function publicLobbies() {
  const others = [...session.listed.values()].filter(
    (lobby) => !lobby.ladder && !session.isMember(lobby),
  );
  const open = others.filter((lobby) => !lobby.playing && lobby.seats.includes(null));
  /** @param {Lobby} lobby */
  const people = (lobby) =>
    lobby.watchers + lobby.seats.filter((occupant) => occupant && !occupant.bot).length;
  const running = others.filter((lobby) => lobby.playing).sort((a, b) => people(b) - people(a));
  /** @param {Lobby} lobby */
  const openRow = (lobby) =>
    lobbyRow(
      lobby,
      freeSeats(lobby),
      button("", "Join", () => joinLobby(lobby.lobby)),
    );
  return [
    listPanel("Open lobbies", open, openRow, "Nobody is waiting in a public lobby just now."),
    listPanel("Being played", running, runningRow, "No public round is running just now."),
  ];
}

/**
 * A button for each game that a player can be challenged to.
 * @param {string} name
 * @param {string[]} games
 */
export function challengeButtons(name, games) {
  const playable = GAMES.filter(({ id }) => games.includes(id));
  return playable.map(({ id, title, shortTitle }) =>
    button("", shortTitle, () => challenge(id, [name]), {
      "aria-label": `Challenge ${name} to ${title}`,
      title: `Challenge to ${title}`,
    }),
  );
}

export function botsOnline() {
  /** @param {Bot} bot */
  const row = ({ name, about, games, busy }) =>
    h(
      "li",
      { key: name },
      h("div.who", null, playerLink(name), smallPrint(about)),
      busy ? smallPrint("busy") : challengeButtons(name, games),
    );
  return listPanel("Challenge a bot", session.bots, row, "No bot is online just now.");
}
