// The server's HTTP routes.

import { ROOT } from "../ui/routes.js";
import { Refusal } from "./refusal.js";

/**
 * @template Answer
 * @param {string} path Under `/api/`.
 * @returns {Promise<Answer>}
 */
export async function get(path) {
  const response = await fetch(new URL(`api/${path}`, ROOT)).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return body;
  throw body?.message ? new Refusal(body) : Refusal.offline();
}
