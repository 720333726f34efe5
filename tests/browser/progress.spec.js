// Progress that goes to another browser, and storage that would lose it.
import { expectAccessible, playOut, winningSquare } from "./support/duels.js";
import { App, expect, test } from "./support/fixtures.js";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const store = (page, texts) =>
  page.evaluate((texts) => void Object.assign(localStorage, texts), texts);

test("a link carries progress to another browser, where it only adds", async ({
  app,
  page,
  browser,
}) => {
  const carried = {
    "treblecross.solved.missions": "1:1-3",
    "treblecross.solved.days": "1:739971-739973",
    "treblecross.solved.hard": "1:1-2",
    "treblecross.solved.lesson": "1:1-4",
    "treblecross.score": "1:3,0,2,5,0,11",
  };
  await app.open("#/missions");
  await store(page, carried);
  await app.id("carry-progress").click();
  await expect(app.id("qr-code")).toBeInViewport({ ratio: 1 });
  const { hash } = new URL(await app.id("progress-link").getAttribute("data-link"));

  const phone = await browser.newContext({ timezoneId: "UTC" });
  await phone.clock.install({ time: new Date("2026-12-23T12:00:00Z") });
  const other = new App(await phone.newPage(), app.url);
  await other.open("#/missions");
  const own = { "treblecross.solved.missions": "1:7-7", "treblecross.score": "1:1,4,0,0,0,0" };
  await store(other.page, own);
  for (const [fragment, message] of [
    [hash.slice(0, -12), /cut off/],
    [hash.replace("=2.", "=2.A"), /damaged/],
    [hash.replace("=2.", "=3."), /newer release/],
  ]) {
    await other.follow(fragment);
    await expect(other.alerts).toHaveText(message);
    await expect(other.id("merge-progress")).toHaveCount(0);
  }
  await other.follow(hash);
  await expect(other.id("progress-contents")).toHaveText(
    /3 of 13 missions.*3 daily.*2 practice.*4 exercises.*5 won, 16 lost/,
  );
  expect(await stored(other.page)).toEqual(own);
  await expectAccessible(other.page);
  for (let times = 0; times < 2; times++) {
    await other.open(hash);
    await other.id("merge-progress").click();
    await expect(other.id("merged")).toContainText("Added");
    await expect(other.page.locator("[data-mission][data-state=done]")).toHaveCount(4);
    expect(await stored(other.page)).toEqual({
      ...carried,
      "treblecross.solved.missions": "1:1-3,7-7",
      "treblecross.score": expect.stringMatching(/^2:;\d+,3,0,2,5,0,11;\d+,1,4,0,0,0,0$/),
    });
  }
  await other.id("daily-puzzle").click();
  await expect(other.id("solved")).toBeVisible();
  await expect(other.id("streak")).toHaveAttribute("data-days", "3");
  await phone.close();
});

test("a win made while storage was full joins another tab's", async ({ app, page, context }) => {
  await app.open("#/puzzle?level=easy&number=1");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException("no", "QuotaExceededError");
    };
    window.makeRoom = () => void (Storage.prototype.setItem = setItem);
  });
  await playOut(app, winningSquare);
  await expect(app.id("storage-note")).toHaveText(/not being saved/);
  const other = new App(await context.newPage(), app.url);
  await other.open("#/puzzle?level=easy&number=2");
  await playOut(other, winningSquare);
  await page.evaluate(() => window.makeRoom());
  await app.menu("missions");
  await expect
    .poll(async () => (await stored(other.page))["treblecross.solved.easy"])
    .toBe("1:1-2");
  await expect(app.id("storage-note")).toBeEmpty();
});

test("what a newer release wrote is left alone", async ({ app, page }) => {
  const newer = { "treblecross.solved.missions": "2:all", "treblecross.attempts": "2:many" };
  await app.open("#/missions");
  await store(page, newer);
  await app.open("#/missions?m=1");
  await expect(app.id("storage-note")).toHaveText(/newer release/);
  await playOut(app, winningSquare);
  await app.menu("missions");
  await expect(app.id("mission").first()).toHaveAttribute("data-state", "done");
  expect(await stored(page)).toEqual(newer);
});

test("a backup takes the games and the table along, and a bad file is named", async ({
  app,
  browser,
}) => {
  await app.open("#/play?n=30");
  await app.play(4, 20);
  await app.follow("#/table");
  await app.enter("trasto-input", "100");
  await app.menu("missions");
  const text = await app.download(app.id("save-backup"));

  const other = new App(await browser.newPage(), app.url);
  await other.open("#/missions");
  const choose = (name, text) =>
    other
      .id("backup-file")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  for (const [name, bad, cause] of [
    ["cut.txt", text.slice(0, -20), "cut off"],
    ["notes.txt", "milk, eggs", "not a Treblecross backup"],
    ["film.mp4", "0".repeat(10_000_001), "too large"],
  ]) {
    await choose(name, bad);
    await expect(other.alerts).toHaveText(new RegExp(`${name}.*${cause}`));
  }
  expect(await other.page.evaluate(() => localStorage.length)).toBe(0);
  await choose("backup.txt", text);
  await expect(other.id("progress-contents")).toContainText("1 game");
  await other.id("merge-progress").click();
  await other.menu("play");
  await expect.poll(other.crosses).toEqual([4, 20]);
  await other.menu("table");
  await expect(other.cell(100, "games")).toHaveAttribute("data-value", "1743689586432");
  await other.page.close();
});
