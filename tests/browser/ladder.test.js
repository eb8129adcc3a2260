import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { promisify } from "node:util";
import { PHONE, inspect, sees, setUp } from "./harness.js";
import { program } from "./server.js";

const site = setUp("--ladder-pace-ms", "0");

test("the ladder's page has standings, history, a cross-table and each bot's losses", async () => {
  const page = await site.visit();
  await page.getByRole("link", { name: "Ladders" }).click();
  await sees(page, "No round has been played yet");
  const flags = [
    "--server",
    site.server.url,
    "--ladder",
    "connect_four",
    "--name",
    "<b>mine</b>",
    "--rounds",
    "24",
  ];
  await promisify(execFile)(program("parlour-bot"), ["play", "minimax:depth=2", ...flags], {
    env: { XDG_STATE_HOME: site.server.home },
  });
  await sees(page, "24 rounds, rated by Bradley-Terry");
  assert.equal(await page.locator(".history polyline").count(), 5);
  assert.equal(
    await page.getByRole("group", { name: "Cross-table" }).locator("tbody tr").count(),
    5,
  );
  await inspect(page, "ladder");
  const phone = await site.visit(page.url(), PHONE);
  await sees(phone, "Cross-table");
  await inspect(phone, "ladder");

  const losses = page.getByRole("link", { name: "losses of <b>mine</b>" });
  const count = Number(await losses.textContent());
  await losses.click();
  await sees(page, "Lost against house-");
  assert.equal(await page.getByRole("link", { name: "Replay" }).count(), count);
});
