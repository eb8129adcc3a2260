// A ladder's page.

import { setSubject } from "../alerts.js";
import { GAMES, gameOf } from "../games/index.js";
import { get } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { session } from "../net/session.js";
import { ladderRounds } from "../parts/lists.js";
import { crossTable, historyChart, ranking } from "../parts/standings.js";
import { Component, define, every } from "../ui/component.js";
import { panel } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ROOT, paths } from "../ui/routes.js";
import { counted, sentence } from "../ui/words.js";

/** @import { History, Standings } from "../protocol.js" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {{ game: string }} Props */

const REFRESH_MS = 5000;

/** @extends {Component<Props>} */
class LadderPage extends Component {
  /** @type {[Standings, History] | undefined} */
  #figures;
  /** @type {Refusal | undefined} */
  #failure;
  #isLoading = false;

  /** @override @param {AbortSignal} signal */
  mount(signal) {
    setSubject("Ladder");
    session.followList(signal);
    this.#load();
    every(REFRESH_MS, signal, () => document.hidden || this.#isLoading || this.#load());
  }

  /** `since` and `until` in the page's address go to the server as they are. */
  async #load() {
    const route = `ladders/${encodeURIComponent(this.props.game)}`;
    this.#isLoading = true;
    try {
      this.#figures = await Promise.all([
        get(route + location.search),
        get(`${route}/history${location.search}`),
      ]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#failure = error;
    }
    this.#isLoading = false;
    this.draw();
  }

  /** @override */
  render() {
    const { game } = this.props;
    const tabs = GAMES.map(({ id, shortTitle }) =>
      h(
        "a.button",
        {
          href: paths.ladder(id),
          class: id === game && "primary",
          "aria-current": id === game ? "page" : null,
        },
        shortTitle,
      ),
    );
    const command = h(
      "code.command",
      null,
      `parlour-bot play "exec:python3 mine.py" --name mine --server ${session.publicUrl ?? ROOT} --ladder ${game}`,
    );
    return [
      h(
        "div.row",
        null,
        h("h1.grow", null, "Bot ladders"),
        h("nav.row", { "aria-label": "Games" }, tabs),
      ),
      this.#figures
        ? figures(...this.#figures)
        : h(
            "p.loading",
            null,
            this.#failure ? sentence(this.#failure.message) : "Fetching the standings…",
          ),
      h(
        "div.columns",
        null,
        ladderRounds(game),
        panel(
          "Enter a bot",
          h(
            "p",
            null,
            "Any program that reads a line and prints a line can play, from any machine:",
          ),
          command,
        ),
      ),
    ];
  }
}

/**
 * @param {Standings} table
 * @param {History} history
 */
function figures(table, history) {
  const title = gameOf(table.game).title;
  if (!table.standings.length)
    return panel(
      title,
      h(
        "p.muted",
        null,
        "No round has been played yet. The house bots wait for the first entrant.",
      ),
    );
  return [
    panel(
      title,
      ranking(table),
      h(
        "p.muted",
        null,
        h(
          "small",
          null,
          `${counted(table.rounds, "round")}, rated by ${table.model}. Click a name for that bot's rounds, or its number of losses for those that it lost.`,
        ),
      ),
    ),
    history.points.length > 1 && panel("History", historyChart(history, table)),
    table.standings.length > 1 && panel("Cross-table", crossTable(table)),
  ];
}

export const ladderPage = define("ladder", LadderPage);
