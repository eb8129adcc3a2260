// A round's buttons: resigning, a rematch, the replay and the rules.

import { gameOf } from "../games/index.js";
import { isMyTurn } from "../net/client-state.js";
import { session } from "../net/session.js";
import { button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { paths } from "../ui/routes.js";
import { nextRound } from "./next-round.js";

/** @import { Lobby, State } from "../protocol.js" */

/** Whether the viewer can still win or lose this round. @param {State} state */
export function isInPlay(state) {
  return !state.outcome && state.seat !== null && !gameOf(state.game).isOut(state, state.seat);
}

/**
 * @param {Lobby} lobby
 * @param {State} state
 */
export function roundActions(lobby, state) {
  if (state.outcome) {
    const replay =
      state.outcome.reason !== "aborted" &&
      h("a.button", { href: paths.round(state.round) }, t("replay.name"));
    return [nextRound(lobby), replay];
  }
  const resign = async () => {
    // The round may end while the question is open.
    const obsolete = new AbortController();
    session.listen(() => {
      const now = session.states.get(lobby.lobby);
      if (now?.round !== state.round || !isInPlay(now)) obsolete.abort();
    }, obsolete.signal);
    const body = h("p", null, t("round.resignNote"));
    const isSure = await dialog(
      t("round.resignQuestion"),
      body,
      t("round.resign"),
      obsolete.signal,
    );
    obsolete.abort();
    if (isSure) await session.ask({ type: "resign", lobby: lobby.lobby });
  };
  return isInPlay(state) && button(".quiet", t("round.resign"), resign);
}

const runningClocks = () =>
  session.myRounds().filter((state) => state.clock && isMyTurn(state)).length;

/**
 * The rules cover the screen, so they close when a clock of the reader's starts to run.
 * @param {string} title
 * @param {import("../ui/dom.js").Child} body
 */
async function showRules(title, body) {
  const open = new AbortController();
  let running = runningClocks();
  session.listen(() => {
    if (runningClocks() > running) open.abort();
    running = runningClocks();
  }, open.signal);
  await dialog(t("round.rulesTitle", { game: title }), body, undefined, open.signal);
  open.abort();
}

/**
 * @param {import("../games/index.js").Game} game
 * @param {import("../protocol.js").RuleOptions} options
 */
export function rulesButton({ title, rules }, options) {
  const body = h(
    "ul.rules",
    null,
    rules(options).map((rule) => h("li", null, rule)),
  );
  return button(".quiet", t("round.rules"), () => void showRules(title, body));
}
