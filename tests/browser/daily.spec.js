// The daily puzzle, as a stranger and a regular meet it.
import { losingSquare, playOut, positionOf, winningSquare } from "./support/duels.js";
import { App, expect, test } from "./support/fixtures.js";

const states = (app) => app.values(app.id("week-day"), "data-state");
const shows = (page, day) => expect(page.locator("time")).toHaveAttribute("datetime", day);
const streakIs = (app, days) => expect(app.id("streak")).toHaveAttribute("data-days", `${days}`);

/** Makes one winning move, and waits for the answer. */
async function begin(app) {
  await app.play(winningSquare(await positionOf(app)));
  await expect(app.status).toContainText("Dr. No played");
  return positionOf(app);
}

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, timezoneId: "UTC" });

  test("a stranger sees the rule and all of each day's game in the first screen", async ({
    app,
    page,
  }) => {
    const WEEK = [
      "2027-01-04",
      "2027-01-05",
      "2027-01-06",
      "2027-01-07",
      "2027-01-08",
      "2027-01-09",
      "2027-01-10",
    ];
    await app.open("#/puzzle");
    for (const lang of ["en", "es"]) {
      for (const day of WEEK) {
        await app.follow(`#/puzzle?day=${day}&lang=${lang}`);
        await shows(page, day);
        await positionOf(app);
        for (const hook of ["rule-card", "dr-no", "status", "board", "retry", "hint"])
          await expect(app.id(hook), `${hook} on ${day}`).toBeInViewport({ ratio: 1 });
        const [card, board] = [
          await app.id("rule-card").boundingBox(),
          await app.id("board").boundingBox(),
        ];
        expect(card.y + card.height).toBeLessThanOrEqual(board.y);
      }
    }
    expect(await positionOf(app)).toHaveLength(42);
    expect(await app.values(app.id("week-day"), "data-day")).toEqual(WEEK);
  });

  test("a slip is named at once and taken back as a try, and each answer is in view", async ({
    app,
    page,
  }) => {
    await page.clock.install({ time: new Date("2026-12-26T18:30:00Z") });
    await app.open("#/puzzle");
    const position = await begin(app);
    await expect(app.id("take-back")).toHaveCount(0);
    const square = losingSquare(position);
    await app.play(square);
    await expect(app.id("coach")).toContainText(`went wrong at square ${square},`);
    await expect(app.id("take-back")).toBeInViewport({ ratio: 1 });
    await app.id("take-back").click();
    await expect.poll(() => positionOf(app)).toBe(position);
    await app.id("hint").click();
    await expect(app.id("coach")).toBeInViewport({ ratio: 1 });
    await playOut(app, winningSquare);
    await expect(app.id("solved")).toContainText(
      /2 tries, with 1 hint.*midnight, in 5\sh [23]\d\smin/,
    );
    for (const hook of ["share-result", "next-puzzle"])
      await expect(app.id(hook)).toBeInViewport({ ratio: 1 });
    await expect(app.id("next-puzzle")).toHaveAttribute("href", /level=hard/);

    await expect(app.id("week-day").last()).not.toHaveAttribute("href");
    await app.id("week-day").first().click();
    await shows(page, "2026-12-21");
    await expect(app.id("rule-card")).toHaveCount(0);
    await playOut(app, winningSquare);
    expect(await states(app)).toEqual([
      "solved",
      "open",
      "open",
      "open",
      "open",
      "solved",
      "future",
    ]);
    await streakIs(app, 1);
  });
});

test.describe("at midnight in Madrid", () => {
  test.use({ timezoneId: "Europe/Madrid" });

  test("a begun puzzle and its streak outlast a reload, with the new day's beside it", async ({
    app,
    page,
    context,
  }) => {
    await context.addInitScript(() => {
      window.asked = 0;
      if (navigator.storage) navigator.storage.persist = async () => Boolean(++window.asked);
    });
    await context.clock.install({ time: new Date("2026-12-21T23:58:00+01:00") });
    const other = new App(await context.newPage(), app.url);
    await other.open("#/puzzle");
    await app.open("#/puzzle");
    await streakIs(app, 0);
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await playOut(app, winningSquare);
    await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
    await streakIs(other, 1);
    await other.page.close();

    await context.clock.setSystemTime(new Date("2026-12-22T23:58:00+01:00"));
    await page.locator("footer").getByRole("link", { name: "Today’s puzzle" }).click();
    await shows(page, "2026-12-22");
    const position = await begin(app);
    await context.clock.setSystemTime(new Date("2026-12-23T00:02:00+01:00"));
    await page.reload();
    expect(await positionOf(app)).toBe(position);
    await streakIs(app, 1);
    await expect(app.id("todays-puzzle")).toHaveAttribute("href", /day=2026-12-23/);
    await page.locator("footer").getByRole("link", { name: "Today’s puzzle" }).click();
    await shows(page, "2026-12-23");
    await app.id("unfinished-puzzle").click();
    await shows(page, "2026-12-22");
    await playOut(app, winningSquare);
    await streakIs(app, 2);
  });

  test("and so do they a closed tab and a journey east or west", async ({
    app,
    page,
    context,
    browser,
  }) => {
    const time = new Date("2026-12-22T00:30:00+01:00");
    await page.clock.install({ time });
    await app.open("#/puzzle");
    const position = await begin(app);
    const storageState = await context.storageState();
    for (const [timezoneId, hours, today] of [
      ["America/Los_Angeles", 1, "2026-12-21"],
      ["Pacific/Auckland", 13, "2026-12-23"],
    ]) {
      const abroad = await browser.newContext({ timezoneId, storageState });
      await abroad.clock.install({ time: +time + hours * 3_600_000 });
      const there = new App(await abroad.newPage(), app.url);
      await there.open("#/puzzle");
      expect(await positionOf(there)).toBe(position);
      await expect(there.id("todays-puzzle")).toHaveAttribute("href", new RegExp(today));
      await playOut(there, winningSquare);
      await streakIs(there, 1);
      await abroad.close();
    }
  });
});
