// The table: the newest suggestion, and what each hand said to it. At the end, the envelope.

import { h } from "../../ui/dom.js";
import { who } from "../../ui/words.js";
import { cardRow, cardsOf, envelopeArt, pawn } from "../cards.js";
import { isAwaitingCard, viewOf, wasNeverShown } from "./log.js";

/** @import { LogEntry, State } from "../../protocol.js" */

/**
 * @param {State} state
 * @param {LogEntry | undefined} entry
 * @param {number} seat
 */
function remark(state, entry, seat) {
  if (entry?.seat === seat)
    return entry.type === "suggestion" ? "asked" : entry.correct ? "solved it" : "accused wrongly";
  if (entry?.type === "suggestion" && entry.passed.includes(seat)) return "had none";
  if (entry?.type === "suggestion" && entry.refuter === seat)
    return isAwaitingCard(state)
      ? "to show…"
      : wasNeverShown(state, entry)
        ? "had one"
        : "showed one";
  return "";
}

/** @param {State} state */
export function felt(state) {
  const { log, envelope, hand_sizes, out } = viewOf(state);
  const entry = log.at(-1);
  const places = hand_sizes.map((_, seat) =>
    h(
      "li",
      {
        class: [
          state.to_move === seat && "on",
          seat < state.players.length && out.includes(seat) && "out",
        ],
      },
      pawn(seat),
      h(
        "span.name",
        null,
        who(state, seat, true)
          .replace("The spare", "Spare")
          .replace(/^house-/, ""),
      ),
      h("small", null, remark(state, entry, seat)),
    ),
  );
  const shown = entry?.type === "suggestion" ? entry.card : null;
  const middle = envelope
    ? [h("h2", null, "In the envelope"), cardRow(cardsOf(envelope), "In the envelope")]
    : entry
      ? cardRow(cardsOf(entry), "Last named", (card) => card === shown && "shown")
      : h("div.sealed", null, envelopeArt(), "The envelope is sealed.");
  return h(
    "section.panel.felt",
    { "aria-label": "The table" },
    h("ol.places", null, places),
    middle,
  );
}
