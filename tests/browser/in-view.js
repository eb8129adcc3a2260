/**
 * Why a person could not see all of an element without scrolling, or null if they could. It runs in
 * the page, under any driver, so it uses nothing from outside itself.
 */
export async function whyHidden(element) {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
  const name = `“${element.ariaLabel ?? element.textContent}”`;
  const screen = [document.documentElement.clientWidth, visualViewport.height];
  if (!width || !height) return `${name} is not drawn`;
  if (left < -1 || top < -1 || right > screen[0] + 1 || bottom > screen[1] + 1)
    return `${name} is at ${[left, top, right, bottom].map(Math.round)} on a screen of ${screen}`;
  for (const y of [top + 3, top + height / 2, bottom - 3]) {
    const found = document.elementFromPoint(left + width / 2, y);
    if (!element.contains(found)) return `${name} is under ${found?.outerHTML.slice(0, 80)}`;
  }
  const isCut = getComputedStyle(element).display !== "inline" && element.scrollWidth > width + 1;
  return isCut ? `${name} is cut short` : null;
}
