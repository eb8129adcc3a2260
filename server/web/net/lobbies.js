// Opening lobbies and joining them, each of which ends on the lobby's page.

import { navigate, paths } from "../ui/routes.js";
import { session } from "./session.js";

/** @import { Create, Lobby } from "../protocol.js" */

/** @param {Create} options */
export async function openLobby(options) {
  const { lobby } = /** @type {Lobby} */ (
    await session.askAsPlayer({ type: "create", ...options })
  );
  navigate(paths.lobby(lobby));
}

/**
 * Private, so that there is no clock and a round can be put down for a while.
 * @param {string} game
 * @param {string[]} rivals
 */
export function challenge(game, rivals) {
  return openLobby({ game, private: true, seat_count: rivals.length + 1, invite: rivals });
}

/** @param {string} lobby */
export async function joinLobby(lobby) {
  await session.askAsPlayer({ type: "join", lobby });
  navigate(paths.lobby(lobby));
}
