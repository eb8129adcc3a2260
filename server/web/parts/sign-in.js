// The ways in for one who has a password, or a server's join key.

import { session } from "../net/session.js";
import { button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form, textField } from "../ui/form.js";
import { otherPlayerButtons } from "./switch-player.js";

function signInForm() {
  const fields = [
    textField("Name", "name", { autocomplete: "username", maxlength: 32 }),
    textField("Password", "password", { type: "password", autocomplete: "current-password" }),
  ];
  return form(fields, h("button.primary", null, "Sign in"), (secrets) => session.enter(secrets));
}

export function askToSignIn() {
  const note = h(
    "p.muted",
    null,
    "For a name whose password you have set. To play, you need none.",
  );
  void dialog("Sign in", [otherPlayerButtons(), note, signInForm()]);
}

export const signInButton = () => button(".quiet", "Sign in", askToSignIn);

export function joinKeyPage() {
  const field = textField("Join key", "join_key", { autocomplete: "off", autocapitalize: "none" });
  return h(
    "section.panel.dead-end",
    null,
    h("h1", null, "This server is private"),
    h("p", null, "Ask whoever runs it for the join key, or sign in if you have a password here."),
    form(field, h("button.primary", null, "Come in"), (secrets) => session.enter(secrets)),
  );
}
