// A lobby's chat: the server's history, merged with the lines that are heard live.

import { recall, remember } from "../ui/storage.js";

/** @import { Chat } from "../protocol.js" */

const LINES_KEPT = 200;
const LOBBIES_REMEMBERED = 50;

/**
 * @param {Chat[]} lines
 * @param {Chat} line
 */
export function withLine(lines, line) {
  const isKnown = lines.some(({ line_id }) => line_id === line.line_id);
  return isKnown ? lines : [...lines, line].slice(-LINES_KEPT);
}

/**
 * The history has the last word on its own span, in which players may have been renamed or muted.
 * @param {Chat[]} lines
 * @param {Chat[]} history
 */
export function withHistory(lines, history) {
  const end = history.at(-1)?.at_ms ?? 0;
  return lines.filter(({ at_ms }) => at_ms >= end).reduce(withLine, history);
}

/** For each lobby, when the last line that the user has seen was said. */
const readMarks = () => new Map(recall("chat-read", /** @type {[string, number][]} */ ([])));

/** @param {string} code */
export const readUntil = (code) => readMarks().get(code) ?? 0;

/** @param {Chat} line */
export function markRead({ lobby, at_ms }) {
  const others = [...readMarks()].filter(([code]) => code !== lobby);
  remember("chat-read", [[lobby, at_ms], ...others].slice(0, LOBBIES_REMEMBERED));
}
