// Telling the user something in passing: on the screen, or to a screen reader alone.

const TOAST_MS = 7000;
const ANNOUNCEMENTS_KEPT = 6;

/** @param {string} text */
export function toast(text) {
  const element = Object.assign(document.createElement("p"), { className: "toast", role: "alert" });
  element.textContent = text;
  element.onclick = () => element.remove();
  document.querySelector(".toast")?.remove();
  document.body.append(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/** @param {string} text */
export function announce(text) {
  const region = /** @type {HTMLElement} */ (document.getElementById("announcements"));
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.childElementCount > ANNOUNCEMENTS_KEPT) region.firstElementChild?.remove();
}
