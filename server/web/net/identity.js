// The names that this browser has claimed, and one to offer to a newcomer.

import { recall, remember } from "../ui/storage.js";

/** @import { RoundSummary } from "../protocol.js" */
/** @typedef {{ name: string, token: string }} Account */

const TRAITS =
  "Amber Bold Brisk Calm Clever Dapper Gentle Jolly Keen Lucky Merry Nimble Plucky Quiet Silver Sunny Swift Velvet Wily Witty".split(
    " ",
  );
const ANIMALS =
  "Beaver Crane Dormouse Falcon Ferret Finch Gecko Hare Hedgehog Ibis Lark Lynx Magpie Marten Newt Panda Puffin Robin Seal Wren".split(
    " ",
  );
const PRIVATE_ROUNDS_KEPT = 200;

export function madeUpName() {
  return [TRAITS, ANIMALS]
    .map((words) => words[Math.floor(Math.random() * words.length)])
    .join(" ");
}

export function accounts() {
  return recall("accounts", /** @type {Account[]} */ ([]));
}

export function currentAccount() {
  return accounts().find(({ name }) => name === recall("current", ""));
}

/** @param {Account | null} account None leaves the page without a name, and forgets nothing. */
export function useAccount(account) {
  if (account) remember("accounts", [account, ...othersThan(account)]);
  remember("current", account?.name ?? "");
}

/** A player who has been renamed has the same token. @param {Account} account */
function othersThan(account) {
  return accounts().filter(({ name, token }) => name !== account.name && token !== account.token);
}

/** Leaves nothing of the current name in this browser. */
export function forgetAccount() {
  const account = currentAccount();
  if (!account) return;
  remember("accounts", othersThan(account));
  remember(
    "rounds",
    privateRounds().filter(({ players }) => !players.includes(account.name)),
  );
  useAccount(null);
}

export const joinKey = () => recall("join-key", "");

/** @param {string} key */
export const keepJoinKey = (key) => remember("join-key", key);

/** The server lists no private rounds, so that only their players know of them. */
export function privateRounds() {
  return recall("rounds", /** @type {RoundSummary[]} */ ([]));
}

/** @param {RoundSummary} summary */
export function keepPrivateRound(summary) {
  const kept = privateRounds();
  if (kept.every(({ round }) => round !== summary.round)) {
    remember("rounds", [summary, ...kept].slice(0, PRIVATE_ROUNDS_KEPT));
  }
}
