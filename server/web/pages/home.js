// The home page.

import { setSubject } from "../alerts.js";
import { session } from "../net/session.js";
import { botsOnline, myRounds, publicLobbies } from "../parts/lists.js";
import { startPanel } from "../parts/start.js";
import { Component, define } from "../ui/component.js";
import { h } from "../ui/dom.js";

/** @extends {Component<{}>} */
class Home extends Component {
  /** @override @param {AbortSignal} signal */
  mount(signal) {
    setSubject("");
    session.followList(signal);
  }

  /** @override */
  render() {
    return [
      startPanel({}),
      h("div.columns", null, h("div.stack", null, myRounds(), publicLobbies()), botsOnline()),
    ];
  }
}

export const homePage = define("home", Home);
