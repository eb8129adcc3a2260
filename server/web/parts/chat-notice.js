// A new line of chat, shown at the edge of the screen while the chat itself is out of sight.

import { session } from "../net/session.js";
import { Component, define } from "../ui/component.js";
import { button, icon } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @import { Chat, ServerMessage } from "../protocol.js" */

const CROSS = "M10 10l12 12M22 10L10 22";

const chatLines = () => document.querySelector('.chat [role="log"]');

/** The newest line is at the foot of the list. */
function isChatInSight() {
  const bottom = chatLines()?.getBoundingClientRect().bottom ?? Infinity;
  const covered = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  return bottom > covered && bottom <= innerHeight;
}

/** @typedef {{ code: string }} Props */

/** @extends {Component<Props>} */
class ChatNotice extends Component {
  /** @type {Chat | undefined} */
  #unread;

  /** @override @param {AbortSignal} signal */
  mount(signal) {
    session.listen((message) => this.#hear(message), signal);
    const look = () => this.#unread && isChatInSight() && this.#show(undefined);
    addEventListener("scroll", look, { signal, passive: true });
  }

  /** @param {ServerMessage} [message] */
  #hear(message) {
    if (message?.type !== "chat" || message.lobby !== this.props.code) return;
    if (message.from === session.me?.name) return;
    // After the frame that draws the line.
    requestAnimationFrame(() =>
      setTimeout(() => this.#show(isChatInSight() ? undefined : message)),
    );
  }

  /** @param {Chat | undefined} line */
  #show(line) {
    this.#unread = line;
    this.draw();
  }

  /** @override */
  render() {
    if (!this.#unread) return null;
    const { from, text } = this.#unread;
    const line = h("span", null, h("b", null, h("bdi", null, from)), ": ", h("bdi", null, text));
    const read = () => {
      chatLines()?.scrollIntoView({ block: "center" });
      this.#show(undefined);
    };
    return h(
      "div.new-chat",
      { role: "group", "aria-label": "New chat" },
      button(".quiet", line, read),
      button(".bare", icon(CROSS), () => this.#show(undefined), { "aria-label": "Dismiss" }),
    );
  }
}

export const chatNotice = define("chat-notice", ChatNotice);
