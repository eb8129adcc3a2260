// On one's own page: the name, the password, the browsers and programs that are signed in, and mutes.

import { currentAccount, forgetAccount } from "../net/identity.js";
import { shrug } from "../net/refusal.js";
import { session } from "../net/session.js";
import { button, panel } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { form, formDialog, textField } from "../ui/form.js";
import { toast } from "../ui/notices.js";
import { paths } from "../ui/routes.js";
import { isolated, when } from "../ui/words.js";
import { smallPrint } from "./players.js";
import { askToSignIn } from "./sign-in.js";
import { become, otherPlayerButtons } from "./switch-player.js";

/** @import { Account, ClientMessage, TokenRecord } from "../protocol.js" */

/** @param {string} label */
const currentField = (label) =>
  textField(label, "current", { type: "password", autocomplete: "current-password" });

/** For a request after which this tab's token no longer works. @param {ClientMessage} request */
async function endWith(request) {
  const account = currentAccount();
  await session.ask(request);
  if (account) await forgetAccount(account).catch(shrug);
  location.assign(paths.home);
}

/** @param {string} name Mine. */
export function accountPanels(name) {
  const { account } = session;
  if (!account) return null;
  const muted = account.muted.map((other) =>
    h("li", { key: other }, h("bdi.who", null, other), muteButton(other)),
  );
  const tokens = account.tokens.map((token) => tokenRow(token, account));
  return [
    panel("Your name", renameForm()),
    panel("Password", passwordForm(name, account)),
    panel("Signed in", h("ul.list", null, tokens)),
    muted.length > 0 && panel("Muted", h("ul.list", null, muted)),
    panel("Switch player", switching(name)),
    h(
      "div.row",
      null,
      button("", "Delete this account", () => askToDelete(name, account)),
    ),
  ];
}

/** @param {string} player */
export function muteButton(player) {
  const isMuted = session.hasMuted(player);
  const verb = isMuted ? "Unmute" : "Mute";
  return button(
    "",
    verb,
    () => session.changeAccount({ type: isMuted ? "unmute" : "mute", player }),
    {
      "aria-label": `${verb} ${player}`,
      title: "You get no chat and no invitations from a player whom you have muted",
    },
  );
}

function renameForm() {
  /** @param {Record<string, string>} values */
  const rename = async ({ name }) => {
    await session.ask({ type: "rename", name });
    toast("Your name is changed.");
  };
  return [
    h("p.muted", null, "You keep your rounds and your ratings under a new name."),
    form(
      textField("New name", "name", { maxlength: 32, autocomplete: "off" }),
      h("button", null, "Change name"),
      rename,
    ),
  ];
}

/** @param {string} name */
function switching(name) {
  const askForNew = () =>
    formDialog(
      "Start as a new player?",
      h(
        "p",
        null,
        `The new player has no rounds and no rating. To come back as ${isolated(name)}, use Sign in or Switch player.`,
      ),
      h("button.primary", null, "Start as a new player"),
      () => become(null),
    );
  return [
    h("p.muted", null, "For someone else who uses this browser. It keeps every player's key."),
    otherPlayerButtons(),
    h("div.row", null, button("", "New player", askForNew), button("", "Sign in", askToSignIn)),
  ];
}

/**
 * @param {string} name
 * @param {Account} account
 */
function passwordForm(name, { has_password }) {
  const rules = { type: "password", autocomplete: "new-password", minlength: 8, maxlength: 256 };
  const fields = [
    // Password managers file a password under the name that stands beside it.
    h("input", { hidden: true, autocomplete: "username", value: name }),
    has_password && currentField("Current password"),
    textField("New password", "password", rules),
  ];
  /** @param {Record<string, string>} values */
  const set = async ({ password, current }) => {
    await session.changeAccount({ type: "set_password", password, current });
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
function tokenRow({ token_id, created_ms, used_ms, current }, { has_password }) {
  /** @type {ClientMessage} */
  const request = { type: "revoke", token_id };
  const revoke = () => (current ? endWith(request) : session.changeAccount(request));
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

/**
 * @param {string} name
 * @param {Account} account
 */
function askToDelete(name, { has_password }) {
  const warning =
    "You resign your running rounds, your ratings go, and anyone may take the name. Your finished rounds stay, without it. This cannot be undone.";
  formDialog(
    `Delete ${isolated(name)}?`,
    [h("p", null, warning), has_password && currentField("Password")],
    h("button.danger", null, "Delete for good"),
    ({ current }) => endWith({ type: "delete_account", current }),
  );
}
