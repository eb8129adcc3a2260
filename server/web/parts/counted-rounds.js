// The rounds that one figure of a ladder's standings counts.

import { gameOf } from "../games/index.js";
import { get } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { Component, define } from "../ui/component.js";
import { button, panel } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { paths } from "../ui/routes.js";
import { counted, isolated, list, outcomeWords, sentence, when } from "../ui/words.js";
import { smallPrint } from "./players.js";
import { RESULTS } from "./standings.js";

/** @import { RoundPage, RoundSummary } from "../protocol.js" */

/**
 * @typedef {object} Props
 * @property {string} game
 * @property {string} player
 * @property {string} result Empty for all.
 * @property {Record<string, string>} period `since` and `until`, where they are given.
 * @property {string} back The address of the standings.
 */

/** @extends {Component<Props>} */
class CountedRounds extends Component {
  /** @type {RoundPage | undefined} */
  #page;
  /** @type {Refusal | undefined} */
  #failure;

  /** @override */
  mount() {
    this.#loadMore();
  }

  async #loadMore() {
    const { game, player, result, period } = this.props;
    const query = new URLSearchParams({ ...period, player, result, after: this.#page?.next ?? "" });
    try {
      /** @type {RoundPage} */
      const page = await get(`ladders/${encodeURIComponent(game)}/rounds?${query}`);
      this.#page = { ...page, rounds: [...(this.#page?.rounds ?? []), ...page.rounds] };
      this.#failure = undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#failure = error;
    }
    this.draw();
  }

  /** @override */
  render() {
    const { game, player, result, back } = this.props;
    const [page, failure] = [this.#page, this.#failure];
    const links = h(
      "div.row",
      null,
      h("a.button", { href: back }, "Standings"),
      h("a.button", { href: paths.player(player) }, "The bot's page"),
    );
    const howCounted =
      gameOf(game).seats.least === 1 &&
      " An envelope is won by the bot that needed the fewest theories for it.";
    return panel(
      `Rounds that ${isolated(player)} ${RESULTS[result]?.verb ?? "played"}`,
      links,
      page &&
        h(
          "p.muted",
          null,
          `${page.next ? "The newest " : ""}${counted(page.rounds.length, "round")}, by the version in the standings.`,
          howCounted,
        ),
      page &&
        h(
          "ul.list",
          null,
          page.rounds.map((round) => row(round, player)),
        ),
      failure && h("p.caution", null, sentence(failure.message)),
      !page && !failure && h("p.muted", { role: "status" }, "Fetching the rounds…"),
      (failure || page?.next) &&
        button("", failure ? "Try again" : "Show more", () => this.#loadMore()),
    );
  }
}

/**
 * @param {RoundSummary} summary
 * @param {string} player
 */
function row({ round, players, outcome, ended_ms, seat }, player) {
  const own = seat ?? players.indexOf(player);
  const rivals = list(players.filter((_, each) => each !== own).map(isolated));
  const { headline, detail } = outcomeWords({ players, seat: null }, outcome);
  // Alone, whoever solves the case wins the round, though another bot may win its envelope.
  const title = rivals ? `Against ${rivals}` : outcome.winners.length ? "Solved" : "Not solved";
  const notes = smallPrint(rivals && headline, detail.replace(/\.$/, ""), when(ended_ms));
  return h(
    "li",
    { key: round },
    h("div.who", null, h("span", null, title), notes),
    h("a.button", { href: paths.round(round) }, "Replay"),
  );
}

export const countedRounds = define("counted-rounds", CountedRounds);
