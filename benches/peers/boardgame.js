// Connect Four on boardgame.io, with its default storage, which is in memory.

import { createRequire } from "node:module";
import { CELLS, landing, wins } from "./rules.js";

// Its entry points are folders, which `import` cannot resolve.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

/** @type {import("boardgame.io").Game<{board: number[], discs: number, winner: string | null}>} */
const game = {
  name: "connect_four",
  minPlayers: 2,
  maxPlayers: 2,
  // Parlour has no undo, so this server should not pay for one.
  disableUndo: true,
  setup: () => ({ board: Array(CELLS).fill(0), discs: 0, winner: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G, playerID }, column) {
      const cell = landing(G.board, column);
      if (cell === null) return INVALID_MOVE;
      G.board[cell] = Number(playerID) + 1;
      G.discs++;
      if (wins(G.board, cell)) G.winner = playerID;
    },
  },
  endIf: ({ G }) => (G.winner !== null || G.discs === CELLS ? { winner: G.winner } : undefined),
};

// `run` has no option for the host, but hands `port` to Node's `listen`, which takes both.
const where = /** @type {any} */ ({ host: "127.0.0.1", port: 0 });
const { appServer } = await Server({ games: [game], origins: [] }).run({ port: where });
const { port } = /** @type {import("node:net").AddressInfo} */ (appServer.address());
console.log(`listening on http://127.0.0.1:${port}`);
