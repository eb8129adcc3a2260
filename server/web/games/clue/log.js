// Clue's log, in sentences.

import { list, who } from "../../ui/words.js";
import { spoken, theory } from "../cards.js";

/** @import { ClueView, State } from "../../protocol.js" */

/** @param {State} state */
export const viewOf = (state) => /** @type {ClueView} */ (state.view);

/**
 * Whether the refuter of the newest suggestion has yet to show a card.
 * @param {State} state
 */
export function isAwaitingCard(state) {
  return viewOf(state).awaiting_card === true;
}

/**
 * @param {State} state
 * @param {number} index
 */
export function entryWords(state, index) {
  const { log } = viewOf(state);
  const entry = log[index];
  const speaker = who(state, entry.seat, true);
  if (entry.type === "accusation") {
    return `${speaker} accused ${theory(entry)}, and ${speaker === "You" ? "were" : "was"} ${entry.correct ? "right" : "wrong"}.`;
  }
  if (entry.type !== "suggestion") return "";
  const said = `${speaker} suggested ${theory(entry)}.`;
  if (entry.refuter === null) return `${said} Nobody could refute it.`;
  const passed = entry.passed.length
    ? ` ${list(entry.passed.map((seat, place) => who(state, seat, place === 0)))} could not refute it.`
    : "";
  const isOpen = index === log.length - 1 && isAwaitingCard(state);
  const deed = isOpen ? "must show a card" : `showed ${entry.card ? spoken(entry.card) : "a card"}`;
  return `${said}${passed} ${who(state, entry.refuter, true)} ${deed}.`;
}
