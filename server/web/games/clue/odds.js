// In a replay: what the seat could have worked out.

import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { counted, who } from "../../ui/words.js";

/** @import { RoundOdds, State } from "../../protocol.js" */

/**
 * Only what is certain reads as such.
 * @param {number} chance
 */
export const percent = (chance) => Math.min(99, Math.max(1, Math.round(100 * chance)));

/**
 * @param {RoundOdds} odds
 * @param {State} state
 * @param {number} index
 * @param {(index: number) => void} go
 */
export function oddsPanel({ steps, sure_from }, state, index, go) {
  const { deals, solutions } = steps[index];
  const name = state.seat === null ? "A watcher" : who({ ...state, seat: null }, state.seat, true);
  const dealWords = `${deals.toLocaleString("en")} ${deals === 1 ? "deal" : "deals"}`;
  const left = state.outcome
    ? "The round is over, and every card is face up."
    : `Still possible: ${counted(solutions, "solution")}, in ${dealWords}.`;
  return [
    h("p", null, left),
    // The last step shows what was secret until then.
    sure_from === null || sure_from === steps.length - 1
      ? h("p", null, `${name} could not have been sure before the end.`)
      : button(".quiet", `${name} could first have been sure at step ${sure_from}`, () =>
          go(sure_from),
        ),
  ];
}
