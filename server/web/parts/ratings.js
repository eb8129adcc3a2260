// People's ratings.

import { get } from "../net/api.js";
import { shrug } from "../net/refusal.js";
import { Component, define } from "../ui/component.js";
import { panel } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @import { Profile, Rating, State } from "../protocol.js" */
/** @typedef {{ state: State }} Props */

/** @param {Pick<Rating, "rating" | "provisional">} [rating] None before a first rated round. */
export function ratingText({ rating, provisional } = { rating: 1500, provisional: true }) {
  return `${Math.round(rating)}${provisional ? ", provisional" : ""}`;
}

/** @extends {Component<Props>} */
class Ratings extends Component {
  /** @type {Profile[]} */
  #profiles = [];

  /** @override */
  mount() {
    const asked = this.props.state.players.map((name) =>
      get(`players/${encodeURIComponent(name)}`),
    );
    Promise.all(asked).then((profiles) => {
      this.#profiles = profiles;
      this.draw();
    }, shrug);
  }

  /** @override */
  render() {
    const { game, outcome } = this.props.state;
    const rows = this.#profiles.map(({ name, ratings }) =>
      h(
        "tr",
        null,
        h("th", { scope: "row", dir: "auto" }, name),
        h("td", null, ratingText(ratings.find((rating) => rating.game === game))),
      ),
    );
    return panel(
      outcome ? "New ratings" : "Ratings",
      h("table.figures", null, h("tbody", null, rows)),
    );
  }
}

export const ratingsPanel = define("ratings", Ratings);
