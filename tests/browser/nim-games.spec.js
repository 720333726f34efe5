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
  await expect.poll(() => inStore(page, (store) => store.getAllKeys())).toContain("0.06 0000");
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

test("a game with few rare heaps is searched until its late period shows", async ({ app }) => {
  await app.open("#/nim?game=0.376");
  await app.reaches(4_536_506);
  await expectPeriod(app, 4, 2_268_248);
});

test("Back leads to the game before, and each game's values are cleared alone", async ({
  app,
  page,
}) => {
  const keys = () => inStore(page, (store) => store.getAllKeys());
  await app.open("#/nim?upto=100");
  await app.reaches(100);
  await app.enter("octal-input", "0.156");
  await expectPeriod(app, 349, 3_479);
  await expect(page.locator(".spectrum .peak")).toBeVisible();
  await expect(page.locator(".spectrum .cursor")).toBeHidden();
  await page.goBack();
  await app.reaches(100);
  await expect.poll(keys).toEqual(["0.156 tail", "tail"]);
  await app.id("clear-values").click();
  await expect.poll(keys).toEqual(["0.156 tail"]);
});

test("a game that an earlier release stored as one record opens", async ({ app, page }) => {
  await app.open("#/nim?upto=10");
  await app.reaches(10);
  await inStore(page, (store) => {
    const bytes = "\x01\0\0\x000.77\n\x01\0\x02\0\x03\0\xc2\x86\xd0\x69\x25\x48\x0c\x57";
    return store.put(
      Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)),
      "game 0.77",
    );
  });
  await app.open("#/nim?game=0.77&upto=50&paused=1");
  await expect(app.id("nim-progress")).toHaveAttribute("data-done", "3");
});

test("a file by heap says so, and has what the screen has", async ({ app }) => {
  await app.open("#/nim?upto=1000&by=heaps");
  await app.reaches(1_000);
  const lines = (await app.download(app.id("download-csv"))).split("\n");
  expect([0, 1, 1_000, 1_002].map((at) => lines[at])).toEqual([
    "heap,value",
    "1,0",
    "1000,18",
    "1002,39",
  ]);
});
