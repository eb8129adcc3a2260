// The operator's page. The server checks every request, whatever this page shows.

import { setSubject } from "../../alerts.js";
import { session } from "../../net/session.js";
import { Component, define } from "../../ui/component.js";
import { deadEnd, tabs } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { paths } from "../../ui/routes.js";
import { announcePanel } from "./announce.js";
import { lobbiesPanel } from "./lobbies.js";
import { playersPanel } from "./players.js";
import { reportsPanel } from "./reports.js";

const SECTIONS = [
  { id: "reports", label: "Reports", show: () => reportsPanel({}) },
  { id: "players", label: "Players", show: () => playersPanel({}) },
  { id: "lobbies", label: "Lobbies", show: () => lobbiesPanel({}) },
  { id: "announce", label: "Announce", show: announcePanel },
];

/** @extends {Component<{}>} */
class OperatorPage extends Component {
  /** @override */
  mount() {
    setSubject("Operator");
  }

  /** @override */
  render() {
    if (!session.isOperator && session.status !== "online")
      return h("p.loading", null, "Connecting…");
    if (!session.isOperator) {
      return deadEnd(
        "This page is for the server's operator",
        session.me
          ? "You are signed in as a player who is not an operator."
          : "Sign in as a player who is an operator.",
        h("a.button.primary", { href: paths.home }, "Start a game"),
      );
    }
    const asked = new URLSearchParams(location.search).get("show");
    const section = SECTIONS.find(({ id }) => id === asked) ?? SECTIONS[0];
    const links = SECTIONS.map(({ id, label }) => ({
      label,
      href: `${paths.operator}?show=${id}`,
      isCurrent: id === section.id,
    }));
    return [
      h("div.row", null, h("h1.grow.whole", null, "Operator"), tabs("Sections", links)),
      section.show(),
    ];
  }
}

export const operatorPage = define("operator", OperatorPage);
