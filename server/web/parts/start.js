// The home page's ways into a game: a bot, a friend, or whoever comes.

import { GAMES } from "../games/index.js";
import { challenge, hasFreeSeat, openLobby } from "../net/lobbies.js";
import { session } from "../net/session.js";
import { Component, define } from "../ui/component.js";
import { button, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { recall, remember } from "../ui/storage.js";
import { counted } from "../ui/words.js";
import { nameField } from "./name-field.js";
import { rulesButton } from "./rules.js";

/** @import { Game } from "../games/index.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @param {string} title
 * @param {Child} body
 * @param {Child} action
 */
function way(title, body, action) {
  return h("div.way", null, h("h2", null, title), h("div.grow", null, body), action);
}

/** @extends {Component<{}>} */
class Start extends Component {
  #game = GAMES.find(({ id }) => id === recall("game", "")) ?? GAMES[0];

  /** @override */
  render() {
    const game = this.#game;
    const friend = () =>
      openLobby({ game: game.id, private: true, seat_count: Math.max(2, game.seats.usual) });
    return h(
      "section.start",
      { "aria-label": "Start a game" },
      h("div.intro", null, h("h1", null, "What shall we play?"), nameField()),
      h(
        "div.games",
        { role: "radiogroup", "aria-label": "Game" },
        GAMES.map((each) => this.#gameCard(each)),
      ),
      h(
        "div.panel.ways",
        null,
        this.#botWay(),
        way(
          "With a friend",
          h(
            "p",
            null,
            "You get a link to send. They need no account, and there is no clock unless you want one.",
          ),
          button("", "Invite a friend", friend),
        ),
        this.#quickWay(),
      ),
      h("div.row.end", null, rulesButton(game)),
    );
  }

  /** @param {Game} game */
  #gameCard(game) {
    const onchange = () => {
      this.#game = game;
      remember("game", game.id);
      this.draw();
    };
    const input = h("input", {
      type: "radio",
      name: "game",
      checked: game === this.#game,
      onchange,
    });
    return h(
      "label.game",
      null,
      input,
      game.picture(),
      h("span", null, h("strong", null, game.title), h("small", null, game.blurb)),
    );
  }

  #botWay() {
    const { id, seats } = this.#game;
    const free = session.bots.filter(({ games, busy }) => games.includes(id) && !busy);
    const bots = free.some(({ house }) => house) ? free.filter(({ house }) => house) : free;
    const most = Math.min(seats.most - 1, bots.length);
    const wish = recall(`bots:${id}`, { name: "", count: seats.usual - 1 });
    const count = Math.max(seats.least - 1, Math.min(wish.count, most));
    const chosen =
      bots.find(({ name }) => name === wish.name) ?? bots[Math.min(1, bots.length - 1)];
    /** @param {Partial<typeof wish>} change */
    const choose = (change) => {
      remember(`bots:${id}`, { ...wish, ...change });
      this.draw();
    };
    if (count > most) {
      const why =
        session.status === "online"
          ? "No bot for this game is online just now."
          : "Looking for bots…";
      return way(
        "Against a bot",
        h("p", null, why),
        button(".primary", "Play a bot", () => {}, { "aria-disabled": true }),
      );
    }
    // The rest of the table are those nearest in strength to the chosen one.
    /** @param {typeof chosen} bot */
    const distance = (bot) => Math.abs(bots.indexOf(bot) - bots.indexOf(chosen));
    const rivals = bots.toSorted((a, b) => distance(a) - distance(b)).slice(0, count);
    const counts = Array.from(
      { length: most - seats.least + 2 },
      (_, index) => seats.least - 1 + index,
    );
    const fields = [
      count > 0 &&
        select(
          "Opponent",
          bots.map(({ name }) => [name, name]),
          chosen.name,
          (name) => choose({ name }),
        ),
      counts.length > 1 &&
        select(
          "Rivals",
          counts.map((each) => [each, each ? counted(each, "bot") : "None"]),
          count,
          (each) => choose({ count: each }),
        ),
    ];
    const play = () =>
      challenge(
        id,
        rivals.map(({ name }) => name),
      );
    const body = [
      h("div.fields", null, fields),
      h("p", null, count ? chosen.about : "Just you and Jack."),
    ];
    return way(
      "Against a bot",
      body,
      button(".primary", count ? "Play a bot" : "Play alone", play),
    );
  }

  #quickWay() {
    const { seats, id } = this.#game;
    const open = [...session.listed.values()].find(
      (lobby) =>
        lobby.game === id && !lobby.playing && hasFreeSeat(lobby) && !session.isMember(lobby),
    );
    const others = seats.usual - 1;
    if (session.status === "online" && session.queued.includes(id)) {
      const hint = open
        ? "There is also an open lobby below."
        : "If nobody comes, a bot is always ready.";
      const waiting = h(
        "p.waiting",
        { role: "status" },
        `Waiting for ${counted(others, "more player")}… ${hint}`,
      );
      const stop = () => session.ask({ type: "unqueue", game: id });
      return way("With anyone", waiting, button("", "Leave the queue", stop));
    }
    const promise = others
      ? `You are seated with the next ${others > 1 ? `${others} people` : "person"} to ask, for a rated round with a clock.`
      : "A public round against the clock.";
    return way(
      "With anyone",
      h("p", null, promise),
      button("", "Quick match", () => session.askAsPlayer({ type: "queue", game: id })),
    );
  }
}

export const startPanel = define("start", Start);
