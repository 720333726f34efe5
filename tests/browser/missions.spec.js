import {
  expectAccessible,
  losingSquare,
  playOut,
  positionOf,
  winningSquare,
} from "./support/duels.js";
import { App, expect, test } from "./support/fixtures.js";

const states = (app) => app.values(app.id("mission"), "data-state");
const progress = (done) =>
  [...Array(13).keys()].map((i) => (i < done ? "done" : i === done ? "open" : "locked"));

test("a lost mission says where it went wrong, and is retried in one tap", async ({ app }) => {
  await app.open("#/missions?m=3");
  await expect(app.id("hint")).toHaveCount(0);
  await playOut(app, losingSquare);
  await expect(app.status).toHaveAttribute("data-result", "win2");
  await expect(app.id("why-lost")).toHaveAttribute("data-idea", "last-square");
  await expect(app.id("coach")).toHaveText(/Square 6 wins, not your 4: it leaves no safe square/);
  await expect(app.id("story")).toHaveCount(0);

  await app.id("retry").dblclick();
  await expect(app.id("coach")).toBeEmpty();
  expect(await positionOf(app)).toBe("X.........X.");
  for (let stage = 0; stage < 3; stage++) await app.id("hint").click();
  await expect(app.square(6)).toHaveAttribute("data-mark", "advised");
  await expect(app.id("coach")).not.toContainText("nim");
  await playOut(app, winningSquare);
  await expect(app.id("story")).toContainText("submarine");
});

test("each win unlocks the next mission and a piece of the plan, to the end", async ({
  app,
  page,
}) => {
  await app.open("#/missions");
  expect(await states(app)).toEqual(progress(0));
  await expect(app.id("story")).toHaveCount(0);
  await expect(app.id("mission").nth(1)).not.toHaveAttribute("href");
  await app.id("mission").first().click();

  for (let mission = 1; mission <= 13; mission++) {
    await expect(page.getByText(`Mission ${mission} of 13`)).toBeVisible();
    if (await app.id("go-first").count())
      await app.id(winningSquare(await positionOf(app)) ? "go-first" : "go-second").click();
    if (mission > 11) await expect(page.locator("[data-run], [data-after]")).toHaveCount(0);
    await playOut(app, winningSquare);
    await expect(app.status).toContainText("Bond wins!");
    await expect(app.id("story")).toBeInViewport();
    await expect(app.id("dr-no")).toHaveAttribute("data-mood", "beaten");
    await expect(app.id("certificate")).toHaveCount(mission === 13 ? 1 : 0);
    await app.id("next-mission").click();
  }
  await expect(page.getByRole("heading", { name: "The file" })).toBeInViewport();
  await expect(app.id("file")).toBeFocused();
  await expect(page.getByRole("heading", { name: "Case closed" })).toBeVisible();
  await page.reload();
  await expect(app.id("story")).toHaveCount(13);
  await expect(app.id("story").last()).toContainText("Dr. Maybe");
  expect(await states(app)).toEqual(progress(13));
});

test("taking the wrong side is named as the mistake", async ({ app }) => {
  await app.open("#/missions?m=7");
  await app.id("go-first").click();
  await expect(app.id("go-second")).toHaveCount(0);
  await playOut(app, losingSquare);
  await expect(app.id("coach")).toHaveText(/whoever starts on this board loses/);
  await app.id("retry").click();
  await app.id("go-second").click();
  await expect(app.status).toHaveAttribute("data-turn", "2");
});

test("on a phone a hint names the side to take or the way back, in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("#/missions?m=12");
  await playOut(app, losingSquare);
  await expect(app.id("coach")).toBeInViewport({ ratio: 1 });
  await app.id("retry").click();
  await app.id("hint").click();
  await expect(app.id("coach")).toHaveText(/loses\. Let Dr\. No start\.\s*$/);
  await app.id("go-second").click();
  await expect(app.status).toContainText("Dr. No played");
  const square = losingSquare(await positionOf(app));
  await app.play(square);
  await expect.poll(app.crosses).toHaveLength(3);
  await expect(app.id("coach")).toBeEmpty();
  await app.id("hint").click();
  await expect(app.id("coach")).toHaveText(new RegExp(`wrong at square ${square},.*go back`));
  await expect(app.id("coach")).toBeInViewport({ ratio: 1 });
});

test("a game in progress outlasts another page and a reload", async ({ app, page }) => {
  await app.open("#/missions?m=13");
  await app.play(7);
  await expect(app.status).toContainText("Dr. No played");
  const position = await positionOf(app);
  await page.locator("[data-nav=table]").click();
  await page.goBack();
  expect(await positionOf(app)).toBe(position);
  await page.reload();
  expect(await positionOf(app)).toBe(position);
});

test("two tabs keep each other's wins", async ({ app, context, site }) => {
  const other = new App(await context.newPage(), site.url);
  await app.open("#/missions?m=1");
  await other.open("#/missions?m=2");
  await playOut(other, winningSquare);
  await other.follow("#/missions");
  await playOut(app, winningSquare);
  await expect.poll(() => states(other)).toEqual(progress(2));
});

test("with storage blocked the missions still unlock", async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await app.open("#/missions?m=1");
  await playOut(app, winningSquare);
  await page.locator("[data-nav=missions]").click();
  await expect.poll(() => states(app)).toEqual(progress(1));
});

test("a bad mission number is named", async ({ app }) => {
  for (const bad of ["99", "abc"]) {
    await app.open(`#/missions?m=${bad}`);
    await expect(app.alerts).toContainText(bad);
    await expect(app.id("mission")).toHaveCount(13);
  }
  await app.id("next-mission").click();
  await expect(app.alerts).toHaveCount(0);
});

test("the list and a mission are accessible", async ({ app, page }) => {
  await app.open("#/missions?m=1&lang=es");
  await playOut(app, winningSquare);
  await expectAccessible(page);
  for (const fragment of ["#/missions?lang=es", "#/missions?m=10&lang=es"]) {
    await app.open(fragment);
    await expectAccessible(page);
  }
});
