// Choosing a board: one of the usual ones with a tap, or any other by its numbers.

import { Component, define } from "../../ui/component.js";
import { select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { STANDARD, isSame, variantIn } from "./variant.js";

/** @import { GameInfo, RuleOptions } from "../../protocol.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Variant } from "./variant.js" */
/** @typedef {{ rules: RuleOptions, info: GameInfo, change: (rules: RuleOptions) => unknown }} Props */

/** @extends {Component<Props>} */
class BoardPicker extends Component {
  /** Keeps the numbers in view while they pass through a usual board. */
  #wantsNumbers = false;

  /** @param {Variant} variant @param {boolean} isByNumbers */
  #choose({ columns, rows, inarow }, isByNumbers) {
    this.#wantsNumbers = isByNumbers;
    const chosen = { columns, rows, inarow: Math.min(inarow, Math.max(columns, rows)) };
    if (isSame(chosen, variantIn(this.props.rules))) this.draw();
    else this.props.change(isSame(chosen, STANDARD) ? {} : chosen);
  }

  /** @param {Variant} current @param {keyof Variant} name @param {string} label */
  #numberField(current, name, label) {
    const { min = current[name], max = current[name] } = this.props.info.ranges?.[name] ?? {};
    const most = name === "inarow" ? Math.min(max, Math.max(current.columns, current.rows)) : max;
    const numbers = Array.from({ length: most - min + 1 }, (_, index) => min + index);
    return select(
      label,
      numbers.map((number) => [number, String(number)]),
      current[name],
      (number) => this.#choose({ ...current, [name]: number }, true),
    );
  }

  /** @override */
  render() {
    const current = variantIn(this.props.rules);
    const usual = this.props.info.variants.map(variantIn);
    const isOther = this.#wantsNumbers || !usual.some((variant) => isSame(variant, current));
    /** @param {Child} label @param {boolean} checked @param {() => void} onchange */
    const choice = (label, checked, onchange) =>
      h("label", null, h("input", { type: "radio", name: "board", checked, onchange }), label);
    const choices = usual.map((variant) =>
      choice(
        [
          h("span", null, t("four.size", variant)),
          variant.inarow !== STANDARD.inarow && h("small", null, t("four.inARow", variant)),
        ],
        !isOther && isSame(variant, current),
        () => this.#choose(variant, false),
      ),
    );
    return h(
      "fieldset.board-picker",
      null,
      h("legend", null, t("four.boardField")),
      h(
        "div.choices",
        null,
        choices,
        choice(t("four.otherBoard"), isOther, () => this.#choose(current, true)),
      ),
      isOther &&
        h(
          "div.numbers",
          null,
          this.#numberField(current, "columns", t("four.columnsField")),
          this.#numberField(current, "rows", t("four.rowsField")),
          this.#numberField(current, "inarow", t("four.inARowField")),
        ),
    );
  }
}

export const boardPicker = define("board-picker", BoardPicker);
