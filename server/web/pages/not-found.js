// What an address that names no page leads to.

import { setSubject } from "../alerts.js";
import { Component, define } from "../ui/component.js";
import { deadEnd } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { paths } from "../ui/routes.js";

/** @extends {Component<{}>} */
class NotFound extends Component {
  /** @override */
  mount() {
    setSubject("Not found");
  }

  /** @override */
  render() {
    return deadEnd(
      "There is no page here",
      "If a friend sent you this link, check that all of it was copied.",
      h("a.button.primary", { href: paths.home }, "Start a game"),
    );
  }
}

export const notFoundPage = define("not-found", NotFound);
