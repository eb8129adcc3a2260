// A player's finished rounds. One's own list has the private ones too.

import { gameOf } from "../games/index.js";
import { get } from "../net/api.js";
import { Resource } from "../net/resource.js";
import { Component, define } from "../ui/component.js";
import { button, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { loadingNote } from "../ui/loading.js";
import { navigate, paths } from "../ui/routes.js";
import { isolated, list, outcomeWords, when } from "../ui/words.js";
import { smallPrint } from "./players.js";

/** @import { RoundPage, RoundSummary } from "../protocol.js" */
/** @typedef {{ id: string, isMe: boolean, result: string }} Props */

/** @type {[string, string][]} */
const RESULTS = [
  ["", "All"],
  ["win", "Wins"],
  ["draw", "Draws"],
  ["loss", "Losses"],
];

/** @extends {Component<Props>} */
class RoundHistory extends Component {
  /** @type {Resource<RoundPage>} Each load adds a page. */
  #rounds = new Resource(this, async () => {
    const { id, isMe, result } = this.props;
    const earlier = this.#rounds.value;
    const query = new URLSearchParams({ player: id, result, after: earlier?.next ?? "" });
    if (isMe) query.set("private", "true");
    /** @type {RoundPage} */
    const page = await get(`rounds?${query}`);
    return { ...page, rounds: [...(earlier?.rounds ?? []), ...page.rounds] };
  });

  /** @override */
  mount() {
    this.#rounds.load();
  }

  /** @override */
  render() {
    const { isMe, result } = this.props;
    const { value: page, failure } = this.#rounds;
    /** @param {string} chosen */
    const show = (chosen) => navigate(location.pathname + (chosen && `?result=${chosen}`));
    const none = isMe ? "You have finished no round yet." : "No public round so far.";
    return h(
      "section.panel",
      { "aria-label": "Rounds" },
      h(
        "div.row.bottom",
        null,
        h("h2.grow", null, "Rounds"),
        select("Show", RESULTS, result, show),
      ),
      page &&
        (page.rounds.length
          ? h("ul.list", null, page.rounds.map(row))
          : h("p.muted", null, result ? "There are none." : none)),
      !page || failure
        ? loadingNote(this.#rounds, "the rounds")
        : page.next && button("", "Show more", () => this.#rounds.load()),
      page?.rounds.some(({ unlisted }) => unlisted) &&
        h("p.muted", null, "Only you see your private rounds here."),
    );
  }
}

/** @param {RoundSummary} summary */
function row({ round, game, players, outcome, ended_ms, seat, unlisted }) {
  const { headline, detail } = outcomeWords({ players, seat: null }, outcome);
  const { winners } = outcome;
  const result = winners.includes(seat ?? -1) ? "Won" : winners.length ? "Lost" : headline;
  const rivals = list(players.filter((_, each) => each !== seat).map(isolated));
  const text = h("span", null, h("b", null, result), rivals && ` against ${rivals}`);
  const notes = smallPrint(
    gameOf(game).title,
    detail.replace(/\.$/, ""),
    when(ended_ms),
    unlisted && "private",
  );
  return h(
    "li",
    { key: round },
    gameOf(game).picture(),
    h("div.who", null, text, notes),
    h("a.button", { href: paths.round(round) }, "Replay"),
  );
}

export const roundHistory = define("round-history", RoundHistory);
