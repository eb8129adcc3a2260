// What a player reads while the server has not yet taken their action.

import { h } from "../ui/dom.js";

/**
 * It fades in late, so that a quick answer shows nothing.
 * @param {string} subject Like "Your suggestion".
 */
export function pendingNote(subject) {
  return h("p.pending", { role: "status" }, `${subject} is waiting for the connection.`);
}
