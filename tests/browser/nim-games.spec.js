// Other octal games: proving their periods, and comparing them without losing anything.
import { readFile } from "node:fs/promises";

import { expect, test } from "./support/fixtures.js";
import { inStore } from "./support/nim.js";

async function expectPeriod(app, period, from) {
  await expect(app.id("proved-period")).toHaveAttribute("data-period", String(period));
  await expect(app.id("proved-period")).toHaveAttribute("data-from", String(from));
}

test("late periods are proved unasked, and then any heap is looked up", async ({ app, page }) => {
  await app.open("#/nim?game=0.127");
  await expectPeriod(app, 4, 46_578);
  await app.enter("octal-input", "•16");
  await expectPeriod(app, 149_459, 105_351);
  await app.enter("octal-input", "KAYLES");
  await expect(app.id("nim-rules")).toContainText("Take 1 or 2 counters. If you like, split");
  await expect(app.id("beat-meaning")).toHaveText(/repeat every 12.* fits 4 times/);
  await app.enter("lookup-input", "10^18");
  await expect.poll(app.keys).toMatchObject({ at: "1000000000000000000" });
  await page.reload();
  await expect(app.id("looked-up")).toHaveAttribute("data-board", "1000000000000000000");
  await expect(app.id("looked-up")).toHaveAttribute("data-value", "1");

  await app.follow("#/nim?game=0.45&upto=500");
  await app.reaches(500);
  await expect(app.id("proved-period")).toHaveCount(0);
  await app.id("nim-further").click();
  await expectPeriod(app, 20, 498);
});

test("a code with no end is refused, in a link and in the field", async ({ app }) => {
  await app.open("#/nim?game=0.333...");
  await expect(app.alerts).toHaveText(/no end/);
  await app.open("#/nim?upto=100");
  await app.enter("octal-input", "0.(3)");
  await expect(app.alerts).toHaveText(/no end/);
});

test("a slow game says so, and keeps its heaps through a pause, Kayles and a reload", async ({
  app,
  page,
}) => {
  await app.open("#/nim?game=0.06&upto=2^20");
  await expect(app.id("nim-outlook")).toHaveText(/slow/);
  await app.id("nim-pause").click();
  const progress = app.id("nim-progress");
  await expect(progress).toHaveAttribute("data-state", "paused");
  const done = await progress.getAttribute("data-done");
  await page.getByRole("button", { name: "Kayles", exact: true }).click();
  await expectPeriod(app, 12, 71);
  await page.getByRole("button", { name: "Game 0.06" }).click();
  await expect(progress).toHaveAttribute("data-done", done);
  await expect.poll(() => inStore(page, (store) => store.getAllKeys())).toContain("game 0.06");
  await page.reload();
  await expect(progress).toHaveAttribute("data-done", done);
  expect((await app.download(app.id("download-values"))).split("\n")).toHaveLength(+done + 1);
});

test("the spectrum and the fold save as pictures", async ({ app, page }) => {
  await app.open("#/nim?game=0.77");
  for (const chart of ["spectrum", "fold"]) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      app.id(`save-${chart}`).click(),
    ]);
    expect(download.suggestedFilename()).toBe(`octal-0.77-${chart}-1-240.png`);
    expect((await readFile(await download.path())).readUInt32BE(16)).toBe(2000);
  }
});
