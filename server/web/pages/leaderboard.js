// The people with the highest ratings in one game.

import { setSubject } from "../alerts.js";
import { GAMES, gameOf } from "../games/index.js";
import { get } from "../net/api.js";
import { Resource } from "../net/resource.js";
import { session } from "../net/session.js";
import { playerLink } from "../parts/players.js";
import { Component, define } from "../ui/component.js";
import { panel, tabs } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { loadingNote } from "../ui/loading.js";
import { paths } from "../ui/routes.js";

/** @import { Leaderboard, RatedPlayer } from "../protocol.js" */

/** @typedef {{ game: string }} Props */

/** @extends {Component<Props>} */
class LeaderboardPage extends Component {
  /** @type {Resource<Leaderboard>} */
  #board = new Resource(this, () => get(`leaderboard/${this.props.game}`));

  /** @override */
  mount() {
    setSubject("Leaderboard");
    this.#board.load();
  }

  /** @override */
  render() {
    const { game } = this.props;
    // Rounds that are played alone are not rated.
    const rated = GAMES.filter(({ seats }) => seats.most > 1);
    const links = rated.map(({ id, shortTitle }) => ({
      label: shortTitle,
      href: paths.leaderboard(id),
      isCurrent: id === game,
    }));
    const players = this.#board.value?.players;
    return [
      h("div.row", null, h("h1.grow.whole", null, "Leaderboard"), tabs("Games", links)),
      panel(
        gameOf(game).title,
        players ? table(players) : loadingNote(this.#board, "the leaderboard"),
      ),
    ];
  }
}

/** @param {RatedPlayer[]} players */
function table(players) {
  if (!players.length)
    return h("p.muted", null, "Nobody has a rating yet. A quick match between people is rated.");
  const head = ["Player", "Rating", "Rounds"].map((title) => h("th", { scope: "col" }, title));
  const rows = players.map(({ player, rating }, index) =>
    h(
      "tr",
      { key: player.id, class: player.id === session.me?.id && "own" },
      h("th", { scope: "row" }, `${index + 1}. `, playerLink(player.name)),
      h("td", null, `${Math.round(rating.rating)}${rating.provisional ? "?" : ""}`),
      h("td", null, rating.rounds),
    ),
  );
  return [
    h("table.figures.leaders", null, h("thead", null, h("tr", null, head)), h("tbody", null, rows)),
    players.some(({ rating }) => rating.provisional) &&
      h("p.muted", null, "A rating with a question mark is provisional, and ranks below the rest."),
  ];
}

export const leaderboardPage = define("leaderboard", LeaderboardPage);
