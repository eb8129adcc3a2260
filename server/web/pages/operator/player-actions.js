// A player as the operator sees one, and what can be done about them.

import { playerLink, smallPrint } from "../../parts/players.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { formDialog, textField } from "../../ui/form.js";
import { isolated, when } from "../../ui/words.js";

/** @import { PlayerRecord } from "../../protocol.js" */
/** @import { Command } from "./listing.js" */

/** @param {PlayerRecord} record */
export function playerSummary(record) {
  const { name, bot, online, operator, muted, banned, ban_reason, created_ms, seen_ms } = record;
  const sanctions = [banned && (ban_reason ? `Banned: ${ban_reason}` : "Banned"), muted && "Muted"];
  return h(
    "div.who",
    null,
    playerLink(name),
    smallPrint(
      operator && "operator",
      bot && "bot",
      online ? "online" : !!seen_ms && `last seen ${when(seen_ms)}`,
      `joined ${new Date(created_ms).toLocaleDateString()}`,
    ),
    (banned || muted) && h("span.caution", null, sanctions.filter(Boolean).join(" · ")),
  );
}

/**
 * Players are named by id, because a name may have changed hands since the list was fetched.
 * @param {PlayerRecord} record
 * @param {Command} command
 */
export function playerActions({ id: player, name, banned, muted }, command) {
  const shown = isolated(name);
  const ban = () =>
    formDialog(
      `Ban ${shown}?`,
      [
        h("p", null, "They resign their running rounds, and are shown this reason."),
        textField("Reason", "reason", { required: false, maxlength: 500, spellcheck: "true" }),
      ],
      h("button.danger", null, "Ban"),
      ({ reason }) =>
        command({ type: "ban", player, reason: reason.trim() || null }, `${shown} is banned.`),
    );
  const rename = () =>
    formDialog(
      `Rename ${shown}`,
      textField("New name", "name", { maxlength: 32, autocomplete: "off" }),
      h("button.primary", null, "Rename"),
      ({ name }) => command({ type: "rename", player, name }, `${shown} is now ${isolated(name)}.`),
    );
  const remove = () =>
    formDialog(
      `Delete ${shown}?`,
      h("p", null, "The name is freed, and their rounds stay without it. This cannot be undone."),
      h("button.danger", null, "Delete for good"),
      () => command({ type: "delete", player }, `${shown} is deleted.`),
    );
  /** @type {[string, () => unknown][]} */
  const actions = [
    banned
      ? ["Unban", () => command({ type: "unban", player }, `${shown} may come back.`)]
      : ["Ban", ban],
    muted
      ? ["Unmute", () => command({ type: "unmute", player }, `${shown} may chat again.`)]
      : ["Mute", () => command({ type: "mute", player }, `${shown} is muted.`)],
    ["Rename", rename],
    ["Delete", remove],
  ];
  return h(
    "div.row",
    null,
    actions.map(([label, act]) => button("", label, act, { "aria-label": `${label} ${name}` })),
  );
}
