// A lobby's options, which its host can change between rounds.

import { gameOf } from "../games/index.js";
import { session } from "../net/session.js";
import { checkbox, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { clockName } from "../ui/words.js";

/** @import { Clock, Configure, Lobby } from "../protocol.js" */

const PLACES = ["I start", "I go second", "I go third", "I go fourth", "I go fifth", "I go sixth"];

/** @param {Lobby} lobby */
export function optionFields(lobby) {
  const game = gameOf(lobby.game);
  // A refusal leaves the lobby as it was, and the fields are drawn from that again.
  /** @param {Omit<Configure, "lobby">} options */
  const configure = (options) => session.ask({ type: "configure", lobby: lobby.lobby, ...options });
  const least = Math.max(game.seats.least, lobby.seats.filter(Boolean).length);
  const counts = Array.from({ length: game.seats.most - least + 1 }, (_, index) => least + index);
  const mySeat = session.seatIn(lobby);

  /** @type {[number | null, string][]} */
  const places = lobby.seats.map((_, seat) => [seat, PLACES[seat]]);
  /** @type {(Clock | null)[]} */
  const clocks = [
    null,
    ...game.clocks.map(([minutes, seconds]) => ({
      bank_ms: minutes * 60_000,
      increment_ms: seconds * 1000,
    })),
  ];
  const clock = clocks.find((usual) => clockName(usual) === clockName(lobby.clock));
  if (clock === undefined) clocks.push(lobby.clock);
  return h(
    "div.options",
    null,
    game.seats.least < game.seats.most &&
      select(
        "Seats",
        counts.map((count) => [count, String(count)]),
        lobby.seats.length,
        (seat_count) => configure({ seat_count }),
      ),
    select("Who starts", [...places, [null, "I only watch"]], mySeat < 0 ? null : mySeat, (seat) =>
      configure({ seat }),
    ),
    select(
      "Clock",
      clocks.map((each) => [each, clockName(each)]),
      clock ?? lobby.clock,
      (chosen) => configure({ clock: chosen }),
    ),
    game.ruleFields(lobby.rules, (rules) => configure({ rules })),
    lobby.seats.length > 1 &&
      checkbox("Rated: timed, with the seats drawn at random", lobby.rated, (rated) =>
        configure({ rated, clock: rated ? (clock ?? clocks[2]) : lobby.clock }),
      ),
    checkbox("Private: only people with the link can come in", lobby.private, (isPrivate) =>
      configure({ private: isPrivate }),
    ),
  );
}

/**
 * The options in a line, for those who cannot change them.
 * @param {Pick<Lobby, "game" | "clock" | "rules" | "private" | "rated">} lobby
 */
export function terms({ game, clock, rules, private: isPrivate, rated }) {
  return [rated && "Rated", clockName(clock), gameOf(game).ruleNote(rules), isPrivate && "private"]
    .filter(Boolean)
    .join(" · ");
}
