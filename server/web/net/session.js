// The page's dealings with the server: who it is, and what it asks for again after an outage.

import { currentAccount, joinKey, keepJoinKey, madeUpName, useAccount } from "./identity.js";
import { Link } from "./link.js";
import { Picture } from "./picture.js";
import { Refusal, shrug } from "./refusal.js";

/** @import { Act, Action, ClientMessage, Hello, Lobbies, ServerMessage, State, Welcome } from "../protocol.js" */

/** A page cannot see pings, so asking for the bots is also how it finds a dead link. */
const HEARTBEAT_MS = 5000;
const MOST_LISTED = 500;

class Session extends Picture {
  /** @type {"connecting" | "online" | "offline"} */
  status = "connecting";
  /** Whether the server lets this browser in only with its join key, or a password. */
  needsKey = false;
  /** Why the server will not let this browser's player in. */
  shutOut = "";
  /** Why the server has turned the connection away, if it has said. */
  turnedAway = "";
  offeredName = currentAccount()?.name ?? madeUpName();
  /** What the user has typed over the offered name. @type {string | null} */
  typedName = null;
  /** @type {Map<string, Act>} Sent, and not yet seen in a state. */
  pendingActs = new Map();
  /** @type {Set<(message?: ServerMessage) => void>} Told of each message, and of other changes. */
  listeners = new Set();
  /** @type {Set<() => Promise<unknown>>} */
  #standing = new Set();
  /** Of the present connection's `hello`. */
  #lastRefusal = "";
  #firstTry = Promise.resolve();
  #link = new Link({
    opened: () => this.#greet(),
    heard: (message) => {
      this.add(message);
      if (message.type === "state" && message.step !== this.pendingActs.get(message.lobby)?.step) {
        this.pendingActs.delete(message.lobby);
      }
      this.changed(message);
    },
    lost: () => {
      [this.turnedAway, this.#lastRefusal] = [this.#lastRefusal, ""];
      this.#become("offline");
    },
  });

  start() {
    this.#firstTry = new Promise((resolve) =>
      this.listeners.add(() => this.status !== "connecting" && resolve()),
    );
    this.#link.connect();
    setInterval(() => document.hidden || this.#beat(), HEARTBEAT_MS);
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    // Another tab has claimed a name, and this one is the same person.
    addEventListener("storage", () => {
      if (!this.me && currentAccount() && this.status === "online") this.#comeBack().catch(shrug);
    });
  }

  /** @param {ServerMessage} [message] */
  changed(message) {
    for (const listener of [...this.listeners]) listener(message);
  }

  /**
   * @param {(message?: ServerMessage) => void} listener
   * @param {AbortSignal} signal
   */
  listen(listener, signal) {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }

  /**
   * Asks whenever the link or the page comes back, until the signal says to stop.
   * @param {() => Promise<unknown>} asking
   * @param {AbortSignal} signal
   */
  afterOutage(asking, signal) {
    this.#standing.add(asking);
    signal.addEventListener("abort", () => this.#standing.delete(asking));
  }

  /** @type {Session["afterOutage"]} Asks now as well. */
  keepAsking(asking, signal) {
    this.afterOutage(asking, signal);
    if (this.status === "online") asking().catch(shrug);
  }

  /** @param {ClientMessage} request */
  async ask(request) {
    await this.#firstTry;
    if (this.status !== "online") throw Refusal.offline();
    return this.#link.ask(request);
  }

  /** Asks as a player, claiming a name first if need be. @param {ClientMessage} request */
  async askAsPlayer(request) {
    await this.#firstTry;
    for (let tries = 0; !this.me; tries++) {
      const suffix = tries ? ` ${Math.floor(Math.random() * 10 ** (tries + 1))}` : "";
      const name = this.typedName?.trim() || this.offeredName.slice(0, 32 - suffix.length) + suffix;
      try {
        await this.#hello({ name });
      } catch (error) {
        if (!Refusal.is(error, "name_taken")) throw error;
        if (this.typedName?.trim() || tries === 4) {
          throw new Refusal({
            code: "name_taken",
            message: `the name “${name}” is taken; choose another`,
          });
        }
      }
    }
    return this.ask(request);
  }

  /**
   * An action that is lost with the link is sent again, which the protocol makes harmless.
   * @param {State} state
   * @param {Action} action
   */
  async act({ lobby, step }, action) {
    if (this.pendingActs.has(lobby)) return;
    const act = { lobby, step, action };
    this.pendingActs.set(lobby, act);
    this.changed();
    await this.#send(act);
  }

  /** @param {Act} act */
  async #send(act) {
    try {
      await this.ask({ type: "act", ...act });
    } catch (error) {
      if (Refusal.is(error, "offline", "unavailable")) return;
      if (this.pendingActs.get(act.lobby) === act) this.pendingActs.delete(act.lobby);
      this.changed();
      if (!Refusal.is(error, "stale")) throw error;
    }
  }

  /** @param {AbortSignal} signal */
  followList(signal) {
    this.keepAsking(async () => {
      this.listed.clear();
      /** @type {string | null} */
      let after = null;
      do {
        const page = /** @type {Lobbies} */ (await this.ask({ type: "list", follow: true, after }));
        after = page.next;
      } while (after && this.listed.size < MOST_LISTED && !signal.aborted);
    }, signal);
    signal.addEventListener("abort", () => this.ask({ type: "list", follow: false }).catch(shrug));
  }

  /**
   * Comes in by a password or the join key, and starts the page afresh.
   * @param {Omit<Hello, "protocol">} secrets
   */
  async enter(secrets) {
    await this.#firstTry;
    await this.#hello(secrets);
    if (secrets.join_key) keepJoinKey(secrets.join_key.trim());
    location.reload();
  }

  async #greet() {
    try {
      if (!(await this.#comeBack())) await this.#hello({});
    } catch (error) {
      this.#lastRefusal = error instanceof Refusal && error.code !== "offline" ? error.message : "";
      if (!Refusal.is(error, "key_needed")) throw error;
      this.needsKey = true;
      return this.#become("offline");
    }
    await this.#link.ask({ type: "bots" });
    this.#become("online");
    this.#askAgain();
  }

  /** Gives whether the server knows this browser. */
  async #comeBack() {
    const account = currentAccount();
    if (!account) return false;
    try {
      await this.#hello({ token: account.token });
      return true;
    } catch (error) {
      if (!Refusal.is(error, "bad_credentials", "not_allowed")) throw error;
      if (Refusal.is(error, "not_allowed")) this.shutOut = /** @type {Refusal} */ (error).message;
      else {
        this.offeredName = account.name;
        this.shutOut = `this browser is no longer signed in as ${account.name}; sign in, or just play to take a name`;
      }
      return false;
    }
  }

  /** @param {Omit<Hello, "protocol">} fields */
  async #hello(fields) {
    const mine = [...this.lobbies.values()].filter((lobby) => this.isMember(lobby));
    const welcome = /** @type {Welcome} */ (
      await this.#link.ask({ type: "hello", protocol: 1, join_key: joinKey() || null, ...fields })
    );
    for (const { lobby } of mine) if (!welcome.lobbies.includes(lobby)) this.forget(lobby);
    if (welcome.player && welcome.token)
      useAccount({ name: welcome.player.name, token: welcome.token });
  }

  /** @param {"online" | "offline"} status */
  #become(status) {
    this.status = status;
    this.changed();
  }

  #beat() {
    this.ask({ type: "bots" }).catch(shrug);
    for (const act of this.pendingActs.values()) this.#send(act);
  }

  #askAgain() {
    this.#beat();
    for (const asking of this.#standing) asking().catch(shrug);
  }

  /** A phone that slept may have lost its link, and its clocks may have stood still. */
  #wake() {
    if (this.status === "online") this.#askAgain();
    else this.#link.connect();
  }
}

export const session = new Session();
