// A server and a browser for a file of tests. Every page fails its test by an uncaught error, a
// breach of the content policy, or a request to another host.

import assert from "node:assert/strict";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { Server } from "./server.js";

/** Leads to this machine, and is not an origin that the browser counts as secure. */
export const INSECURE_HOST = "parlour.test";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.PARLOUR_CHROMIUM ?? onPath.find(existsSync);
  assert(found, "these tests need chromium on the PATH, or PARLOUR_CHROMIUM");
  return found;
}

export function setUp(...flags) {
  const faults = [];
  let browser;
  const site = {
    /** A new person, with a browser profile of their own. */
    async visit(url = site.server.url, options = DESKTOP) {
      const page = await (await browser.newContext(options)).newPage();
      page.setDefaultTimeout(30_000);
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on(
        "console",
        (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()),
      );
      page.on(
        "request",
        (request) =>
          new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()),
      );
      await page.goto(url);
      return page;
    },
  };
  before(async () => {
    site.server = await Server.start(...flags);
    const quiet = ["background-networking", "component-update", "sync", "quic"].map(
      (what) => `--disable-${what}`,
    );
    const args = [
      ...quiet,
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
      "--no-proxy-server",
    ];
    browser = await chromium.launch({ executablePath: findChromium(), args });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(() => Promise.all([browser?.close(), site.server?.stop()]));
  return site;
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const sees = (page, text) =>
  page.locator("parlour-app, dialog, .toast").getByText(text).first().waitFor();

export async function pickGame(page, title) {
  await page
    .locator("label.game")
    .filter({ has: page.getByText(title, { exact: true }) })
    .click();
}

/** Opens a lobby from the home page, and gives its link. */
export async function invite(page, title, name) {
  if (name) await page.getByLabel("Your name").fill(name);
  await pickGame(page, title);
  await press(page, "Invite a friend");
  return page.getByLabel("The lobby's link").inputValue();
}

export async function takeSeat(page, name) {
  if (name) await page.getByLabel("Your name").fill(name);
  await press(page, "Take a seat");
}

/**
 * In the light and in the dark: no serious fault of accessibility, and nothing wider than the
 * screen. With PARLOUR_SCREENSHOTS set to a folder, it saves how the page looks there.
 */
export async function inspect(page, name) {
  await page.evaluate(axe.source);
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
  );
  const { width } = page.viewportSize();
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const folder = process.env.PARLOUR_SCREENSHOTS;
    if (folder) {
      mkdirSync(folder, { recursive: true });
      await page.screenshot({
        path: join(folder, `${name}-${width}-${colorScheme}.png`),
        fullPage: true,
      });
    }
    const { violations } = await page.evaluate(() =>
      window.axe.run({ preload: false, resultTypes: ["violations"] }),
    );
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    assert.deepEqual(
      serious.map(
        ({ id, nodes }) =>
          `${name}, ${colorScheme}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
      ),
      [],
    );
  }
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    width,
    `${name} is too wide`,
  );
}

/** Waits until it is the page's turn, and gives the text of what asks; or null at the round's end. */
export async function nextTurn(page, selector) {
  // What was last pressed shows with the next frame.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const found = await page.waitForFunction((selector) => {
    const text = document.querySelector(selector)?.textContent;
    return (text || document.querySelector(".status.ended")) && [text ?? null];
  }, selector);
  return (await found.jsonValue())[0];
}
