// Help that fades, and the same steps for a class and in a widget.
import { playOut, winningSquare } from "./support/duels.js";
import { expect, test } from "./support/fixtures.js";

test("a helped win is cheered, scores nothing, and leads to less help", async ({ app, page }) => {
  await app.open("#/play?n=14&vs=perfect&nim=1");
  await expect(app.id("score-note")).toHaveText(/a win does not count/);
  await playOut(app, winningSquare);
  await expect(app.id("helped-win")).toBeVisible();
  await expect(app.id("secret")).toBeHidden();
  await expect(app.id("score")).toContainText("perfect 0–0");

  await app.id("less-help").click();
  await expect.poll(app.keys).toMatchObject({ n: "14", nim: "runs" });
  await playOut(app, winningSquare);
  await expect(app.id("secret")).toContainText("Top secret");
  await expect(app.id("secret")).not.toContainText("nim value");
  await expect(app.id("helped-win")).toHaveCount(0);
  await expect(app.id("score")).toContainText("perfect 1–0");

  await app.id("less-help").click();
  await expect(page.locator("[data-run]")).toHaveCount(0);
});

test("a clicker walks the steps of help on a board for the back row", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open("#/play?n=22");
  await app.id("more-sharing").click();
  await app.id("full-screen").click();
  await expect(app.id("lecture-step")).toHaveText("The board");
  await expect(app.id("advice")).not.toContainText("loses");
  await app.play(6);
  expect((await app.id("board").boundingBox()).height).toBeGreaterThan(250);
  const parts = [".board.shaded", "[data-run]", "[data-testid=nim-equation]", "[data-winning]"];
  const shown = () =>
    Promise.all(parts.map(async (part) => (await page.locator(part).count()) > 0));
  for (const [key, count] of [1, 2, 3, 4].map((it) => ["PageDown", it]).concat([["PageUp", 3]])) {
    await page.keyboard.press(key);
    await expect.poll(shown).toEqual(parts.map((_, place) => place < count));
  }
});

test("the board's widget has a size, pro rules and the mirror", async ({ app }) => {
  await app.load("#/play?n=14&embed=1");
  await app.enter("size-input", "9");
  await app.id("rules-toggle").click();
  await app.id("guide-toggle").click();
  await expect.poll(app.keys).toMatchObject({ n: "9", rules: "pro" });
  await expect(app.square(5)).toHaveAttribute("data-mark", "advised");
});

test("a mex that a move has closed stays closed after Undo", async ({ app }) => {
  await app.open("#/play?n=14&nim=1");
  await app.id("nim-run").click();
  await expect(app.id("mex")).toBeVisible();
  await app.play(7);
  await app.id("undo").click();
  await expect(app.id("nim-run")).toHaveAttribute("data-length", "14");
  await expect(app.id("mex")).toHaveCount(0);
  await app.id("nim-run").click();
  await expect(app.id("mex")).toBeVisible();
});

test.describe("under a finger", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a slow tap is a move, also with the values on", async ({ app, page }) => {
    await app.open("#/play?n=14&nim=1");
    await app.id("nim-equation").waitFor();
    const { x, y } = await app.square(4).boundingBox();
    const device = await page.context().newCDPSession(page);
    // The clock stands still, so that a busy machine cannot make a hold of it.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 10_000);
    const [timestamp, touchPoints] = [Date.now() / 1000, [{ x: x + 10, y: y + 30 }]];
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await page.clock.runFor(450);
    const end = { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.45 };
    await device.send("Input.dispatchTouchEvent", end);
    await expect.poll(app.crosses).toEqual([4]);
  });

  test("the way back from a linked board is on the first screen", async ({ app }) => {
    await app.open("#/play?n=14");
    await app.play(4);
    await app.follow("#/play?n=30&nim=1");
    await expect(app.id("back-to-mine")).toBeInViewport();
  });
});
