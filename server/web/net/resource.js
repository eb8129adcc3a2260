// Something that a component fetches, and goes on fetching until it comes.

import { backoffMs, isTransient, sleep } from "./http.js";
import { Refusal } from "./refusal.js";

/** @template Value */
export class Resource {
  /** @type {Value | undefined} The last that came, also while a newer one is fetched. */
  value;
  /** @type {Refusal | undefined} Why the last try failed. */
  failure;
  #loads = 0;
  #owner;
  #fetch;

  /**
   * @param {{ isConnected: boolean, draw(): void }} owner Drawn after each try. The tries end when
   *   it leaves the page.
   * @param {() => Promise<Value>} fetch
   */
  constructor(owner, fetch) {
    this.#owner = owner;
    this.#fetch = fetch;
  }

  /** Whether the last try failed, and another will follow. */
  get isRetrying() {
    return isTransient(this.failure);
  }

  /** Replaces any load that is under way. */
  async load() {
    const load = ++this.#loads;
    for (let failures = 0; load === this.#loads && this.#owner.isConnected; failures++) {
      try {
        const value = await this.#fetch();
        if (load === this.#loads) [this.value, this.failure] = [value, undefined];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (load === this.#loads) this.failure = error;
      }
      this.#owner.draw();
      if (!this.isRetrying) return;
      await sleep(backoffMs(failures));
    }
  }
}
