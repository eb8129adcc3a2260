/** Something that could not be done, for a reason that the user should read. */
export class Refusal extends Error {
  /** @param {{ code: string, message: string }} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }

  static offline() {
    const message = "the server cannot be reached just now; try again in a moment";
    return new Refusal({ code: "offline", message });
  }

  /**
   * @param {unknown} error
   * @param {string[]} codes
   */
  static is(error, ...codes) {
    return error instanceof Refusal && codes.includes(error.code);
  }
}

/**
 * For a request whose refusal changes nothing for the user.
 * @param {unknown} error
 */
export function shrug(error) {
  if (!(error instanceof Refusal)) throw error;
}
