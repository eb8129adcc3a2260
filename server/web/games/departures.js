// Seats that go from a round of Clue, or of the referee game.

import { withdrawalWords } from "../ui/words.js";

/** @import { State } from "../protocol.js" */

/**
 * Who went between two states, unless the outcome's own words say so.
 * @param {State} before
 * @param {State} state
 */
export function departures(before, state) {
  const gone = (state.withdrawals ?? []).slice(before.withdrawals?.length ?? 0);
  return gone
    .filter(({ reason }) => ![reason, "aborted"].includes(state.outcome?.reason ?? ""))
    .map((withdrawal) => withdrawalWords(state, withdrawal));
}
