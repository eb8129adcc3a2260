// On one's own page: the password, the browsers and programs that are signed in, and mutes.

import { accounts, forgetAccount, useAccount } from "../net/identity.js";
import { session } from "../net/session.js";
import { Component, define } from "../ui/component.js";
import { button, panel } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form, textField } from "../ui/form.js";
import { toast } from "../ui/notices.js";
import { paths } from "../ui/routes.js";
import { isolated, when } from "../ui/words.js";
import { smallPrint } from "./players.js";

/** @import { Account, ClientMessage, TokenRecord } from "../protocol.js" */

/** A connection is one player for good, so any other needs a new one. */
const startAfresh = () => location.assign(paths.home);

/** @param {string} label */
const currentField = (label) =>
  textField(label, "current", { type: "password", autocomplete: "current-password" });

/** @typedef {{ name: string }} Props The player whose page it is. */

/** @extends {Component<Props>} */
class AccountPanels extends Component {
  /** @type {Account | undefined} */
  #account;

  /** @override @param {AbortSignal} signal */
  mount(signal) {
    session.keepAsking(() => this.#load(), signal);
  }

  async #load() {
    this.#account = /** @type {Account} */ (await session.ask({ type: "account" }));
    this.draw();
  }

  /** @param {ClientMessage} request */
  async #change(request) {
    await session.ask(request);
    await this.#load();
  }

  /** @override */
  render() {
    const [account, { name }] = [this.#account, this.props];
    if (!account) return null;
    if (name !== session.me?.name) return this.#muteButton(name, account.muted.includes(name));
    const muted = account.muted.map((other) =>
      h("li", { key: other }, h("bdi.who", null, other), this.#muteButton(other, true)),
    );
    return h(
      "div.stack",
      null,
      this.#names(account),
      panel("Password", this.#password(account)),
      panel(
        "Signed in",
        h(
          "ul.list",
          null,
          account.tokens.map((one) => this.#token(one, account)),
        ),
      ),
      muted.length > 0 && panel("Muted", h("ul.list", null, muted)),
    );
  }

  /**
   * @param {string} player
   * @param {boolean} isMuted
   */
  #muteButton(player, isMuted) {
    const change = () => this.#change({ type: isMuted ? "unmute" : "mute", player });
    const title = "You get no chat and no invitations from a player whom you have muted";
    return button("", `${isMuted ? "Unmute" : "Mute"} ${isolated(player)}`, change, { title });
  }

  /** @param {Account} account */
  #names(account) {
    /** @param {import("../net/identity.js").Account | null} other */
    const become = (other) => {
      useAccount(other);
      startAfresh();
    };
    const others = accounts().filter(({ name }) => name !== this.props.name);
    return panel("Your name", [
      h(
        "p.muted",
        null,
        "This browser holds the key to your name, and keeps it if you take another.",
      ),
      h(
        "div.row",
        null,
        button("", "Take another name", () => become(null)),
        others.map((other) => button("", `Play as ${isolated(other.name)}`, () => become(other))),
        button("", "Delete this account", () => void askToDelete(account)),
      ),
    ]);
  }

  /** @param {Account} account */
  #password({ has_password }) {
    const rules = { type: "password", autocomplete: "new-password", minlength: 8, maxlength: 256 };
    const fields = [
      // Password managers file a password under the name that stands beside it.
      h("input", { hidden: true, autocomplete: "username", value: this.props.name }),
      has_password && currentField("Current password"),
      textField("New password", "password", rules),
    ];
    /** @param {Record<string, string>} values */
    const set = async ({ password, current }) => {
      await this.#change({ type: "set_password", password, current });
      toast("Your password is set.");
    };
    const why = "With one you can sign in elsewhere, and your name does not expire.";
    return [
      !has_password && h("p.muted", null, why),
      form(fields, h("button", null, has_password ? "Change password" : "Set password"), set),
    ];
  }

  /**
   * @param {TokenRecord} token
   * @param {Account} account
   */
  #token({ token_id, created_ms, used_ms, current }, { has_password }) {
    const revoke = async () => {
      if (!current) return this.#change({ type: "revoke", token_id });
      await session.ask({ type: "revoke", token_id });
      forgetAccount();
      startAfresh();
    };
    const title = h("b", null, current ? "This browser" : "Another browser or program");
    return h(
      "li",
      { key: token_id },
      h(
        "div.who",
        null,
        title,
        smallPrint(`since ${when(created_ms)}`, `last used ${when(used_ms)}`),
      ),
      has_password && button("", "Sign out", revoke),
    );
  }
}

/** @param {Account} account */
function askToDelete({ has_password }) {
  /** @param {Record<string, string>} values */
  const remove = async ({ current }) => {
    await session.ask({ type: "delete_account", current });
    forgetAccount();
    startAfresh();
  };
  return dialog("Delete this account?", [
    h(
      "p",
      null,
      "You resign your running rounds, your ratings go, and anyone may take the name. Your finished rounds stay, without it. This cannot be undone.",
    ),
    form(
      has_password && currentField("Password"),
      h("button.danger", null, "Delete for good"),
      remove,
    ),
  ]);
}

export const accountPanels = define("account", AccountPanels);
