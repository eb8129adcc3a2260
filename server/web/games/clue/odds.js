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
  return [
    h("p", null, `Still possible: ${counted(solutions, "solution")}, in ${dealWords}.`),
    sure_from === null
      ? h("p", null, `${name} could never have been sure.`)
      : button(".quiet", `${name} could first have been sure at step ${sure_from}`, () =>
          go(sure_from),
        ),
  ];
}
