// What happens before the page's modules run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SMALL_PHONE, inView, invite, setUp } from "./harness.js";

const site = setUp();

test("the icon is still found after the address has changed", async () => {
  const page = await site.visit();
  await invite(page, "Clue");
  const answer = await fetch(await page.locator('link[rel="icon"]').evaluate(({ href }) => href));
  assert.equal(answer.headers.get("content-type"), "image/svg+xml");
});

const LACKS = {
  "Chrome 109": () => delete Array.prototype.toSorted,
  "Firefox 120": () => (CSS.supports = (feature) => !feature.includes(":has")),
};

for (const [browser, removeFeature] of Object.entries(LACKS)) {
  test(`a browser that lacks what ${browser} lacks is told which ones work`, async () => {
    const page = await site.visit(undefined, SMALL_PHONE);
    assert.equal(await page.getByText("too old").isVisible(), false);
    await page.addInitScript(removeFeature);
    await page.reload();
    await inView(
      page,
      page.getByText("This browser is too old"),
      page.getByText("Parlour needs C"),
    );
    assert.equal(await page.getByRole("button").count(), 0);

    const manual = readFileSync(new URL("../../docs/testing.md", import.meta.url), "utf8");
    const versions = (await page.locator("#too-old").textContent()).match(/\w+ \d+/g);
    assert.deepEqual(
      versions.filter((version) => !manual.includes(version)),
      [],
    );
  });
}
