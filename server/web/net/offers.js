// What others are waiting for me to answer, and what I have offered them.

import { hasFreeSeat } from "./lobbies.js";
import { session } from "./session.js";

/** @import { Lobby, Occupant } from "../protocol.js" */

/** The other people in a lobby's seats. @param {Lobby} lobby @returns {Occupant[]} */
export function otherPeople(lobby) {
  return lobby.seats.flatMap((one) =>
    one && !one.bot && one.name !== session.me?.name ? [one] : [],
  );
}

/** Whether the next round is a matter of `rematch`, and not of `ready` or a free seat. @param {Lobby} lobby */
export function isRematch(lobby) {
  const hasEnded = !!lobby.round && !lobby.playing;
  return hasEnded && !hasFreeSeat(lobby) && !lobby.seats.some((one) => one?.needs_ready);
}

/** Those who have offered me a rematch that I have not answered. @param {Lobby} lobby */
export function rematchAskers(lobby) {
  const isOpen = isRematch(lobby) && session.myOccupant(lobby)?.rematch === false;
  return isOpen ? otherPeople(lobby).filter((one) => one.rematch && one.online) : [];
}

/** Whether a timed round with new players or new terms waits for my `ready`. @param {Lobby} lobby */
export function needsMyReady(lobby) {
  return !!session.myOccupant(lobby)?.needs_ready;
}

/** Whether a round could start on my earlier word, while I look elsewhere. @param {Lobby} lobby */
export function hasMyAgreement(lobby) {
  const mine = session.myOccupant(lobby);
  if (!mine || lobby.playing) return false;
  return isRematch(lobby) ? mine.rematch : !!lobby.clock && !mine.needs_ready;
}

/** What calls for my answer. Nothing from a muted player does. */
export function openOffers() {
  const lobbies = session.status === "online" ? session.myLobbies() : [];
  const invitations = session.status === "online" ? [...session.invitations.values()] : [];
  return {
    invitations: invitations.filter(({ from }) => !session.hasMuted(from)),
    rematches: lobbies.filter((lobby) =>
      rematchAskers(lobby).some(({ name }) => !session.hasMuted(name)),
    ),
    readyChecks: lobbies.filter((lobby) => needsMyReady(lobby) && !hasFreeSeat(lobby)),
  };
}
