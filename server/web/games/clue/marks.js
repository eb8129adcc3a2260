// A player's own marks in the notebook, which outlive a reload.

import { recall, remember } from "../../ui/storage.js";

/** @import { Card, State } from "../../protocol.js" */
/** @typedef {"" | "maybe" | "has" | "lacks"} Mark */
/** @typedef {[sheet: string, marks: Record<string, Mark>][]} Sheets Newest first. */

/** @type {Mark[]} */
const CYCLE = ["", "lacks", "has", "maybe"];
const SHEETS_KEPT = 30;

/** @param {State} state */
const sheetOf = ({ round, seat }) => `${round} ${seat}`;

/**
 * @param {State} state
 * @returns {(card: Card, hand: number) => Mark}
 */
export function marksOf(state) {
  const marks = new Map(recall("marks", /** @type {Sheets} */ ([]))).get(sheetOf(state));
  return (card, hand) => marks?.[`${card} ${hand}`] ?? "";
}

/**
 * @param {State} state
 * @param {Card} card
 * @param {number} hand
 */
export function cycleMark(state, card, hand) {
  const sheets = new Map(recall("marks", /** @type {Sheets} */ ([])));
  const next = CYCLE[(CYCLE.indexOf(marksOf(state)(card, hand)) + 1) % CYCLE.length];
  const marks = { ...sheets.get(sheetOf(state)), [`${card} ${hand}`]: next };
  sheets.delete(sheetOf(state));
  remember("marks", [[sheetOf(state), marks], ...sheets].slice(0, SHEETS_KEPT));
}
