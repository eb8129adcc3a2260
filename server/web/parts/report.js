// Reporting a player to the operator.

import { session } from "../net/session.js";
import { h } from "../ui/dom.js";
import { formDialog, textField } from "../ui/form.js";
import { toast } from "../ui/notices.js";
import { isolated } from "../ui/words.js";

/**
 * @param {string[]} names Those to choose from.
 * @param {string} [lobby] Where it happened.
 */
export function askToReport(names, lobby) {
  const options = names.map((name) => h("option", { value: name }, name));
  const fields = [
    h("p", null, `Whoever runs this server reads your report${lobby ? ", with the chat" : ""}.`),
    names.length > 1 &&
      h("label.field", null, h("span", null, "Player"), h("select", { name: "player" }, options)),
    textField("What happened?", "reason", {
      maxlength: 500,
      spellcheck: "true",
      autocomplete: "off",
    }),
  ];
  formDialog(
    names.length > 1 ? "Report a player" : `Report ${isolated(names[0])}`,
    fields,
    h("button.primary", null, "Send report"),
    async ({ player = names[0], reason }) => {
      await session.askAsPlayer({ type: "report", player, reason, lobby });
      toast("Your report has been sent. You can also mute a player on their page.");
    },
  );
}
