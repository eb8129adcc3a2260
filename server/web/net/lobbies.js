// Opening lobbies and joining them, each of which ends on the lobby's page.

import { navigate, paths } from "../ui/routes.js";
import { shrug } from "./refusal.js";
import { session } from "./session.js";

/** @import { Create, Lobby } from "../protocol.js" */

/** Whether a newcomer could sit down. A quick match takes none. @param {Lobby} lobby */
export function hasFreeSeat(lobby) {
  return !lobby.matched && lobby.seats.includes(null);
}

/** @param {Create} options */
export async function openLobby(options) {
  const { lobby } = /** @type {Lobby} */ (
    await session.askAsPlayer({ type: "create", ...options })
  );
  // Whoever starts afresh is done with bots that were waiting for a rematch.
  for (const old of session.lobbies.values()) {
    const isSpent =
      old.round && !old.playing && old.seats.every((one) => one?.bot || one?.name === old.host);
    if (isSpent && session.isHost(old))
      session.ask({ type: "leave", lobby: old.lobby }).catch(shrug);
  }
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
