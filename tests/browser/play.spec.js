import { expect, test } from "./support/fixtures.js";
import { misplacedValues } from "./support/values.js";

test("a first visit plays 14 squares against Dr. No, with no history entry a move", async ({
  app,
  page,
}) => {
  await app.open();
  await expect.poll(app.keys).toEqual({ n: "14", rules: "classic", vs: "medium" });
  const entries = await page.evaluate(() => history.length);
  await app.play(7);
  await expect(app.status).toHaveText(/Your move, Bond\. Dr\. No played square \d+\./);
  const crosses = await app.crosses();
  expect(crosses).toHaveLength(2);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await expect.poll(app.crosses).toEqual(crosses);
  await expect(app.alerts).toHaveCount(0);
});

test("a blunder is punished, and the triple is shown", async ({ app }) => {
  await app.open("#/play?n=6");
  await app.play(4, 2, 3);
  await expect(app.status).toHaveAttribute("data-result", "win1");
  await expect(app.status).not.toHaveAttribute("data-turn");
  expect(await app.squares("[data-mark=triple]")).toEqual([2, 3, 4]);

  await app.open("#/play?n=20&moves=4,15,5&vs=easy");
  await expect(app.status).toHaveText(/Dr\. No wins!/);
});

test("boards of 1 and 2 end properly", async ({ app }) => {
  for (const [keys, result, total] of [
    ["n=1&moves=1", "draw", "none"],
    ["n=2&moves=2&vs=perfect", "draw", "none"],
    ["n=2", "playing", "none"],
    ["n=2&rules=pro", "playing", "1"],
    ["n=2&rules=pro&moves=1", "win1", "0"],
    ["n=3&moves=1,2,3", "win1", "none"],
  ]) {
    await app.open(`#/play?${keys}&nim=1`);
    await expect(app.status).toHaveAttribute("data-result", result);
    await expect(app.id("nim-total")).toHaveAttribute("data-value", total);
  }
});

test("the rules switch in the middle of a game, unless pro forbids a move", async ({ app }) => {
  await app.open("#/play?n=14&moves=4");
  await app.id("rules-toggle").click();
  await app.square(7).hover();
  await expect.poll(() => app.squares("[data-preview]")).toEqual([7, 8, 9]);
  await app.square(12).focus();
  await expect.poll(() => app.squares("[data-preview]")).toEqual([10, 11, 12, 13, 14]);
  await app.play(5);
  await expect(app.alerts).toHaveText(/Square 5 is within two of a cross/);

  await app.id("rules-toggle").click();
  await app.play(5);
  await app.id("rules-toggle").click();
  await expect(app.alerts).toHaveText(/stays under classic rules\. Move 2: Square 5/);
  expect(await app.keys()).toMatchObject({ rules: "classic", moves: "4,5" });
});

test("the overlay explains the position, stays on, and moves nothing", async ({ app, page }) => {
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 2400 });
    await app.open("#/play?n=14&moves=4");
    const boxes = () =>
      Promise.all(
        [app.square(14), app.id("undo"), app.id("size-input")].map((one) => one.boundingBox()),
      );
    const before = await boxes();
    await app.id("nim-toggle").click();
    await expect(app.id("nim-total")).toHaveText(/2 Dr\. No is to move, and wins/);
    expect(await boxes()).toEqual(before);
  }
  expect(await app.values(app.id("nim-run"), "data-length")).toEqual(["1", "8"]);
  await expect(page.locator(".nim-sum [role=cell]:last-child")).toHaveText(["001", "011", "010"]);
  await expect(app.square(9)).toHaveAccessibleName("9, 0 after this move, free, winning move");

  await app.play(6);
  await expect(app.id("nim-total")).toHaveText(/Bond is to move, and wins at once/);
  expect(await app.squares("[data-winning]")).toEqual([5]);
  expect(await app.squares("[data-after]")).toEqual([]);
});

test("against the computer, undo and redo go to the person's turn, and a seed repeats the game", async ({
  app,
}) => {
  const twoRounds = async () => {
    await app.open("#/play?n=60&vs=easy&you=2&seed=5");
    await expect(app.status).toHaveAttribute("data-turn", "2");
    await app.play((await app.squares("[data-state=free]"))[0]);
    await expect.poll(app.crosses).toHaveLength(3);
    return (await app.keys()).moves;
  };
  const moves = await twoRounds();
  expect(await twoRounds()).toBe(moves);
  await app.id("undo").click();
  await expect.poll(app.crosses).toHaveLength(1);
  await expect(app.id("undo")).toBeDisabled();
  await app.id("redo").click();
  await expect.poll(app.keys).toMatchObject({ moves });
});

test("the opponent and the first move can be chosen", async ({ app }) => {
  await app.open("#/play?n=5&vs=easy");
  await expect(app.id("opponent")).toHaveValue("1");
  await app.id("opponent").selectOption({ label: "the computer: perfect" });
  await app.id("first-move").selectOption({ label: "Dr. No" });
  await expect.poll(app.keys).toMatchObject({ vs: "perfect", you: "2", moves: "3" });
  await app.follow("#/play?n=7");
  await expect(app.id("opponent")).toHaveValue("0");
});

test("a whole game by keyboard alone", async ({ app, page }) => {
  await app.open("#/play?n=6");
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Tab Tab Tab Tab Tab Tab Tab");
  await expect(app.square(1)).toBeFocused();
  await press(
    "End ArrowLeft ArrowLeft Enter Home Space ArrowRight ArrowRight Enter ArrowRight ArrowRight Enter",
  );
  await expect(app.status).toHaveAttribute("data-result", "win2");
  await press("Tab Tab");
  await expect(app.id("undo")).toBeFocused();
  await press("Enter Shift+Tab");
  await expect(app.square(5)).toBeFocused();
  await expect(app.status).toHaveAttribute("data-turn", "2");
});

test("a long board wraps, and the arrows go by its rows", async ({ app, page }) => {
  await app.open("#/play?n=2000");
  await app.square(130).focus();
  await page.keyboard.press("ArrowDown");
  await expect(app.square(150)).toBeFocused();
  await page.keyboard.press("End");
  await expect(app.square(2000)).toBeInViewport();
  await app.follow("#/play?n=2000&moves=1000");
  await expect(app.square(1000)).toBeInViewport();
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
    // Before any resize, which would bring the values up to date by itself.
    await expect.poll(() => app.id("board").evaluate(misplacedValues)).toEqual([]);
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

test("on a long board, the rows in view have their new values in the move's own frame", async ({
  app,
  page,
}) => {
  await app.open("#/play?n=900&nim=1");
  for (const [width, move] of [
    [1280, 3],
    [1280, 430],
    [360, 290],
    [777, 899],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await app.square(move).evaluate(async (square) => {
      square.scrollIntoView({ block: "center" });
      for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    });
    expect(await app.id("board").evaluate(misplacedValues, move)).toEqual([]);
  }
  expect(await app.crosses()).toEqual([3, 290, 430, 899]);
});

test("a long board's address and labels follow its moves", async ({ app }) => {
  await app.open("#/play?n=300&nim=1");
  await app.play(30, 77);
  await expect.poll(app.keys).toMatchObject({ moves: "30,77" });
  const behind = (all) =>
    all.filter(
      ({ ariaLabel, dataset }) =>
        !ariaLabel?.startsWith(`${dataset.square}, ${dataset.after} after`),
    ).length;
  await expect.poll(() => app.id("board").locator("[data-after]").evaluateAll(behind)).toBe(0);
  await expect(app.square(77)).toHaveAccessibleName(/Dr\. No/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a whole game by touch", async ({ app }) => {
    await app.open("#/play?n=14&vs=perfect&nim=1");
    await expect(app.square(14)).toBeInViewport({ ratio: 1 });
    expect((await app.square(1).boundingBox()).width).toBeGreaterThanOrEqual(44);
    while ((await app.status.getAttribute("data-result")) === "playing") {
      await app.id("board").locator("[data-winning]").first().tap();
      await expect(app.status).toHaveText(/Your move|wins!/);
    }
    await expect(app.status).toHaveAttribute("data-result", "win1");
  });

  test("scrolling over the board places no move", async ({ app, page, context }) => {
    await app.open("#/play?n=500");
    const touch = await context.newCDPSession(page);
    for (let y = 500; y >= 300; y -= 20) {
      await touch.send("Input.dispatchTouchEvent", {
        type: y === 500 ? "touchStart" : "touchMove",
        touchPoints: [{ x: 180, y }],
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect
      .poll(() => app.id("board").evaluate((board) => board.scrollTop))
      .toBeGreaterThan(0);
    expect(await app.crosses()).toEqual([]);
  });
});
