// Calling for the user's attention: the tab's title, the chime, and words for a screen reader.

import { gameOf } from "./games/index.js";
import { isMyTurn } from "./net/client-state.js";
import { openOffers, otherPeople } from "./net/offers.js";
import { session } from "./net/session.js";
import { announce, toast } from "./ui/notices.js";
import { shownLobby } from "./ui/routes.js";
import { chime } from "./ui/sound.js";
import { isolated, outcomeWords } from "./ui/words.js";

/** @import { ServerMessage, State } from "./protocol.js" */

/** @type {Map<string, State>} The state before the newest, for each lobby. */
const earlier = new Map();
let subject = "";
/** The lobbies whose offers have had their chime. */
let offered = new Set();

/** Whether it is my turn in a round that someone waits for. A bot without a clock does not mind. @param {State} state */
function callsMe(state) {
  const lobby = session.lobbies.get(state.lobby);
  const hasPeople = !!lobby && otherPeople(lobby).length > 0;
  return isMyTurn(state) && (!!state.clock || hasPeople || state.lobby === shownLobby());
}

/** @param {string} text What the page is about. */
export function setSubject(text) {
  subject = text;
  const { invitations, rematches, readyChecks } = openOffers();
  const call = [
    session.myRounds().some(callsMe) && "Your turn!",
    readyChecks.length && "Ready?",
    invitations.length && "Invitation",
    rematches.length && "Rematch?",
    session.queued.length && "Waiting",
  ].find(Boolean);
  const title = [call, subject, "Parlour"].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
}

export function startAlerts() {
  session.listeners.add((message) => {
    if (message) hear(message);
    if (session.status === "online") chimeForNewOffers();
    // Here, and not when the page is drawn: a tab in the background is not drawn.
    setSubject(subject);
  });
  session.onTimeReturned = ({ lobby, seat }) => {
    if (seat !== null || lobby === shownLobby())
      toast("The server was interrupted, so the clock has been put back. Nobody lost time.");
  };
}

function chimeForNewOffers() {
  const { invitations, rematches, readyChecks } = openOffers();
  const codes = [...invitations, ...rematches, ...readyChecks].map(({ lobby }) => lobby);
  if (codes.some((code) => !offered.has(code))) chime();
  offered = new Set(codes);
}

/** @param {ServerMessage} message */
function hear(message) {
  if (message.type === "state") hearState(message);
  else if (message.type === "left") earlier.delete(message.lobby);
  else if (message.type === "declined")
    toast(`${isolated(message.player)} declined the invitation.`);
  else if (message.type === "rematch_declined")
    toast(`${isolated(message.player)} declined the rematch.`);
}

/** @param {State} state */
function hearState(state) {
  const before = earlier.get(state.lobby);
  earlier.set(state.lobby, state);
  if (before?.step === state.step && before.outcome?.reason === state.outcome?.reason) return;
  const isSameRound = before?.round === state.round;
  if (callsMe(state) && !(isSameRound && isMyTurn(before))) chime();
  if (shownLobby() !== state.lobby) return;
  const news = isSameRound ? gameOf(state.game).news(before, state) : [];
  if (state.outcome) {
    const { headline, detail } = outcomeWords(state, state.outcome);
    news.push(`${headline}. ${detail}`);
  } else if (isMyTurn(state)) news.push("Your turn.");
  if (news.length) announce(news.join(" "));
}
