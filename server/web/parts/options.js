// A lobby's options, which its host can change between rounds.

import { gameOf } from "../games/index.js";
import { isRematch } from "../net/offers.js";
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
    placeField(lobby, configure),
    select(
      "Clock",
      clocks.map((each) => [each, clockName(each)]),
      clock ?? lobby.clock,
      // A round without a clock cannot be rated.
      (chosen) => configure({ clock: chosen, rated: lobby.rated && !!chosen }),
    ),
    !lobby.rated && game.ruleFields(lobby.rules, (rules) => configure({ rules })),
    lobby.seats.length > 1 &&
      checkbox("Rated: timed, with the seats drawn at random", lobby.rated, (rated) =>
        configure(rated ? { rated, clock: clock ?? clocks[2], rules: {} } : { rated }),
      ),
    checkbox("Private: only people with the link can come in", lobby.private, (isPrivate) =>
      configure({ private: isPrivate }),
    ),
  );
}

/**
 * @param {Lobby} lobby
 * @param {(options: { seat: number | null }) => unknown} configure
 */
function placeField(lobby, configure) {
  const mySeat = session.seatIn(lobby);
  /** @type {[number | null | "usual", string][]} */
  const choices =
    lobby.rated && mySeat >= 0 ? [] : lobby.seats.map((_, seat) => [seat, PLACES[seat]]);
  // The seat that I hold now says nothing about the next round, unless I have chosen it.
  const isUsual = mySeat >= 0 && (lobby.rated || (isRematch(lobby) && !lobby.seats_chosen));
  if (isUsual) choices.unshift(["usual", lobby.rated ? "Drawn at random" : "We take turns"]);
  return select(
    "Who starts",
    [...choices, [null, "I only watch"]],
    isUsual ? "usual" : mySeat < 0 ? null : mySeat,
    (seat) => seat !== "usual" && configure({ seat }),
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
