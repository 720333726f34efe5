import { expect, test } from "./support/fixtures.js";
import { geometry, misplacedValues } from "./support/values.js";

/** Each width, with the longest board that has to be one line there. */
const WIDTHS = { 320: 12, 360: 14, 390: 15, 768: 24, 1280: 30, 1920: 40 };

for (const [width, inLine] of Object.entries(WIDTHS)) {
  test(`at ${width} px neighbours touch, no others do, and ${inLine} squares are one line`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: Number(width), height: 800 });
    await app.open();
    for (const n of [1, 3, inLine, inLine + 1, 22, 47, 100, 141]) {
      await app.follow(`#/play?n=${n}&moves=1&nim=1`);
      await expect(async () => {
        await expect(app.id("board").locator("button")).toHaveCount(n);
        const { faults, rows, narrowest, isOnScreen, isCut } = await app
          .id("board")
          .evaluate(geometry);
        expect({ faults, isOnScreen }, `${n} squares`).toEqual({ faults: [], isOnScreen: true });
        expect(narrowest).toBeGreaterThanOrEqual(24);
        if (n <= inLine) expect(rows).toBe(1);
        expect(await page.getByText("Scroll the board").count()).toBe(Number(isCut));
        if (n <= 47) expect(isCut).toBe(false);
      }).toPass({ timeout: 20_000 });
    }
  });
}

test("the arrows follow a winding board as the eye does, also across a resize", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 800 });
  await app.open("#/play?n=14");
  await app.square(6).focus();
  for (const [key, square] of [
    ["Right", 7],
    ["Right", 7],
    ["Down", 8],
    ["Down", 9],
    ["Left", 10],
    ["Up", 6],
    ["Down", 10],
  ]) {
    await page.keyboard.press(`Arrow${key}`);
    await expect(app.square(square)).toBeFocused();
  }
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(app.id("board")).not.toHaveClass(/winding/);
  await page.keyboard.press("ArrowRight");
  await expect(app.square(11)).toBeFocused();
});

test("a long board scrolls to the square that matters", async ({ app, page }) => {
  await app.open("#/play?n=2000");
  await app.square(130).focus();
  await page.keyboard.press("PageDown");
  await expect(app.square(270)).toBeFocused();
  await page.keyboard.press("End");
  await expect(app.square(2000)).toBeInViewport();
  await app.follow("#/play?n=2000&moves=1000");
  await expect(app.square(1000)).toBeInViewport();
});

test("a long board draws its values where it is scrolled to, and all on paper", async ({
  app,
  page,
}) => {
  const value = (square) => app.square(square).locator("b");
  await app.open("#/play?n=600&nim=1");
  await expect(value(1)).toBeVisible();
  await expect(value(300)).toHaveCSS("display", "none");
  await app.square(300).focus();
  await expect(value(300)).toBeVisible();
  await expect(value(1)).toHaveCSS("display", "none");
  await page.emulateMedia({ media: "print" });
  await expect(value(1)).toHaveCSS("display", "block");
});

test("each square shows the value that it leaves, at every width and text spacing", async ({
  app,
  page,
}) => {
  for (const [keys, move] of [
    ["n=9", 1],
    ["n=2000&moves=30,77", 1500],
    ["n=300&moves=7,8,140,142,150,151", 280],
  ]) {
    await app.open(`#/play?${keys}&nim=1`);
    await app.play(move);
    expect(await app.squares("[data-after], [data-winning]")).not.toEqual([]);
    for (const width of [320, 375, 530, 777, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      await expect.poll(() => app.id("board").evaluate(misplacedValues)).toEqual([]);
    }
    // What WCAG 1.4.12 lets a reader set, and a font of their own.
    await page.evaluate(() =>
      document.styleSheets[0].insertRule(
        `html * { line-height: 1.5 !important; letter-spacing: 0.12em !important;
                  word-spacing: 0.16em !important; font-family: serif !important;
                  & p { margin-bottom: 2em !important } }`,
      ),
    );
    expect(await app.id("board").evaluate(misplacedValues)).toEqual([]);
  }
});

test("a long board's values, labels and address follow a move before the next paint", async ({
  app,
}) => {
  await app.open("#/play?n=300&moves=30&nim=1");
  const seen = await app.square(77).evaluate(async (square) => {
    square.click();
    await new Promise(requestAnimationFrame);
    const behind = [...document.querySelectorAll("[data-after]")].filter(
      ({ ariaLabel, textContent, dataset: { square, after } }) =>
        textContent !== after || !ariaLabel.startsWith(`${square}, ${after} after`),
    );
    return [location.hash.includes("moves=30,77"), square.ariaLabel, behind.length];
  });
  expect(seen).toEqual([true, "77, cross, just played by Dr. No", 0]);
});

test("crosses look alike whoever drew them, and only the last is marked", async ({ app }) => {
  await app.open("#/play?n=30&moves=4,9,14");
  const ink = (number) =>
    app.square(number).evaluate((square) => {
      const [{ color, backgroundColor }, stroke] = [
        getComputedStyle(square),
        getComputedStyle(square.firstChild, "::after"),
      ];
      return [color, backgroundColor, stroke.borderTopColor];
    });
  expect(await ink(4)).toEqual(await ink(9));
  expect(await app.squares("[data-mark=last]")).toEqual([14]);
});

test("nim=runs shows the runs' values and nothing that gives the move away", async ({ app }) => {
  await app.open("#/play?n=14&moves=4&nim=runs");
  await expect(app.id("nim-total")).toHaveAttribute("data-value", "2");
  await expect(app.id("nim-equation")).toHaveText("Runs worth 1 ⊕ 3 = nim-sum 2");
  expect(await app.values(app.id("board").locator("[data-run]"), "data-run")).toEqual(["1", "3"]);
  expect(await app.squares("[data-after], [data-winning]")).toEqual([]);
  await expect(app.square(9)).toHaveAccessibleName("9, free");
  await app.id("moves-toggle").click();
  await expect.poll(app.keys).toMatchObject({ nim: "1" });
});

test("every run of the sum is in sight, or the list says that it scrolls", async ({
  app,
  page,
}) => {
  const every = (count) => Array.from({ length: count }, (_, i) => 7 * i + 6).join();
  const isCut = () =>
    page
      .locator(".nim-sum [role=rowgroup]")
      .evaluate((list) => list.scrollHeight > list.clientHeight);
  await app.open(`#/play?n=200&moves=${every(11)}&nim=1`);
  await expect(app.id("nim-run")).toHaveCount(12);
  expect(await isCut()).toBe(false);
  await app.follow(`#/play?n=200&moves=${every(12)}&nim=1`);
  await expect(page.getByText("Scroll the list to see all 13 runs")).toBeVisible();
});

test("a board's name has its plurals right", async ({ app }) => {
  await app.open("#/play?n=1");
  await expect(app.id("board")).toHaveAccessibleName("Board of 1 square");
  await app.play(1);
  await app.id("undo").click();
  await app.id("my-games").click();
  await expect(app.id("saved-game").getByRole("img")).toHaveAccessibleName(
    "Board of 1 square with no cross",
  );
  await app.id("redo").click();
  await expect(app.id("saved-game").getByRole("img")).toHaveAccessibleName(
    "Board of 1 square with a cross on 1",
  );
});

test("a corner is as tall as any square, and a board fits the room that its page gives it", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const [n, room] of [
    [42, 350],
    [60, 450],
  ]) {
    await app.open(`#/play?n=${n}&nim=1`);
    const board = app.id("board");
    await board.evaluate((it, room) => it.style.setProperty("--board-room", `${room}px`), room);
    const [whole, lap] = [await board.boundingBox(), await app.square(1).boundingBox()];
    expect(whole.height).toBeCloseTo(room, 0);
    const corner = await board.locator("[data-corner]").first().boundingBox();
    expect(corner.height).toBeCloseTo(lap.height, 0);
    expect(await board.evaluate(geometry)).toMatchObject({ faults: [], isCut: false });
  }
});
