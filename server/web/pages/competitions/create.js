// The form with which an organiser makes a competition.

import { GAMES, gameOf } from "../../games/index.js";
import { gameInfo, gameList } from "../../net/api.js";
import { Component, define } from "../../ui/component.js";
import { checkbox, loadingNote, panel, select } from "../../ui/controls.js";
import { form, textField } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { navigate, paths } from "../../ui/routes.js";
import { deadlineField, deadlineIn } from "./fields.js";
import { create } from "./requests.js";

/** @import { BotLimits, GameInfo, RuleOptions } from "../../protocol.js" */

const WEEK_MS = 7 * 86_400_000;
const CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
/** @type {Record<string, { references: string[], rounds: number }>} */
const USUAL = {
  connect_four: { references: ["random", "minimax:depth=4"], rounds: 10 },
  clue: { references: [], rounds: 100 },
  clue_referee: { references: ["detective"], rounds: 100 },
};

/** @type {[keyof BotLimits, string][]} */
const LIMITS = [
  ["memory_mib", t("competition.memory")],
  ["processes", t("competition.processes")],
  ["disk_mib", t("competition.disk")],
  ["output_mib", t("competition.output")],
];

function randomCode() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => CODE_LETTERS[byte % CODE_LETTERS.length]).join("");
}

/** @param {string} label @param {string} name @param {number | undefined} initial @param {object} [more] */
const numberField = (label, name, initial, more) =>
  textField(label, name, { type: "number", min: 1, initial, ...more });

/** @typedef {{ limits: BotLimits }} Props */

/** @extends {Component<Props>} */
class CreateForm extends Component {
  #game = GAMES[0].id;
  /** @type {RuleOptions} */
  #rules = {};
  #startsEmpty = false;
  #joinCode = randomCode();
  #deadlineMs = new Date(Date.now() + WEEK_MS).setHours(23, 59, 0, 0);

  /** @param {Record<string, string>} values */
  async #create(values) {
    const ms = (/** @type {string} */ seconds) => Math.round(Number(seconds) * 1000);
    const { competition } = await create({
      title: values.title,
      game: this.#game,
      rules: this.#startsEmpty ? { ...this.#rules, opening: "" } : this.#rules,
      clock: { bank_ms: ms(values.bank), delay_ms: ms(values.delay) },
      rounds: Number(values.rounds),
      seats: values.seats ? Number(values.seats) : null,
      references: values.references.split(/[\s;]+/).map((one) => one.replace(/,$/, "")),
      limits: Object.fromEntries(LIMITS.map(([name]) => [name, Number(values[name])])),
      deadline_ms: deadlineIn(values),
      join_code: values.join_code,
    });
    navigate(paths.competition(competition));
  }

  /** These start afresh with each game. @param {GameInfo} info */
  #gameFields(info) {
    const { game, min_seats, max_seats, default_seats } = info;
    const { references = [], rounds = 100 } = USUAL[game] ?? {};
    /** @param {RuleOptions} rules */
    const setRules = (rules) => {
      this.#rules = rules;
      this.draw();
    };
    const seconds = { min: 0, max: 86_400, step: "any" };
    return h(
      "div.stack",
      { key: game },
      gameOf(game).ruleFields(this.#rules, info, setRules),
      game === "connect_four" &&
        checkbox(
          t("competition.emptyBoard"),
          this.#startsEmpty,
          (isEmpty) => (this.#startsEmpty = isEmpty),
        ),
      h(
        "div.fields",
        null,
        numberField(t("competition.bank"), "bank", 60, seconds),
        numberField(t("competition.delay"), "delay", 2, seconds),
        numberField(t("competition.rounds", { seats: max_seats }), "rounds", rounds),
        min_seats < max_seats &&
          numberField(t("seats.title"), "seats", default_seats, { min: min_seats, max: max_seats }),
      ),
      textField(t("competition.references"), "references", {
        required: false,
        autocapitalize: "none",
        initial: references.join(" "),
      }),
      h("p.muted", null, t("competition.referencesNote", { game })),
    );
  }

  /** @override */
  render() {
    const info = gameInfo(this.#game);
    if (!info) return loadingNote(gameList, t("loading.games"));
    /** @param {string} game */
    const choose = (game) => {
      [this.#game, this.#rules, this.#startsEmpty] = [game, {}, false];
      this.draw();
    };
    /** @type {[string, string][]} */
    const games = GAMES.map(({ id, title }) => [id, title]);
    const limits = LIMITS.map(([name, label]) => numberField(label, name, this.props.limits[name]));
    const fields = [
      textField(t("competition.titleField"), "title", { maxlength: 80, spellcheck: "true" }),
      h(
        "div.fields",
        null,
        select(t("competition.game"), games, this.#game, choose),
        deadlineField(t("competition.deadline"), this.#deadlineMs),
        textField(t("competition.joinCodeOptional"), "join_code", {
          required: false,
          maxlength: 40,
          initial: this.#joinCode,
        }),
      ),
      this.#gameFields(info),
      h("h3", null, t("competition.limits")),
      h("div.fields", null, limits),
    ];
    const submit = h("button.primary", null, t("competition.create"));
    return panel(
      t("competition.new"),
      form(fields, submit, (values) => this.#create(values), { refusalAtButton: true }),
    );
  }
}

export const createForm = define("competition-form", CreateForm);
