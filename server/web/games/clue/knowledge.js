// What a view says outright of who holds what. Working out the rest is the game.

import { cardsOf } from "../cards.js";
import { viewOf } from "./log.js";

/** @import { Card, State } from "../../protocol.js" */

/**
 * @typedef {object} Knowledge
 * @property {Map<Card, number>} holders The envelope counts as the hand after the last.
 * @property {(card: Card, hand: number) => boolean} lacks
 * @property {(card: Card, hand: number) => number[]} hints The entries of the log, from 1, at which
 *   that hand showed a card that may have been this one.
 */

/**
 * @param {State} state
 * @returns {Knowledge}
 */
export function knowledgeOf(state) {
  const { hand, hands, hand_sizes, envelope, log } = viewOf(state);
  const suggestions = log.flatMap((entry, index) =>
    entry.type === "suggestion" ? [{ ...entry, number: index + 1 }] : [],
  );
  /** @type {Map<Card, number>} */
  const holders = new Map(hand.map((card) => [card, state.seat ?? 0]));
  for (const { card, refuter } of suggestions)
    if (card && refuter !== null) holders.set(card, refuter);
  for (const [seat, cards] of hands?.entries() ?? [])
    for (const card of cards) holders.set(card, seat);
  for (const card of envelope ? cardsOf(envelope) : []) holders.set(card, hand_sizes.length);

  /** @param {Card} card */
  const naming = (card) => suggestions.filter((entry) => cardsOf(entry).includes(card));
  return {
    holders,
    lacks(card, seat) {
      if (holders.has(card)) return holders.get(card) !== seat;
      return seat === state.seat || naming(card).some(({ passed }) => passed.includes(seat));
    },
    hints: (card, seat) =>
      naming(card)
        .filter(
          (entry) =>
            entry.refuter === seat && cardsOf(entry).every((each) => holders.get(each) !== seat),
        )
        .map(({ number }) => number),
  };
}
