// A lobby's link, to copy or to scan.

import { session } from "../net/session.js";
import { Component, define } from "../ui/component.js";
import { button } from "../ui/controls.js";
import { fieldOf, h } from "../ui/dom.js";
import { announce, toast } from "../ui/notices.js";
import { ROOT } from "../ui/routes.js";

const THIS_MACHINE = /^(localhost|127\..*|\[::1\])$/;
const COPIED_MS = 2500;

/** @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // On plain HTTP there is no `navigator.clipboard`, and the old way is the only one.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/** @typedef {{ code: string }} Props */

/** @extends {Component<Props>} */
class Share extends Component {
  isCopied = false;
  /** On a small screen the QR code is shown only when it is asked for. */
  #isFolded = true;

  async #copy() {
    if (!(await copy(/** @type {HTMLInputElement} */ (this.querySelector("input"))))) {
      return toast("This browser would not copy the link. It is selected, so that you can.");
    }
    announce("The link is copied.");
    this.isCopied = true;
    this.draw();
    setTimeout(() => {
      this.isCopied = false;
      this.draw();
    }, COPIED_MS);
  }

  /** @override */
  render() {
    const link = new URL(`l/${this.props.code}`, session.publicUrl ?? ROOT);
    const isLocal = THIS_MACHINE.test(link.hostname);
    /** @param {Event} event */
    const onclick = (event) => fieldOf(event).select();
    const qr = `${ROOT.pathname}api/qr?link=${encodeURIComponent(link.href)}`;
    const fold = () => {
      this.#isFolded = !this.#isFolded;
      this.draw();
    };
    return h(
      "section.panel.share",
      { "aria-label": "Invite a friend", class: this.#isFolded && "folded" },
      h(
        "div.row",
        null,
        h("h2.grow", null, "Invite a friend"),
        button(".quiet.fold", "QR code", fold, { "aria-expanded": !this.#isFolded }),
      ),
      h("p.how", null, "Send this link, or let them scan the code."),
      h(
        "div.joined",
        null,
        h("input", { value: link.href, readonly: true, "aria-label": "The lobby's link", onclick }),
        button(".primary", this.isCopied ? "Copied" : "Copy link", () => this.#copy()),
      ),
      isLocal &&
        h(
          "p.muted",
          null,
          "This link opens only on this computer. To let phones on your network join, start the server with ",
          h("code", null, "--share"),
          ".",
        ),
      h("img.qr", { src: qr, alt: "QR code of the link", width: 180, height: 180 }),
    );
  }
}

export const sharePanel = define("share", Share);
