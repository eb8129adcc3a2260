// A WebSocket that comes back by itself, and pairs answers with their requests.

import { ROOT } from "../ui/routes.js";
import { Refusal, shrug } from "./refusal.js";

/** @import { ClientMessage, ServerMessage } from "../protocol.js" */

/** A request that is not answered in this time shows that the link is dead. */
const PATIENCE_MS = 8000;
const LONGEST_BACKOFF_MS = 4000;

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, { resolve: (answer: ServerMessage) => void, reject: (error: Refusal) => void }>} */
  #awaited = new Map();
  #lastId = 0;
  #failures = 0;
  #retry = 0;
  #heardAt = 0;

  /** @param {{ opened(): Promise<void>, heard(message: ServerMessage): void, lost(): void }} listener */
  constructor(listener) {
    this.listener = listener;
  }

  /** Connects now, unless it is connected or connecting. */
  connect() {
    if (this.#socket) return;
    clearTimeout(this.#retry);
    const socket = new WebSocket(`${ROOT.href.replace(/^http/, "ws")}ws`);
    const opening = setTimeout(() => this.#drop(socket), PATIENCE_MS);
    this.#socket = socket;
    socket.onclose = () => this.#drop(socket);
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onopen = async () => {
      clearTimeout(opening);
      try {
        await this.listener.opened();
        this.#failures = 0;
      } catch (error) {
        this.#drop(socket);
        shrug(error);
      }
    };
  }

  /**
   * @param {ClientMessage} request
   * @returns {Promise<ServerMessage>} Its answer, after the listener has heard it.
   */
  ask(request) {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN) return Promise.reject(Refusal.offline());
    const id = ++this.#lastId;
    socket.send(JSON.stringify({ ...request, id }));
    const sentAt = performance.now();
    setTimeout(() => this.#heardAt < sentAt && this.#drop(socket), PATIENCE_MS);
    return new Promise((resolve, reject) => this.#awaited.set(id, { resolve, reject }));
  }

  /** @param {ServerMessage} message */
  #hear(message) {
    this.#heardAt = performance.now();
    this.listener.heard(message);
    const asker = this.#awaited.get(message.re ?? 0);
    this.#awaited.delete(message.re ?? 0);
    if (message.type === "error") asker?.reject(new Refusal(message));
    else asker?.resolve(message);
  }

  /** @param {WebSocket} socket */
  #drop(socket) {
    if (socket !== this.#socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = undefined;
    for (const { reject } of this.#awaited.values()) reject(Refusal.offline());
    this.#awaited.clear();
    this.listener.lost();
    // Jitter keeps a restarted server's pages from all coming at once.
    const backoff = Math.min(250 * 2 ** this.#failures++, LONGEST_BACKOFF_MS);
    this.#retry = setTimeout(() => this.connect(), backoff * (0.5 + Math.random() / 2));
  }
}
