// What stands in for something that has not been fetched.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { sentence } from "./words.js";

/**
 * @param {import("../net/resource.js").Resource<unknown>} resource
 * @param {string} what Like "the rounds".
 */
export function loadingNote(resource, what) {
  const { failure, isRetrying } = resource;
  if (!failure) return h("p.muted", { role: "status" }, `Fetching ${what}…`);
  const cause = failure.code === "offline" ? "the server cannot be reached" : failure.message;
  return h(
    "div.row",
    { role: "status" },
    h("p.grow", null, sentence(cause), isRetrying && " Trying again…"),
    !isRetrying && button("", "Try again", () => resource.load()),
  );
}
