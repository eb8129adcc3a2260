// Things in words.

/** @import { Clock, Outcome, State } from "../protocol.js" */

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;

/**
 * A name that can stand in a sentence without turning the rest around.
 * @param {string} name
 */
export function isolated(name) {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** @param {string[]} items */
export function list(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {string} text */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/**
 * Who has a seat, to the viewer. With two seats Clue has a third hand, which is nobody's.
 * @param {Pick<State, "players" | "seat">} state
 * @param {number} seat
 * @param {boolean} [opens] Whether it opens a sentence.
 */
export function who(state, seat, opens = false) {
  if (seat === state.seat) return opens ? "You" : "you";
  return seat < state.players.length
    ? isolated(state.players[seat])
    : `${opens ? "The" : "the"} spare hand`;
}

/** @param {Clock | null} clock */
export function clockName(clock) {
  if (!clock) return "No clock";
  const { bank_ms = 0, increment_ms = 0, delay_ms = 0 } = clock;
  const bank = bank_ms % 60_000 ? `${bank_ms / 1000} s` : `${bank_ms / 60_000} min`;
  const parts = [
    bank_ms && bank,
    increment_ms && `${increment_ms / 1000} s`,
    delay_ms && `${delay_ms / 1000} s free`,
  ];
  return parts.filter(Boolean).join(" + ");
}

/**
 * @param {Pick<State, "players" | "seat">} state
 * @param {Outcome} outcome
 * @returns {{ headline: string, detail: string }}
 */
export function outcomeWords(state, { winners, reason }) {
  const names = list(winners.map((seat, index) => who(state, seat, index === 0)));
  const losers = [...state.players.keys()].filter((seat) => !winners.includes(seat));
  const loser = losers.length === 1 ? who(state, losers[0], true) : "Everyone";
  /** @type {Record<string, string>} */
  const details = {
    four_in_a_row: "Four in a row.",
    board_full: "The board is full.",
    solved: "The case is solved.",
    last_standing: "Everyone else is out.",
    turn_limit: "The last turn has passed.",
    resigned: `${loser} resigned.`,
    crashed: `${loser} crashed.`,
    bad_answer: `${loser} gave an answer that was no action.`,
    illegal_action: `${loser} tried an illegal action.`,
    timeout: `${loser} ran out of time.`,
    abandoned: `${loser} stayed away.`,
    aborted: "It ended before the first move, so it does not count.",
  };
  const isDraw = reason === "board_full" || reason === "turn_limit";
  const headline = names
    ? `${names} won`
    : isDraw
      ? "A draw"
      : reason === "aborted"
        ? "Called off"
        : "Unfinished";
  return { headline, detail: details[reason] ?? "" };
}

/** @param {number} unixMs */
export function when(unixMs) {
  return new Date(unixMs).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
