// All that the server has told this page.

import { keepPrivateRound } from "./identity.js";

/** @import { Bot, Chat, Invitation, Lobby, Player, ServerMessage, State } from "../protocol.js" */
/** @typedef {State & { heardAt: number }} LiveState `heardAt` is by `performance.now()`. */

const CHAT_KEPT = 200;

export class Picture {
  /** @type {Player | null} */
  me = null;
  /** @type {string | null} */
  publicUrl = null;
  /** @type {Map<string, Lobby>} Those that the page is in, or is watching. */
  lobbies = new Map();
  /** @type {Map<string, LiveState>} */
  states = new Map();
  /** @type {Map<string, (Chat & { number: number })[]>} */
  chats = new Map();
  /** @type {Map<string, Invitation>} */
  invitations = new Map();
  /** @type {Map<string, Lobby>} The public ones. */
  listed = new Map();
  /** @type {Bot[]} */
  bots = [];

  /** @param {ServerMessage} message */
  add(message) {
    switch (message.type) {
      case "welcome":
        this.me = message.player;
        this.publicUrl = message.public_url ?? null;
        this.invitations.clear();
        break;
      case "lobby":
        this.lobbies.set(message.lobby, message);
        if (this.seatIn(message) >= 0) this.invitations.delete(message.lobby);
        break;
      case "state":
        this.states.set(message.lobby, { ...message, heardAt: performance.now() });
        this.#keepIfPrivate(message);
        break;
      case "left":
        this.forget(message.lobby);
        break;
      case "chat": {
        const lines = this.chats.get(message.lobby) ?? [];
        const number = (lines.at(-1)?.number ?? 0) + 1;
        this.chats.set(message.lobby, [...lines, { ...message, number }].slice(-CHAT_KEPT));
        break;
      }
      case "invited":
        this.invitations.set(message.lobby, message);
        break;
      case "uninvited":
        this.invitations.delete(message.lobby);
        break;
      case "lobbies":
        for (const lobby of message.lobbies) this.listed.set(lobby.lobby, lobby);
        break;
      case "listed":
        this.listed.set(message.lobby, message);
        break;
      case "unlisted":
        this.listed.delete(message.lobby);
        break;
      case "bots":
        this.bots = message.bots;
    }
  }

  /** @param {string} code */
  forget(code) {
    for (const known of [this.lobbies, this.states, this.chats]) known.delete(code);
  }

  /** @param {Lobby} lobby @returns {number} -1 without one. */
  seatIn(lobby) {
    return lobby.seats.findIndex((occupant) => occupant && occupant.name === this.me?.name);
  }

  /** @param {Lobby} lobby */
  isHost(lobby) {
    return lobby.host === this.me?.name;
  }

  /** @param {Lobby} lobby */
  isMember(lobby) {
    return this.isHost(lobby) || this.seatIn(lobby) >= 0;
  }

  /** The rounds that are waiting for me. */
  myTurns() {
    return [...this.states.values()].filter(isMyTurn);
  }

  /** The lobbies in which a person is waiting for me to agree to a rematch. */
  rematchOffers() {
    const isOffered = (/** @type {Lobby} */ lobby) =>
      lobby.seats[this.seatIn(lobby)]?.rematch === false &&
      lobby.seats.every((one) => one?.online) &&
      lobby.seats.some((one) => one?.rematch && !one.bot);
    return [...this.lobbies.values()].filter(isOffered);
  }

  /** @param {State} state */
  #keepIfPrivate({ lobby, round, game, players, seat, outcome }) {
    if (
      outcome &&
      outcome.reason !== "aborted" &&
      seat !== null &&
      this.lobbies.get(lobby)?.private
    ) {
      keepPrivateRound({ round, game, players, outcome, ended_ms: Date.now() });
    }
  }
}

/** @param {State} state */
export function isMyTurn(state) {
  return state.seat !== null && state.seat === state.to_move;
}
