import { expect, test } from "./support/fixtures.js";
import { grundy } from "./support/model.js";

const attributes = (locator) => locator.evaluate((element) => ({ ...element.dataset }));

test("a cut names the runs beside it in words", async ({ app }) => {
  await app.open("#/play?from=11+5+8&nim=1");
  await expect(app.id("nim-key")).toBeVisible();
  await app.square(6).hover();
  await expect(app.id("explain")).toHaveText(/^Square 6 leaves 3 and 3, beside 5 and 8: /);
});

test("a square explains itself to the pointer and the keyboard, and nothing moves", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 1200 });
  await app.open("#/play?from=11+5&nim=1");
  await expect(app.id("nim-key")).toBeVisible();
  const boxes = () =>
    Promise.all([app.square(1), app.id("undo"), app.id("nim-total")].map((it) => it.boundingBox()));
  const before = await boxes();
  await app.square(6).hover();
  await expect(app.id("explain")).toHaveText("Square 6 leaves 3 and 3, beside 5: 1 ⊕ 1 ⊕ 2 = 2");
  expect(await attributes(app.id("explain"))).toMatchObject({
    square: "6",
    left: "3",
    right: "3",
    after: "2",
  });
  expect(await app.squares("[data-preview]")).toEqual([4, 5, 6, 7, 8]);
  expect(await app.values(app.id("board").locator("[data-run]"), "data-run")).toEqual([..."112"]);
  await expect(app.id("nim-run").first()).toHaveClass(/lit/);
  expect(await boxes()).toEqual(before);

  await app.square(18).focus();
  await page.keyboard.press("End");
  await expect(app.id("explain")).toHaveText("Square 21 leaves 2, beside 11: 1 ⊕ 1 = 0");
  await app.square(13).focus();
  await expect(app.id("explain-triple")).toHaveText(/^Square 13 loses to 12,/);
  await expect(app.id("explain")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(app.id("nim-equation")).toHaveText(/No nim value: three in a row can be made/);
});

test("the sum shows what cancels and where to play, and a run opens down to nothing", async ({
  app,
  page,
}) => {
  await app.open("#/play?from=9%2B7%2B9&nim=1");
  const runs = app.id("nim-run");
  await expect(runs).toHaveClass([/cancels/, /^(?!.*cancels)/, /cancels/]);
  await expect(page.locator(".nim-sum .odd")).toHaveText(["2", "1"]);
  await expect(page.getByText("bring the run 15–21 from 3 to 0")).toBeVisible();
  await runs.nth(1).hover();
  await expect.poll(() => app.squares("[data-lit]")).toEqual([15, 16, 17, 18, 19, 20, 21]);

  await runs.first().focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(app.id("mex")).toBeFocused();
  await expect(app.id("mex")).toContainText("leave 0, 1, 2. The first number missing is 3");
  await page.keyboard.press("Escape");
  await expect(runs.nth(1)).toBeFocused();

  await app.follow("#/play?n=2000&nim=1");
  await runs.click();
  for (let length = 2000; ;) {
    await expect(app.id("mex")).toHaveAttribute("data-length", String(length));
    await expect(app.id("mex")).toHaveAttribute("data-value", String(grundy(length)));
    const left = Array.from(
      { length },
      (_, i) => grundy(Math.max(i - 2, 0)) ^ grundy(Math.max(length - i - 3, 0)),
    );
    expect((await app.values(app.id("mex-option"), "data-value")).map(Number)).toEqual(
      [...new Set(left)].sort((a, b) => a - b),
    );
    if (length === 0) break;
    const piece = app.id("mex-option").first().getByRole("button").first();
    length = Number(await piece.textContent());
    await piece.click();
  }
  await app.id("mex-back").click();
  await expect(app.id("mex")).not.toHaveAttribute("data-length", "0");
});

test("with nim=runs nothing explains a move", async ({ app, page }) => {
  await app.open("#/play?from=9%2B7&nim=runs");
  await app.id("nim-run").first().click();
  await app.square(5).hover();
  await expect.poll(() => app.squares("[data-lit]")).toHaveLength(9);
  await expect(app.id("explain").or(app.id("mex"))).toHaveCount(0);
  await expect(page.locator("[data-preview], .nim-sum .target:not(:empty)")).toHaveCount(0);
  await expect(page.getByText("bring the run")).toHaveCount(0);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("holding, sliding and scrolling place no move, and a tap does", async ({
    app,
    page,
    context,
  }) => {
    await app.open("#/play?n=50&nim=1");
    await expect(app.id("nim-key")).toBeInViewport();
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const middle = async (square) => {
      const { x, y, width, height } = await app.square(square).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };

    await touch("touchStart", await middle(3));
    await expect(app.id("explain")).toHaveAttribute("data-square", "3");
    const [line, board] = [
      await app.id("explain").boundingBox(),
      await app.square(1).boundingBox(),
    ];
    expect(line.y + line.height).toBeLessThanOrEqual(board.y);
    // Nothing lies over it.
    const isOnTop = (it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      it.style.pointerEvents = "auto";
      return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    expect(await app.id("explain").evaluate(isOnTop)).toBe(true);
    for (const square of [6, 17, 26, 5]) {
      await touch("touchMove", await middle(square));
      await expect(app.id("explain")).toHaveAttribute("data-square", String(square));
    }
    await touch("touchEnd");
    await expect(app.id("explain")).toHaveCount(0);
    await touch("touchStart", await middle(8));
    await expect(app.id("explain")).toHaveAttribute("data-square", "8");
    await touch("touchEnd");
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await app.square(4).tap();
    await expect.poll(app.crosses).toEqual([4]);

    const { x, y } = await middle(26);
    await Promise.all([
      touch("touchStart", { x, y }),
      ...[30, 60, 90].map((up) => touch("touchMove", { x, y: y - up })),
      touch("touchEnd"),
    ]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await app.crosses()).toEqual([4]);
  });
});
