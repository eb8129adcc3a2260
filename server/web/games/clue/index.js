// Clue.

import { Component, define } from "../../ui/component.js";
import { checkbox, icon } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { counted, who } from "../../ui/words.js";
import { cardRow, pawn } from "../cards.js";
import { departures } from "../departures.js";
import { felt } from "./felt.js";
import { entryWords, isAwaitingCard, latest, logLines, viewOf } from "./log.js";
import { notebook } from "./notebook.js";
import { oddsPanel } from "./odds.js";
import { turnPrompt } from "./prompt.js";

/** @import { ClueOptions } from "../../protocol.js" */
/** @import { Game, TableProps } from "../index.js" */

const LENS = "M4 13a9 9 0 1 0 18 0 9 9 0 1 0-18 0M19.500 19.500L28 28M8.500 12a5 5 0 0 1 4-4";

/** @extends {Component<TableProps>} */
class Table extends Component {
  /** @override */
  render() {
    const { state, live, odds } = this.props;
    const { hand, hands } = viewOf(state);
    const mine = live
      ? "Your hand"
      : `The hand of ${who({ ...state, seat: null }, state.seat ?? 0)}`;
    const named = live ? state : { ...state, seat: null };
    const shown = hands?.map((cards, seat) => [
      h("h3", null, who(named, seat, true)),
      cardRow(cards, `Held by ${who(named, seat)}`),
    ]);
    const allHands =
      shown &&
      h("section.panel.hands", { "aria-label": "All hands" }, h("h2", null, "All hands"), shown);
    const ownHand =
      !shown &&
      hand.length > 0 &&
      h("section.panel.hands", { "aria-label": mine }, h("h2", null, mine), cardRow(hand, mine));
    const prompt = live && state.seat !== null && !state.outcome && turnPrompt({ state, live });
    return h(
      "div.columns.sheets",
      null,
      h("div.stack", null, felt(named), prompt, allHands),
      h("div.stack", null, ownHand, notebook({ state, isLive: !!live, odds })),
    );
  }
}

/** @param {TableProps} props */
function logPanel({ state, live }) {
  const named = live ? state : { ...state, seat: null };
  const entries = logLines(named).map(({ number, text }, index) =>
    h("li", { key: index, value: number ?? 0, class: !number && "unnumbered" }, text),
  );
  const list = h("ol.log", { reversed: true, tabindex: 0 }, entries.reverse());
  return (
    entries.length > 0 &&
    h("section.panel", { "aria-label": "Log" }, h("h2", null, "What was said"), list)
  );
}

/** @type {Game} */
export const clue = {
  id: "clue",
  title: "Clue",
  shortTitle: "Clue",
  blurb: "Two to six players. Who did it, with what, and where?",
  rules: [
    "An envelope holds a suspect, a weapon and a room. All other cards are dealt out. There is no board and no dice.",
    "On your turn, suggest any three cards. The first player after you who holds one must show you one, in secret.",
    "When you think you know the envelope, accuse: at the start of your turn, or after your suggestion.",
    "A right accusation wins. After a wrong one you take no more turns, but still show cards.",
    "With two players there is a spare hand, which shows cards like any other.",
  ],
  seats: { least: 2, usual: 4, most: 6 },
  clocks: [
    [5, 10],
    [10, 20],
    [20, 30],
  ],
  hasSecrets: true,
  picture: () => h("span.picture.lens", null, icon(LENS)),
  token: pawn,
  table: define("clue", Table),
  aside: logPanel,
  oddsPanel,
  ruleFields(rules, change) {
    const { cellar = false } = /** @type {ClueOptions} */ (rules);
    return checkbox("The cellar is a tenth room", cellar, (isIn) => change({ cellar: isIn }));
  },
  ruleNote: (rules) => (/** @type {ClueOptions} */ (rules).cellar ? "with the cellar" : ""),
  seatNote(state, seat) {
    return this.isOut(state, seat) ? "out" : counted(viewOf(state).hand_sizes[seat], "card");
  },
  isOut: (state, seat) => viewOf(state).out.includes(seat),
  latest: (_, named) => latest(named),
  news(before, state) {
    const from =
      viewOf(before).log.length - (isAwaitingCard(before) && !isAwaitingCard(state) ? 1 : 0);
    const said = [...viewOf(state).log.keys()].slice(from).map((index) => entryWords(state, index));
    return [...departures(before, state), ...said];
  },
};
