// Clue's log, in sentences.

import { goingWords, list, who, withdrawalWords } from "../../ui/words.js";
import { cardsOf, shortNameOf, spoken, theory } from "../cards.js";

/** @import { ClueView, State, Suggestion } from "../../protocol.js" */
/** @import { Remark } from "../index.js" */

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
 * Whether the round ended before the refuter could show a card. At the end, all that were shown are known.
 * @param {State} state
 * @param {Suggestion} suggestion
 */
export function wasNeverShown(state, { refuter, card }) {
  return !!state.outcome && refuter !== null && !card;
}

/**
 * What the refuter did, to follow their name.
 * @param {State} state
 * @param {Suggestion} suggestion
 */
function answerWords(state, suggestion) {
  if (wasNeverShown(state, suggestion)) return "had yet to show a card";
  if (suggestion === viewOf(state).log.at(-1) && isAwaitingCard(state)) return "must show a card";
  return `showed ${suggestion.card ? spoken(suggestion.card) : "a card"}`;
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
  return `${said}${passed} ${who(state, entry.refuter, true)} ${answerWords(state, entry)}.`;
}

/**
 * Everything that happened, oldest first. Only the view's own entries have numbers.
 * @param {State} state
 * @returns {{ number?: number, text: string }[]}
 */
export function logLines(state) {
  /** @param {number} entries */
  const goneAfter = (entries) =>
    (state.withdrawals ?? [])
      .filter(({ after_entries }) => after_entries === entries)
      .map((withdrawal) => ({ text: withdrawalWords(state, withdrawal) }));
  const said = viewOf(state).log.flatMap((_, index) => [
    { number: index + 1, text: entryWords(state, index) },
    ...goneAfter(index + 1),
  ]);
  return [...goneAfter(0), ...said];
}

/**
 * The newest suggestion and its answer, or whatever has happened since.
 * @param {State} state
 * @returns {Remark[]}
 */
export function latest(state) {
  const { log } = viewOf(state);
  const entry = log.at(-1);
  /** @type {Remark[]} */
  const remarks = [];
  /** @type {(seat: number, text: string) => unknown} */
  const add = (seat, text) => remarks.push({ name: who(state, seat, true), text });
  if (entry?.type === "suggestion" || entry?.type === "accusation") {
    const cards = cardsOf(entry).map(shortNameOf).join(", ");
    add(entry.seat, `named ${cards}.`);
    if (entry.type === "accusation")
      add(entry.seat, entry.correct ? "solved the case." : "accused wrongly.");
    else if (entry.refuter === null) remarks.push({ name: "Nobody", text: "could refute it." });
    else add(entry.refuter, `${answerWords(state, entry)}.`);
  }
  for (const { seat, reason, after_entries } of state.withdrawals ?? [])
    if (after_entries === log.length) add(seat, `${goingWords(reason, seat === state.seat)}.`);
  return remarks.slice(-2);
}
