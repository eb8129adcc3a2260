// A player's page: their record, and their rounds.

import { setSubject } from "../alerts.js";
import { GAMES, gameOf } from "../games/index.js";
import { get } from "../net/api.js";
import { privateRounds } from "../net/identity.js";
import { Refusal } from "../net/refusal.js";
import { session } from "../net/session.js";
import { accountPanels } from "../parts/account.js";
import { challengeButtons } from "../parts/lists.js";
import { smallPrint } from "../parts/players.js";
import { ratingText } from "../parts/ratings.js";
import { Component, define } from "../ui/component.js";
import { button, deadEnd, panel, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { navigate, paths } from "../ui/routes.js";
import { isolated, list, outcomeWords, sentence, when } from "../ui/words.js";

/** @import { Profile, RoundPage, RoundSummary } from "../protocol.js" */

/** @typedef {{ name: string }} Props */

/** @extends {Component<Props>} */
class PlayerPage extends Component {
  /** @type {Profile | Refusal | undefined} */
  #profile;
  /** @type {RoundPage} */
  #page = { rounds: [], next: null };
  /** `game`, `result` and `ladder`, as the list of rounds takes them. */
  #filter = Object.fromEntries(new URLSearchParams(location.search));

  /** @override */
  async mount() {
    setSubject(this.props.name);
    try {
      [this.#profile] = await Promise.all([
        get(`players/${encodeURIComponent(this.props.name)}`),
        this.#loadMore(),
      ]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#profile = error;
    }
    this.draw();
  }

  async #loadMore() {
    /** @type {RoundPage} */
    const page = await get(
      `rounds?${new URLSearchParams({ ...this.#filter, player: this.props.name, after: this.#page.next ?? "" })}`,
    );
    this.#page = { ...page, rounds: [...this.#page.rounds, ...page.rounds] };
    this.draw();
  }

  /** @override */
  render() {
    const profile = this.#profile;
    if (!profile) return h("p.loading", null, "Fetching the player…");
    if (profile instanceof Refusal) {
      return deadEnd(
        "There is no page here",
        sentence(profile.message),
        h("a.button.primary", { href: paths.home }, "Start a game"),
      );
    }
    const { name, bot, online, created_ms } = profile;
    const isMe = name === session.me?.name;
    const games =
      session.bots.find((listed) => listed.name === name)?.games ?? GAMES.map(({ id }) => id);
    const about = [
      bot && "Bot",
      online || isMe ? "online" : "offline",
      `joined ${new Date(created_ms).toLocaleDateString()}`,
    ];
    return [
      h(
        "div.heading",
        null,
        h(
          "div.grow",
          null,
          h("h1", { dir: "auto" }, name),
          h("p.muted", null, about.filter(Boolean).join(" · ")),
        ),
      ),
      h(
        "div.columns",
        null,
        this.#rounds(name, isMe),
        h(
          "div.stack",
          null,
          online && !isMe && panel("Challenge", h("div.row", null, challengeButtons(name, games))),
          profile.ratings.length > 0 && ratings(profile),
          profile.records.length > 0 && record(profile),
          session.me && accountPanels({ name }, name),
        ),
      ),
    ];
  }

  /**
   * @param {string} name
   * @param {boolean} isMe
   */
  #rounds(name, isMe) {
    const { rounds, next } = this.#page;
    const { game, ladder, result = "" } = this.#filter;
    /** @type {[string, string][]} */
    const results = [
      ["", "All"],
      ["win", "Wins"],
      ["draw", "Draws"],
      ["loss", "Losses"],
    ];
    const show = (/** @type {string} */ chosen) =>
      navigate(`${paths.player(name)}?${new URLSearchParams({ ...this.#filter, result: chosen })}`);
    const oldest = next ? (rounds.at(-1)?.ended_ms ?? 0) : 0;
    const hidden = privateRounds().filter(
      (round) =>
        isMe && !game && !result && round.players.includes(name) && round.ended_ms >= oldest,
    );
    const all = [...rounds, ...hidden].sort((a, b) => b.ended_ms - a.ended_ms);
    const rows = all.map((round) => roundRow(round, name, hidden.includes(round)));
    return h(
      "section.panel",
      { "aria-label": "Rounds" },
      h(
        "div.row.bottom",
        null,
        h("h2.grow", null, ladder ? `On the ${gameOf(game).title} ladder` : "Rounds"),
        select("Show", results, result, show),
      ),
      rows.length
        ? h("ul.list", null, rows)
        : h(
            "p.muted",
            null,
            result
              ? "There are none."
              : isMe
                ? "You have finished no round yet."
                : "No public round so far.",
          ),
      next && button("", "Show more", () => this.#loadMore()),
      hidden.length > 0 &&
        h("p.muted", null, "Private rounds are listed only here, in this browser."),
    );
  }
}

/**
 * @param {RoundSummary} summary
 * @param {string} name
 * @param {boolean} isPrivate
 */
function roundRow({ round, game, players, outcome, ended_ms }, name, isPrivate) {
  const { headline, detail } = outcomeWords({ players, seat: null }, outcome);
  const result = outcome.winners.includes(players.indexOf(name))
    ? "Won"
    : outcome.winners.length
      ? "Lost"
      : headline;
  const rivals = list(players.filter((player) => player !== name).map(isolated));
  const text = h("span", null, h("b", null, result), rivals && ` against ${rivals}`);
  const notes = smallPrint(
    gameOf(game).title,
    detail.replace(/\.$/, ""),
    when(ended_ms),
    isPrivate && "private",
  );
  return h(
    "li",
    { key: round },
    gameOf(game).picture(),
    h("div.who", null, text, notes),
    h("a.button", { href: paths.round(round) }, "Replay"),
  );
}

/** @param {Profile} profile */
function ratings(profile) {
  const rows = profile.ratings.map((rating) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, gameOf(rating.game).title),
      h("td", null, ratingText(rating)),
    ),
  );
  return panel("Ratings", h("table.figures", null, h("tbody", null, rows)));
}

/** @param {Profile} profile */
function record({ records }) {
  const head = h(
    "tr",
    null,
    ["Game", "Won", "Drawn", "Lost"].map((title) => h("th", { scope: "col" }, title)),
  );
  const rows = records.map(({ game, wins, draws, losses }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, gameOf(game).title),
      [wins, draws, losses].map((count) => h("td", null, count)),
    ),
  );
  return panel(
    "Public record",
    h("table.figures", null, h("thead", null, head), h("tbody", null, rows)),
  );
}

export const playerPage = define("player", PlayerPage);
