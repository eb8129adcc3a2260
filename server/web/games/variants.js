// Variants: the rules that make a different game to play, with ratings and a ladder of its own.

import { gameInfo } from "../net/api.js";
import { facts } from "../ui/i18n.js";
import { gameOf } from "./index.js";

/** @import { Bot, RuleOptions } from "../protocol.js" */
/** @typedef {{ game: string, rules?: RuleOptions }} Variant */

/** Leaves out an opening, and whatever is as in the standard game. @param {Variant} variant */
export function variantRules({ game, rules = {} }) {
  const { ranges = {}, variants = [] } = gameInfo(game) ?? {};
  const offered = variants.flatMap(Object.entries);
  const chosen = Object.entries(rules).filter(([name, value]) =>
    name in ranges
      ? value !== ranges[name].default
      : offered.some((one) => one[0] === name && one[1] === value),
  );
  return Object.fromEntries(chosen);
}

/** Like `connect_four:columns=9,rows=7`, as in the server's addresses. @param {Variant} variant */
export function variantId({ game, rules = {} }) {
  const options = Object.entries(rules)
    .map((option) => option.join("="))
    .sort();
  return options.length ? `${game}:${options.join()}` : game;
}

/** @param {string} id */
export function parseVariantId(id) {
  const [game, options = ""] = id.split(":");
  const entries = options
    .split(",")
    .filter(Boolean)
    .map((option) => {
      const [name, value = "true"] = option.split("=");
      return [name, /^(\d|[1-9]\d+|true|false)$/.test(value) ? JSON.parse(value) : value];
    });
  return { game, rules: /** @type {RuleOptions} */ (Object.fromEntries(entries)) };
}

/** The game's title, and how the rules differ from the usual ones. @param {Variant} variant */
export function variantTitle({ game, rules = {} }) {
  return facts(gameOf(game).title, gameOf(game).ruleNote(rules));
}

/** Whether a bot has said that it can play this. @param {Bot} bot @param {Variant} variant */
export function botPlays(bot, { game, rules = {} }) {
  return bot.games.includes(game) && (gameOf(game).boards?.canPlay(bot, rules) ?? true);
}
