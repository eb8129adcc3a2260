// The operator's list of lobbies, private ones too.

import { gameOf } from "../../games/index.js";
import { terms } from "../../parts/options.js";
import { smallPrint } from "../../parts/players.js";
import { define } from "../../ui/component.js";
import { button, panel } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { formDialog } from "../../ui/form.js";
import { paths } from "../../ui/routes.js";
import { isolated, list } from "../../ui/words.js";
import { Listing } from "./listing.js";

/** @import { Lobby, OperatorRequest } from "../../protocol.js" */

/** @extends {Listing<Lobby>} */
class Lobbies extends Listing {
  /** @override @returns {OperatorRequest} */
  query() {
    return { type: "lobbies", search: this.search };
  }

  /** @param {Lobby} lobby */
  #row(lobby) {
    const code = lobby.lobby;
    const names =
      list(lobby.seats.flatMap((one) => (one ? [isolated(one.name)] : []))) || isolated(lobby.host);
    const end = () =>
      formDialog(
        "End this lobby?",
        h("p", null, `This closes the lobby of ${names}. A running round counts for nothing.`),
        h("button.danger", null, "End it"),
        () => this.command({ type: "end", lobby: code }, `Lobby ${code} is closed.`),
      );
    const status = lobby.playing ? "in progress" : "between rounds";
    return h(
      "li",
      { key: code },
      h(
        "div.who",
        null,
        h("b", null, names),
        smallPrint(gameOf(lobby.game).title, status, terms(lobby), code),
      ),
      h(
        "div.row",
        null,
        h("a.button", { href: paths.lobby(code) }, "Watch"),
        button("", "End", end, { "aria-label": `End lobby ${code}` }),
      ),
    );
  }

  /** @override */
  render() {
    return panel(
      "Lobbies",
      this.searchField("A lobby's code, or a player's name"),
      this.rows("lobbies", (lobby) => this.#row(lobby)),
    );
  }
}

export const lobbiesPanel = define("operator-lobbies", Lobbies);
