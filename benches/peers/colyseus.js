// Connect Four on Colyseus, with its default presence and driver, which are in memory.

import { createServer } from "node:http";
import { ErrorCode, Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { CELLS, landing, wins } from "./rules.js";

/** @typedef {import("@colyseus/core").Client} Client */

// The load generator knows `discs` and `isOver` by their places here.
const State = schema(
  {
    discs: t.uint8(),
    isOver: t.boolean(),
    toMove: t.uint8(),
    winner: t.int8(),
    board: t.array("uint8"),
  },
  "State",
);

class ConnectFour extends Room {
  maxClients = 2;
  state = new State({ discs: 0, isOver: false, toMove: 0, winner: -1 });
  opener = 0;
  /** @type {Set<Client>} */
  wantRematch = new Set();

  onCreate() {
    // Each move sends its own patch. With no rate at all, each room would tick 60 times a second.
    this.patchRate = 3_600_000;
    this.state.board.push(...Array(CELLS).fill(0));
    this.onMessage("drop", (client, column) => this.drop(client, column));
    this.onMessage("rematch", (client) => this.rematch(client));
  }

  /**
   * @param {Client} client
   * @param {unknown} column
   */
  drop(client, column) {
    const { state } = this;
    const cell = landing(state.board, column);
    if (state.isOver || client !== this.clients[state.toMove] || cell === null) {
      return client.error(ErrorCode.APPLICATION_ERROR, "illegal move");
    }
    state.discs++;
    state.board[cell] = state.toMove + 1;
    if (wins(state.board, cell)) state.winner = state.toMove;
    state.isOver = state.winner >= 0 || state.discs === CELLS;
    state.toMove = 1 - state.toMove;
    this.broadcastPatch();
  }

  /** @param {Client} client */
  rematch(client) {
    const { state } = this;
    if (!state.isOver) return client.error(ErrorCode.APPLICATION_ERROR, "the round is running");
    if (this.wantRematch.add(client).size < this.maxClients) return;
    this.wantRematch.clear();
    this.opener = 1 - this.opener;
    state.assign({ discs: 0, isOver: false, toMove: this.opener, winner: -1 });
    for (let cell = 0; cell < CELLS; cell++) {
      if (state.board[cell] !== 0) state.board[cell] = 0;
    }
    this.broadcastPatch();
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("connect_four", ConnectFour);
await server.listen(0, "127.0.0.1");
const { port } = /** @type {import("node:net").AddressInfo} */ (http.address());
console.log(`listening on http://127.0.0.1:${port}`);
