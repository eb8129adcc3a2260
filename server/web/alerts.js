// Calling for the user's attention: the tab's title, the chime, and words for a screen reader.

import { gameOf } from "./games/index.js";
import { isMyTurn } from "./net/picture.js";
import { session } from "./net/session.js";
import { announce, toast } from "./ui/notices.js";
import { shownLobby } from "./ui/routes.js";
import { chime } from "./ui/sound.js";
import { isolated, outcomeWords } from "./ui/words.js";

/** @import { ServerMessage, State } from "./protocol.js" */

/** @type {Map<string, State>} The state before the newest, for each lobby. */
const earlier = new Map();
let subject = "";
let offers = 0;

/** @param {string} text What the page is about. */
export function setSubject(text) {
  subject = text;
  const offer = session.invitations.size
    ? "Invitation"
    : session.rematchOffers().length
      ? "Rematch?"
      : "";
  const call = session.myTurns().length ? "Your turn!" : offer;
  const title = [call, subject, "Parlour"].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
}

export function startAlerts() {
  session.listeners.add((message) => {
    if (message) hear(message);
    if (session.rematchOffers().length > offers) chime();
    offers = session.rematchOffers().length;
    // Here, and not when the page is drawn: a tab in the background is not drawn.
    setSubject(subject);
  });
}

/** @param {ServerMessage} message */
function hear(message) {
  if (message.type === "state") hearState(message);
  else if (message.type === "left") earlier.delete(message.lobby);
  else if (message.type === "invited") chime();
  else if (message.type === "declined")
    toast(`${isolated(message.player)} declined the invitation.`);
}

/** @param {State} state */
function hearState(state) {
  const before = earlier.get(state.lobby);
  earlier.set(state.lobby, state);
  if (before?.step === state.step && before.outcome?.reason === state.outcome?.reason) return;
  const isSameRound = before?.round === state.round;
  if (isMyTurn(state) && !(isSameRound && isMyTurn(before))) chime();
  if (shownLobby() !== state.lobby) return;
  const news = isSameRound ? gameOf(state.game).news(before, state) : [];
  if (state.outcome) {
    const { headline, detail } = outcomeWords(state, state.outcome);
    news.push(`${headline}. ${detail}`);
  } else if (isMyTurn(state)) news.push("Your turn.");
  if (news.length) announce(news.join(" "));
}
