// The server's HTTP routes.

import { ROOT } from "../ui/routes.js";
import { currentAccount, joinKey } from "./identity.js";
import { Refusal } from "./refusal.js";

/**
 * @template Answer
 * @param {string} path Under `/api/`.
 * @returns {Promise<Answer>}
 */
export async function get(path) {
  const ask = (/** @type {HeadersInit} */ headers) =>
    fetch(new URL(`api/${path}`, ROOT), { headers }).catch(() => null);
  let response = await ask({});
  // Only a server with a join key asks, and a proxy may have its own use for the header.
  for (const secret of [currentAccount()?.token, joinKey()]) {
    if (response?.status === 403 && secret)
      response = await ask({ Authorization: `Bearer ${secret}` });
  }
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return body;
  throw body?.message ? new Refusal(body) : Refusal.offline();
}
