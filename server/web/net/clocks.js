// What a round's running clock reads between the server's states.

/** @import { State } from "../protocol.js" */
/** @typedef {State & { heardAt?: number }} LiveState `heardAt` is by `performance.now()`. Without it the clocks stand still. */

/**
 * The mover's bank and free time at a given moment.
 * @param {LiveState} state
 * @param {number} now
 */
function reading(state, now) {
  const elapsed = Math.max(0, now - (state.heardAt ?? now));
  const delay = state.delay_left_ms ?? state.clock?.delay_ms ?? 0;
  const bank = state.clocks_ms?.[state.to_move ?? 0] ?? 0;
  return {
    bank: Math.max(0, bank - Math.max(0, elapsed - delay)),
    free: Math.max(0, delay - elapsed),
  };
}

/**
 * The state with its clocks stopped as they read at a given moment.
 * @param {LiveState} state
 * @param {number} now
 * @returns {LiveState}
 */
export function stopped(state, now) {
  if (!state.clocks_ms) return state;
  const { bank } = reading(state, now);
  const clocks_ms = state.clocks_ms.map((ms, seat) => (seat === state.to_move ? bank : ms));
  return { ...state, clocks_ms, heardAt: undefined };
}

/**
 * How much more time a new state gives the mover than the page showed for the same decision.
 * @param {LiveState} before
 * @param {number} shownAt
 * @param {State} state
 */
export function timeReturnedMs(before, shownAt, state) {
  if (!state.clock || state.outcome || before.step !== state.step) return 0;
  const [shown, actual] = [reading(before, shownAt), reading(state, 0)];
  return actual.bank + actual.free - shown.bank - shown.free;
}
