// A bar that sticks to the top of a small screen. What sticks below it needs its height.

import { Component, define } from "./component.js";

/** @import { Child } from "./dom.js" */

/** @typedef {{ content: Child }} Props */

/** @extends {Component<Props>} */
class StickyBar extends Component {
  /** @override @param {AbortSignal} signal */
  mount(signal) {
    const { style } = document.documentElement;
    const sizes = new ResizeObserver(() =>
      style.setProperty("--bar-height", `${this.offsetHeight}px`),
    );
    sizes.observe(this);
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      style.removeProperty("--bar-height");
    });
  }

  /** @override */
  render() {
    return this.props.content;
  }
}

export const stickyBar = define("sticky-bar", StickyBar);
