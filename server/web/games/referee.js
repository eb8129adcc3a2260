// The referee game: theories, and Jack's answers.

import { Component, define } from "../ui/component.js";
import { button, icon, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { counted, list, sentence, who } from "../ui/words.js";
import { PARTS, cardRow, cardsOf, pawn, shortNameOf, theory } from "./cards.js";
import { departures } from "./departures.js";
import { pendingNote } from "./pending.js";
import { completed, picker, whatIsMissing } from "./picker.js";

/** @import { ClueRefereeOptions, ClueRefereeView, State, Theory } from "../protocol.js" */
/** @import { Game, TableProps } from "./index.js" */

const FULL_MARKS = 20;
const JACK =
  "M16 4a12 11 0 0 1 0 22c-1.500 0-3-.200-4-.600L5 28l2-5.700A10.500 10.500 0 0 1 4 15 12 11 0 0 1 16 4zM12.500 12.500a3.500 3.500 0 1 1 5 3.100c-1 .500-1.500 1-1.500 2.200M16 21.500v.100";

/** @param {State} state */
const viewOf = (state) => /** @type {ClueRefereeView} */ (state.view);

/** @param {Theory} theory */
function answer({ wrong }) {
  return wrong.length
    ? `The ${list(wrong)} ${wrong.length > 1 ? "are" : "is"} wrong.`
    : "That is right!";
}

/** @param {number} count */
function tally(count) {
  const notches = Array.from({ length: FULL_MARKS }, (_, index) =>
    h("span", { class: index < count && "used" }),
  );
  const text =
    count > FULL_MARKS
      ? `${count} theories: past the ${FULL_MARKS} that earn full marks`
      : `${count} of the ${FULL_MARKS} theories that earn full marks`;
  return [
    h("p", null, text),
    h("div.tally", { "aria-hidden": true, class: count > FULL_MARKS && "over" }, notches),
  ];
}

/** @param {Theory[]} theories */
function theoryList(theories) {
  const rows = theories.map((each, index) => {
    const cards = PARTS.map((part) => [
      h(each.wrong.includes(part) ? "s" : "span", null, shortNameOf(each[part])),
      " ",
    ]);
    return h("li", { key: index }, h("span.named", null, cards), h("small", null, answer(each)));
  });
  return h("ol.log", { reversed: true, tabindex: rows.length ? 0 : null }, rows.reverse());
}

/** @extends {Component<TableProps>} */
class Table extends Component {
  /** @type {import("./picker.js").Choice} */
  #choice = {};
  #answersHeard = 0;

  /** @override */
  render() {
    const { state, live } = this.props;
    const { theories, envelope, all_theories, out = [] } = viewOf(state);
    const mayChoose = live && state.seat !== null && !state.outcome && !out.includes(state.seat);
    const rivals = (all_theories ?? []).flatMap((theirs, seat) =>
      seat === state.seat
        ? []
        : h(
            "details.panel",
            null,
            h(
              "summary",
              null,
              `${who(state, seat, true)}: ${counted(theirs.length, "theory", "theories")}`,
            ),
            theoryList(theirs),
          ),
    );
    const own = h(
      "section.panel",
      { "aria-label": "Theories" },
      h("h2", null, live ? "Your theories" : "Theories"),
      tally(theories.length),
      theoryList(theories),
    );
    return h(
      "div.columns.sheets",
      null,
      h(
        "div.stack",
        null,
        envelope &&
          h(
            "section.panel.felt",
            null,
            h("h2", null, "In the envelope"),
            cardRow(cardsOf(envelope), "In the envelope"),
          ),
        mayChoose ? this.#theoryForm() : !envelope && this.#latest(),
        rivals,
      ),
      state.seat !== null && own,
    );
  }

  #latest() {
    const last = viewOf(this.props.state).theories.at(-1);
    const text =
      this.props.state.seat === null
        ? "Only each player hears Jack's answers, until the round ends."
        : "No theory yet.";
    const isWrong = (/** @type {string} */ card) =>
      !!last?.wrong.some((part) => last[part] === card) && "wrong";
    return h(
      "section.panel.felt",
      null,
      last && cardRow(cardsOf(last), "The latest theory", isWrong),
      h("p", null, last ? `Jack: “${answer(last)}”` : text),
    );
  }

  #theoryForm() {
    const { state, live } = this.props;
    const { deck, theories, legal } = viewOf(state);
    const ruledOut = theories.flatMap((each) => each.wrong.map((part) => each[part]));
    // What Jack has just called wrong is put down, so that it is not asked again by a slip.
    for (const { wrong } of theories.slice(this.#answersHeard))
      for (const part of wrong) delete this.#choice[part];
    this.#answersHeard = theories.length;
    const chosen = completed(this.#choice);
    const isReady = chosen && legal.length > 0 && !live?.pending;
    const last = theories.at(-1);
    const choose = (/** @type {import("./picker.js").Choice} */ choice) => {
      this.#choice = choice;
      this.draw();
    };
    const put = () => chosen && live?.act({ type: "theory", ...chosen });
    return h(
      "section.panel.prompt",
      { "aria-label": "Your theory", class: legal.length > 0 && "mine" },
      h("h2", { tabindex: -1, "data-focus": true }, "Put a theory to Jack"),
      picker(deck, this.#choice, choose, (card) => (ruledOut.includes(card) ? "wrong" : "")),
      h(
        "div.row",
        null,
        button(".primary", "Ask Jack", put, { "aria-disabled": !isReady }),
        live?.pending
          ? pendingNote("Your theory")
          : last
            ? h("p.answer", null, icon(JACK), `${theories.length}. ${answer(last)}`)
            : h("p.muted", null, chosen ? sentence(theory(chosen)) : whatIsMissing(this.#choice)),
      ),
    );
  }
}

/** @type {Game} */
export const referee = {
  id: "clue_referee",
  title: "Clue with a referee",
  shortTitle: "Referee",
  blurb: "A puzzle, alone or as a race. Jack tells you only what is wrong.",
  rules: [
    "An envelope holds a suspect, a weapon and a room. Jack, the referee, knows which.",
    "On your turn, put a theory to him. He names one part of it that is wrong, or every wrong part if the lobby says so.",
    `Name all three to win. Full marks go to anyone who needs at most ${FULL_MARKS} theories.`,
    "In a race everyone chases the same envelope and hears only their own answers. All who are right in the same lap win.",
  ],
  seats: { least: 1, usual: 1, most: 6 },
  clocks: [
    [2, 5],
    [5, 10],
    [10, 20],
  ],
  hasSecrets: true,
  picture: () => h("span.picture.jack", null, icon(JACK)),
  token: pawn,
  table: define("referee", Table),
  ruleFields(rules, change) {
    const { referee = "one" } = /** @type {ClueRefereeOptions} */ (rules);
    return select(
      "Jack names",
      [
        ["one", "One wrong part"],
        ["all", "Every wrong part"],
      ],
      referee,
      (chosen) => change({ referee: chosen }),
    );
  },
  ruleNote: (rules) =>
    /** @type {ClueRefereeOptions} */ (rules).referee === "all"
      ? "Jack names every wrong part"
      : "",
  seatNote(state, seat) {
    return (
      counted(viewOf(state).counts[seat], "theory", "theories") +
      (this.isOut(state, seat) ? " · out" : "")
    );
  },
  isOut: (state, seat) => viewOf(state).out?.includes(seat) ?? false,
  latest(state, named) {
    const last = viewOf(state).theories.at(-1);
    if (!last || state.seat === null) return [];
    const cards = cardsOf(last).map(shortNameOf).join(", ");
    return [
      { name: who(named, state.seat, true), text: `named ${cards}.` },
      { name: "Jack:", text: `“${answer(last)}”` },
    ];
  },
  news(before, state) {
    const [old, view] = [viewOf(before), viewOf(state)];
    const own = view.theories
      .slice(old.theories.length)
      .map((each) => `${sentence(theory(each))} Jack: “${answer(each)}”`);
    const movers = [...view.counts.keys()].filter(
      (seat) => seat !== before.seat && view.counts[seat] > old.counts[seat],
    );
    return [
      ...own,
      ...movers.map((seat) => `${who(state, seat, true)} put a theory.`),
      ...departures(before, state),
    ];
  },
};
