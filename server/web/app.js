// The frame around every page: the header, the banners, and the page that the address names.

import { GAMES, gameOf } from "./games/index.js";
import { joinLobby } from "./net/lobbies.js";
import { session } from "./net/session.js";
import { homePage } from "./pages/home.js";
import { ladderPage } from "./pages/ladder.js";
import { lobbyPage } from "./pages/lobby.js";
import { playerPage } from "./pages/player.js";
import { replayPage } from "./pages/replay.js";
import { joinKeyPage, signInButton } from "./parts/sign-in.js";
import { Component, define } from "./ui/component.js";
import { button, icon } from "./ui/controls.js";
import { h } from "./ui/dom.js";
import { ROOT, currentRoute, paths, shownLobby } from "./ui/routes.js";
import { isMuted, setMuted } from "./ui/sound.js";
import { clockName, isolated, sentence, who } from "./ui/words.js";

/** @import { Invitation, Lobby } from "./protocol.js" */

const SPEAKER = "M5 12v8h5l7 6V6l-7 6z";
const WAVES = "M21 12c2 2 2 6 0 8M24.500 8.500c4 4 4 11 0 15";
const CROSS = "M22 13l6 6M28 13l-6 6";

/** @extends {Component<{}>} */
class App extends Component {
  #frame = 0;

  /** @override @param {AbortSignal} signal */
  mount(signal) {
    const redraw = () => {
      if (this.#frame) return;
      this.#frame = requestAnimationFrame(() => {
        this.#frame = 0;
        this.draw();
      });
    };
    session.listen(redraw, signal);
    const turnPage = () => {
      this.draw();
      this.querySelector("main")?.focus({ preventScroll: true });
    };
    addEventListener("popstate", turnPage, { signal });
  }

  /** @override */
  render() {
    const { page, subject } = currentRoute();
    const code = shownLobby();
    /** @type {Record<string, () => import("./ui/dom.js").Child>} */
    const pages = {
      l: () => lobbyPage({ code }, code),
      r: () => replayPage({ id: subject }, subject),
      p: () => playerPage({ name: subject }, subject + location.search),
      ladders: () => ladderPage({ game: subject }, subject),
    };
    return [
      this.#header(),
      h("div.banners", { role: "status" }, banners(code, page === "")),
      h(
        "main",
        { tabindex: -1 },
        session.needsKey ? joinKeyPage() : (pages[page]?.() ?? homePage({})),
      ),
    ];
  }

  #header() {
    const toggleSound = () => {
      setMuted(!isMuted());
      this.draw();
    };
    const sound = {
      "aria-label": "Sound",
      "aria-pressed": !isMuted(),
      title: isMuted() ? "Sound is off" : "Sound is on",
    };
    return h(
      "header.top",
      null,
      h(
        "a.brand",
        { href: paths.home },
        h("img", { src: `${ROOT.pathname}web/icon.svg`, alt: "" }),
        "Parlour",
      ),
      h("a.nav", { href: paths.ladder(GAMES[0].id) }, "Ladders"),
      session.me
        ? h("a.me", { href: paths.player(session.me.name) }, session.me.name)
        : session.status !== "connecting" && signInButton(),
      button(".bare", icon(SPEAKER + (isMuted() ? CROSS : WAVES)), toggleSound, sound),
    );
  }
}

/**
 * @param {string} shown The lobby on the screen.
 * @param {boolean} isHome Where my rounds are listed anyway.
 */
function banners(shown, isHome) {
  // A round without a clock can wait until its player comes home.
  const urgent = session.myTurns().find(({ lobby, clock }) => lobby !== shown && clock && !isHome);
  const rival = urgent?.players.length === 2 ? ` against ${who(urgent, urgent.seat ? 0 : 1)}` : "";
  return [
    session.shutOut && !session.me && h("p.banner.warning", null, sentence(session.shutOut)),
    session.status === "offline" &&
      !session.needsKey &&
      h(
        "p.banner.warning",
        null,
        `${sentence(session.turnedAway || "the connection is down")} Reconnecting…`,
      ),
    [...session.invitations.values()].filter(({ lobby }) => lobby !== shown).map(invitationBanner),
    session
      .rematchOffers()
      .filter(({ lobby }) => lobby !== shown)
      .map(rematchBanner),
    urgent &&
      h(
        "p.banner",
        null,
        `Your clock is running in ${gameOf(urgent.game).title}${rival}.`,
        h("a.button", { href: paths.lobby(urgent.lobby) }, "Go there"),
      ),
  ];
}

/** @param {Lobby} lobby */
function rematchBanner({ lobby, game, seats }) {
  const asker = isolated(seats.find((one) => one?.rematch && !one.bot)?.name ?? "");
  return h(
    "p.banner",
    { key: lobby },
    `${asker} would like a rematch of ${gameOf(game).title}.`,
    h("a.button", { href: paths.lobby(lobby) }, "Go there"),
  );
}

/** @param {Invitation} invitation */
function invitationBanner({ lobby, from, game, clock }) {
  const decline = async () => {
    await session.ask({ type: "decline", lobby });
    session.invitations.delete(lobby);
    session.changed();
  };
  return h(
    "p.banner",
    { key: lobby },
    `${isolated(from)} invites you to ${gameOf(game).title} (${clockName(clock).toLowerCase()}).`,
    button(".primary", "Accept", () => joinLobby(lobby)),
    button("", "Decline", decline),
  );
}

define("app", App);
