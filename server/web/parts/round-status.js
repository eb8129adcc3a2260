// What can be done about a live round: resigning, a rematch, the replay.

import { gameOf } from "../games/index.js";
import { session } from "../net/session.js";
import { button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { paths } from "../ui/routes.js";
import { isolated, list } from "../ui/words.js";

/** @import { Lobby, Occupant, State } from "../protocol.js" */

/**
 * @param {Lobby} lobby
 * @param {State} state
 */
export function roundActions(lobby, state) {
  if (state.outcome) {
    const replay =
      state.outcome.reason !== "aborted" &&
      h("a.button", { href: paths.round(state.round) }, "Replay");
    return [rematch(lobby), replay];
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

/** @param {Lobby} lobby */
function rematch(lobby) {
  const mine = lobby.seats[session.seatIn(lobby)];
  if (!lobby.seats.every(Boolean)) return null;
  if (!mine)
    return (
      session.isHost(lobby) &&
      button(".primary", "Another round", () => session.ask({ type: "start", lobby: lobby.lobby }))
    );
  /** @param {(occupant: Occupant) => boolean} test */
  const names = (test) =>
    list(lobby.seats.flatMap((one) => (one && test(one) ? [isolated(one.name)] : [])));
  if (mine.rematch)
    return h("span.muted", null, `Waiting for ${names((one) => !one.rematch || !one.online)}…`);
  const away = names((one) => !one.online);
  if (away) return h("span.muted", null, `No rematch while ${away} cannot be reached.`);
  const askers = names((one) => one.rematch && !one.bot);
  const label = askers ? "Accept rematch" : lobby.seats.length > 1 ? "Rematch" : "Play again";
  return [
    askers && h("span.muted", { role: "status" }, `${askers} would like a rematch.`),
    button(".primary", label, () => session.ask({ type: "rematch", lobby: lobby.lobby })),
  ];
}

/**
 * Nobody forfeits by being away in a private lobby, so its host needs a way on.
 * @param {Lobby} lobby
 * @param {State} state
 * @returns {(seat: number, occupant: Occupant) => import("../ui/dom.js").Child}
 */
export function absenteeControl(lobby, state) {
  const mayResign = session.isHost(lobby) && lobby.private && !lobby.rated && !state.outcome;
  return (seat, { name, online }) => {
    const goOn = async () => {
      const body = h("p", null, `This resigns the round for ${isolated(name)}, who is offline.`);
      if (await dialog("Go on without them?", body, "Resign for them")) {
        await session.ask({ type: "unseat", lobby: lobby.lobby, seat });
      }
    };
    return (
      mayResign &&
      !online &&
      !gameOf(state.game).isOut(state, seat) &&
      button(".quiet", "Go on without", goOn)
    );
  };
}

/**
 * What will come of it if the player whose turn it is stays offline.
 * @param {Lobby} lobby
 * @param {State} state
 */
export function absenceNote(lobby, state) {
  const mover = lobby.seats.find((one) => one?.name === state.players[state.to_move ?? -1]);
  if (!mover || mover.online) return null;
  const patience = state.clock
    ? "Their clock runs on."
    : "The round waits for a day, so you can go and come back.";
  return h(
    "p.panel.note",
    { role: "status" },
    `${isolated(mover.name)} is offline. ${lobby.private ? patience : "After a minute away, they forfeit."}`,
  );
}
