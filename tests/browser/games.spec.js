// No way of moving about loses a game.
import { readFileSync } from "node:fs";

import { App, expect, test } from "./support/fixtures.js";

async function inMidGame(app) {
  await app.open("#/play?n=20");
  await app.play(1, 5);
}

async function secondTab({ page, url }) {
  const tab = new App(await page.context().newPage(), url);
  await tab.open();
  return tab;
}

/** The crosses of each of the person's games, the latest first. */
async function games(app) {
  if ((await app.id("saved-game").count()) === 0) await app.id("my-games").click();
  await app.id("saved-game").first().waitFor();
  const positions = await app.values(app.id("saved-game"), "data-position");
  return positions.map((position) => [...position.matchAll(/X/g)].map(({ index }) => index + 1));
}

test("Back leads to the game as it is now", async ({ app, page }) => {
  await inMidGame(app);
  await app.menu("table");
  await app.menu("play");
  await app.play(9, 13);
  await page.goBack();
  await page.goBack();
  await expect.poll(app.crosses).toEqual([1, 5, 9, 13]);
  await app.play(17);
  await app.open();
  expect(await games(app)).toEqual([[1, 5, 9, 13, 17]]);
});

test("the menu's Play leads to my game, and not to the table's board", async ({ app, page }) => {
  await inMidGame(app);
  await app.menu("table");
  await page.getByRole("link", { name: "Open on the board" }).first().click();
  await expect(app.id("from-elsewhere")).toContainText("opened from a link");
  await page.goBack();
  await app.menu("play");
  await expect.poll(app.crosses).toEqual([1, 5]);
  await expect(app.id("from-elsewhere")).toHaveCount(0);
});

test("a board from elsewhere offers the way back, and a move or a new game keeps mine", async ({
  app,
}) => {
  await inMidGame(app);
  await app.follow("#/play?n=12&nim=1");
  await app.id("back-to-mine").click();
  await expect.poll(app.crosses).toEqual([1, 5]);

  await app.follow("#/play?n=12&moves=2");
  await app.id("new-game").click();
  await app.follow("#/play?n=9&moves=2");
  await app.play(7);
  await expect(app.id("from-elsewhere")).toHaveCount(0);
  expect(await games(app)).toEqual([
    [2, 7],
    [1, 5],
  ]);
  await app.id("saved-game").last().click();
  await expect.poll(app.crosses).toEqual([1, 5]);
});

test("a tab that is behind follows the other, and two ways keep both", async ({ app }) => {
  await inMidGame(app);
  const second = await secondTab(app);
  await second.play(9, 13);
  await expect.poll(app.crosses).toEqual([1, 5, 9, 13]);
  await app.id("nim-toggle").click();
  const third = await secondTab(app);
  await expect.poll(third.crosses).toEqual([1, 5, 9, 13]);

  await app.id("undo").click();
  await expect.poll(app.crosses).toEqual([1, 5, 9]);
  await app.play(20);
  await expect
    .poll(async () => (await games(second)).sort())
    .toEqual([
      [1, 5, 9, 13],
      [1, 5, 9, 20],
    ]);
});

test("after a loss, First move applies to the next game", async ({ app, page }) => {
  await app.open("#/play?n=14&vs=perfect");
  await app.play(1);
  await expect(app.status).toHaveText(/Your move/);
  await app.play(2);
  await expect(app.status).toHaveText(/Dr\. No wins!/);
  await app.id("first-move").selectOption("1");
  await expect(app.id("settings-note")).toHaveText(/next game/);
  await page.reload();
  await expect(app.status).toHaveText(/Dr\. No wins!/);
  await expect(app.id("score")).toHaveText(/easy 0–0\s+medium 0–0\s+perfect 0–1/);
  await app.id("new-game").click();
  await expect.poll(app.keys).toMatchObject({ you: "2", moves: expect.stringMatching(/^\d+$/) });
});

test("full storage gets a quiet note", async ({ app, page }) => {
  await inMidGame(app);
  await expect(app.id("storage-note")).toBeEmpty();
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        for (let i = 0; ; i++) localStorage.setItem(`${size}${i}`, "x".repeat(size));
      } catch {
        // Go on with smaller pieces.
      }
    }
  });
  await app.play(9, 13, 17, 20);
  await expect(app.id("storage-note")).toHaveText(/not being saved/);
  await expect(app.alerts).toHaveCount(0);
  await page.reload();
  await expect.poll(app.crosses).toEqual([1, 5, 9, 13, 17, 20]);
});

test("Undo after New game survives a reload", async ({ app, page }) => {
  await inMidGame(app);
  await app.id("new-game").click();
  await page.reload();
  await app.id("undo").click();
  await expect.poll(app.crosses).toEqual([1, 5]);
});

test("a game is deleted once however often one taps, and can be brought back", async ({ app }) => {
  await inMidGame(app);
  await app.id("new-game").click();
  await app.play(7);
  await app.id("my-games").click();
  await app.id("delete-game").first().dblclick();
  await expect.poll(() => games(app)).toEqual([[1, 5]]);
  await expect.poll(app.crosses).toEqual([1, 5]);
  await app.id("restore-game").click();
  await expect.poll(() => games(app)).toEqual([[7], [1, 5]]);
  await expect.poll(app.crosses).toEqual([7]);
});

test("the game that version 1 saved opens whole", async ({ app, page }) => {
  const stored = readFileSync(new URL("../samples/game-1.txt", import.meta.url), "utf8");
  await app.open();
  await page.evaluate((stored) => localStorage.setItem("treblecross.game", stored), stored);
  for (let visit = 0; visit < 2; visit++) {
    await app.open();
    await expect.poll(() => page.url()).toBe(app.url + stored.slice(2));
    expect(await games(app)).toEqual([[3, 7, 12]]);
  }
});

test("a whole game between two browsers, by links", async ({ app, page, browser }) => {
  const elsewhere = await browser.newContext({ serviceWorkers: "block", locale: "en-GB" });
  const friend = new App(await elsewhere.newPage(), app.url);
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  const send = async (from, to) => {
    const link = await from.id("send-move").getAttribute("data-link");
    await to.open(link.slice(app.url.length));
    return link;
  };

  await app.open();
  await app.id("opponent").selectOption({ label: "A friend, by link" });
  await expect(app.id("send-move")).toHaveCount(0);
  await app.play(7, 1);
  await app.id("send-move").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(await send(app, friend));
  await expect(friend.page.getByRole("main")).toContainText(
    /You are Dr\. No.*Your move, Dr\. No\. Bond played square 7\..*three crosses in a row/s,
  );

  let [mover, other] = [friend, app];
  for (const square of [1, 12, 11, 10]) {
    await mover.play(square);
    await send(mover, other);
    [mover, other] = [other, mover];
  }
  await expect(friend.id("advice")).toHaveText(/11 was next to 12, so Bond finished the row/);
  for (const side of [app, friend]) {
    await expect(side.status).toHaveAttribute("data-result", "win1");
    expect(await games(side)).toEqual([[1, 7, 10, 11, 12]]);
  }
  await expect(app.id("saved-game")).toContainText("You won, as Bond");
  await expect(friend.id("saved-game")).toContainText("Your friend won, as Bond");
  await elsewhere.close();
});

test("one's own link leads to one's own side, and offers the friend's", async ({ app }) => {
  await app.open("#/play?n=14&vs=friend");
  await app.play(7);
  await app.open((await app.id("send-move").getAttribute("data-link")).slice(app.url.length));
  await expect(app.status).toHaveText(/Your friend’s move/);
  await app.id("friends-side").click();
  await expect(app.status).toHaveText(/Your move, Dr\. No/);
});

test("a result stays in the list, wherever one looks or plays on", async ({ app }) => {
  await app.open("#/play?n=5");
  await app.play(3, 1, 2);
  await expect(app.id("advice")).toContainText("Dr. No never had a winning move.");
  await app.id("undo").click();
  await app.play(5);
  await app.id("my-games").click();
  await expect(app.id("saved-game")).toHaveText([/On the board/, /Bond won.*3 moves/]);
  await app.id("saved-game").last().click();
  await expect(app.status).toHaveAttribute("data-result", "win1");
});

test("typing in the size field does not read the saved games", async ({ app, page }) => {
  await inMidGame(app);
  await games(app);
  await page.evaluate(() => {
    window.reads = 0;
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      window.reads++;
      return getItem.call(this, key);
    };
  });
  await app.id("size-input").pressSequentially("123");
  expect(await page.evaluate(() => window.reads)).toBe(0);
});

test("an idle tab follows, and keeps its line when the other goes another way", async ({
  app,
  context,
}) => {
  await app.open("#/play?n=40");
  await app.play(1, 31, 4, 16);
  const other = new App(await context.newPage(), app.url);
  await other.open();
  await other.play(7, 26);
  await expect.poll(app.crosses).toEqual([1, 4, 7, 16, 26, 31]);
  await app.menu("learn");
  for (let times = 0; times < 4; times++) await other.id("undo").click();
  await other.play(40);
  await other.page.close();
  await app.page.goBack();
  await expect.poll(app.crosses).toEqual([1, 4, 7, 16, 26, 31]);
  await app.id("my-games").click();
  await expect(app.id("saved-game")).toHaveCount(2);
  await expect(app.id("saved-game").last()).toContainText("a second line: move 3 is square 4");
});

test("thousands of games are listed a hundred at a time, with a word before the limit", async ({
  app,
  page,
}) => {
  await app.open("#/play");
  await page.evaluate(() => {
    for (let stamp = 1; stamp <= 4_900; stamp++)
      localStorage[`treblecross.game.${stamp.toString(16)}`] = `2:${stamp}:n=14&moves=3&moved=1`;
  });
  await app.open("#/play");
  await expect(app.id("games-limit")).toContainText("5,000");
  await app.id("my-games").click();
  await expect(app.id("saved-game")).toHaveCount(100);
  await app.id("older-games").click();
  await expect(app.id("saved-game")).toHaveCount(200);
});
