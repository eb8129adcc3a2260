// The page's addresses. All are relative to where its files came from, so any sub-path works.

export const ROOT = new URL("../../", import.meta.url);

export const paths = {
  home: ROOT.pathname,
  /** @param {string} code */
  lobby: (code) => `${ROOT.pathname}l/${code}`,
  /** @param {string} id */
  round: (id) => `${ROOT.pathname}r/${id}`,
  /** @param {string} name */
  player: (name) => `${ROOT.pathname}p/${encodeURIComponent(name)}`,
  /** @param {string} game */
  ladder: (game) => `${ROOT.pathname}ladders/${game}`,
};

/** @returns {{ page: string, subject: string }} The page is `l`, `r`, `p`, `ladders`, or empty for home. */
export function currentRoute() {
  const [page, subject = ""] = location.pathname.slice(ROOT.pathname.length).split("/");
  try {
    return { page, subject: decodeURIComponent(subject) };
  } catch {
    return { page, subject };
  }
}

/** The code of the lobby on the screen, however it was typed, or nothing. */
export function shownLobby() {
  const { page, subject } = currentRoute();
  return page === "l" ? subject.replace(/[\s-]/g, "").toUpperCase() : "";
}

/** @param {string} path */
export function navigate(path) {
  if (path !== location.pathname + location.search) history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/**
 * Follows our own links without a reload, which would drop the connection.
 * @param {MouseEvent} event
 */
export function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlain = !event.ctrlKey && !event.metaKey && !event.shiftKey && !event.altKey;
  if (isPlain && link?.href.startsWith(ROOT.href)) {
    event.preventDefault();
    navigate(link.pathname + link.search);
  }
}
