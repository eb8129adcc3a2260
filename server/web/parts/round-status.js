// What can be done about a live round: resigning, a rematch, the replay.

import { gameOf } from "../games/index.js";
import { session } from "../net/session.js";
import { button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { paths } from "../ui/routes.js";
import { nextRound } from "./next-round.js";

/** @import { Lobby, State } from "../protocol.js" */

/**
 * @param {Lobby} lobby
 * @param {State} state
 */
export function roundActions(lobby, state) {
  if (state.outcome) {
    const replay =
      state.outcome.reason !== "aborted" &&
      h("a.button", { href: paths.round(state.round) }, "Replay");
    return [nextRound(lobby), replay];
  }
  const canResign = state.seat !== null && !gameOf(state.game).isOut(state, state.seat);
  const resign = async () => {
    if (
      await dialog(
        "Resign this round?",
        h("p", null, "You keep your seat for the next one."),
        "Resign",
      )
    ) {
      await session.ask({ type: "resign", lobby: lobby.lobby });
    }
  };
  return canResign && button(".quiet", "Resign", resign);
}
