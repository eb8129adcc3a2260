// The operator's word to everyone who is connected.

import { operate } from "../../net/api.js";
import { Refusal } from "../../net/refusal.js";
import { session } from "../../net/session.js";
import { button, panel } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { form, textField } from "../../ui/form.js";

/** @param {Record<string, string>} values */
async function announce({ text, minutes }) {
  if (!text.trim() && !minutes)
    throw new Refusal({ code: "bad_message", message: "give a message, a restart time, or both" });
  const restart_in_ms = minutes ? Number(minutes) * 60_000 : null;
  await operate({ type: "announce", text: text.trim() || null, restart_in_ms });
}

export function announcePanel() {
  const fields = [
    textField("Minutes until a restart, if one is coming", "minutes", {
      type: "number",
      required: false,
      min: 0,
      max: 1440,
    }),
    textField("Message", "text", { required: false, maxlength: 500, spellcheck: "true" }),
  ];
  const withdraw = () => operate({ type: "announce", text: null, restart_in_ms: null });
  const buttons = [
    h("button.primary", null, "Announce"),
    session.announcement && button("", "Withdraw the announcement", withdraw),
  ];
  return panel(
    "Announce",
    h("p.muted", null, "Everyone sees this at the top of the page. It restarts nothing by itself."),
    form(fields, buttons, announce),
  );
}
