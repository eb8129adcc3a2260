// The button that shows a game's rules.

import { button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @param {import("../games/index.js").Game} game */
export function rulesButton({ title, rules }) {
  const body = h(
    "ul.rules",
    null,
    rules.map((rule) => h("li", null, rule)),
  );
  return button(".quiet", "Rules", () => void dialog(`How to play ${title}`, body));
}
