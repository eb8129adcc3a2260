// A lobby's chat.

import { session } from "../net/session.js";
import { Component, define } from "../ui/component.js";
import { fieldOf, h } from "../ui/dom.js";
import { paths } from "../ui/routes.js";

/** @typedef {{ code: string }} Props */

/** @extends {Component<Props>} */
class Chat extends Component {
  /** @param {Event} event */
  async #send(event) {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (fieldOf(event).querySelector("input"));
    const text = field.value.trim();
    field.value = "";
    try {
      if (text) await session.askAsPlayer({ type: "chat", lobby: this.props.code, text });
    } catch (error) {
      field.value ||= text;
      throw error;
    }
  }

  /** @override */
  render() {
    const lines = (session.chats.get(this.props.code) ?? []).map(({ number, from, text }) =>
      h(
        "p",
        { key: number },
        h(
          "a",
          { href: paths.player(from), title: "Their page, where you can mute them" },
          h("b", null, h("bdi", null, from)),
        ),
        " ",
        h("bdi", null, text),
      ),
    );
    const placeholder = session.me
      ? "Say something"
      : `Say something as ${session.typedName || session.offeredName}`;
    const field = h("input", {
      "aria-label": "Message",
      placeholder,
      maxlength: 500,
      autocomplete: "off",
    });
    return h(
      "section.panel.chat",
      { "aria-label": "Chat" },
      h("h2", null, "Chat"),
      h(
        "div.lines",
        { role: "log", "aria-label": "Messages", tabindex: lines.length ? 0 : null },
        h("div", null, lines),
      ),
      h("form.joined", { onsubmit: this.#send.bind(this) }, field, h("button", null, "Send")),
    );
  }
}

export const chatPanel = define("chat", Chat);
