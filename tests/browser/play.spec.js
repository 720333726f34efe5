import { expect, test } from "./support/fixtures.js";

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
  await app.id("opponent").selectOption({ label: "Dr. No, perfect" });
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
  await press("Tab Tab Tab Tab Tab Tab Tab Tab Tab");
  await expect(app.square(1)).toBeFocused();
  await press(
    "End ArrowLeft ArrowLeft Enter Home Space ArrowRight ArrowRight Enter ArrowRight ArrowRight Enter",
  );
  await expect(app.status).toHaveAttribute("data-result", "win2");
  await press("Tab");
  await expect(app.id("undo")).toBeFocused();
  await press("Enter Shift+Tab");
  await expect(app.square(5)).toBeFocused();
  await expect(app.status).toHaveAttribute("data-turn", "2");
});

test("the first screen has the stake and the rule, and says when the board is lost", async ({
  app,
  page,
}) => {
  await app.open();
  await expect(page.getByRole("main")).toContainText(/Beat Dr\. No.*three crosses in a row wins/s);
  await expect(app.id("nim-total")).toHaveCount(0);
  for (const [keys, outlook] of [
    ["n=12&vs=perfect", /whoever starts loses/],
    ["n=13&vs=perfect&you=2", /whoever starts wins/],
    ["n=13&vs=perfect", /^$/],
  ]) {
    await app.follow(`#/play?${keys}`);
    await expect(app.id("advice")).toHaveText(outlook);
  }
});

test("a win is scored, looks unlike a loss, and leads on to a harder Dr. No", async ({ app }) => {
  const colour = () =>
    app
      .id("board")
      .locator("[data-mark=triple]")
      .first()
      .evaluate((square) => getComputedStyle(square).backgroundColor);
  await app.open("#/play?n=14&moves=7,1,8&vs=easy");
  await expect(app.id("why-lost")).toHaveAttribute("data-idea", "triple");
  const ofLoss = await colour();

  await app.follow("#/play?n=3&vs=easy");
  await expect(app.id("new-game")).not.toHaveClass(/primary/);
  await app.play(2);
  await expect(app.status).toHaveText(/Your move/);
  await app.id("board").locator("[data-state=blocked]").click();
  await expect(app.id("new-game")).toHaveClass(/primary/);
  await expect(app.id("score")).toContainText("easy 1–0");
  expect(await colour()).not.toBe(ofLoss);
  await app.id("harder").click();
  await expect.poll(app.keys).toEqual({ n: "3", rules: "classic", vs: "medium" });
  await app.id("size-random").click();
  await expect(app.id("size-input")).not.toHaveValue("3");
});

test("a double click is one move, with no complaint", async ({ app }) => {
  await app.open("#/play?n=14");
  await app.square(7).dblclick();
  expect(await app.crosses()).toEqual([7]);
  await expect(app.alerts).toHaveCount(0);
});

test("a link with a full stop after it opens", async ({ app }) => {
  await app.open("#/play?n=9&moves=5&vs=human.");
  await expect.poll(app.keys).toMatchObject({ moves: "5", vs: "human" });
  await expect(app.alerts).toHaveCount(0);
});

test("the focus stays near a control that is disabled or removed", async ({ app, page }) => {
  await app.open("#/play?n=9&moves=5");
  await app.id("undo").press("Enter");
  await expect(page.locator(".toolbar")).toBeFocused();
  await app.id("edit").click();
  await app.id("edit-cancel").press("Enter");
  await page.keyboard.press("Tab");
  await expect(app.id("redo")).toBeFocused();
});

for (const [width, size] of [
  [320, "100%"],
  [640, "200%"],
  [320, "200%"],
]) {
  test(`the menu and every setting fit in Spanish at ${width} px and ${size} text`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await app.open("#/play?n=14&vs=friend&lang=es");
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
    expect(await app.values(page.locator("[data-nav]"), "data-nav")).toEqual([
      "play",
      "puzzle",
      "missions",
      "learn",
      "table",
      "nim",
    ]);
    const cut = await page
      .locator("nav a, select, .toolbar button, .settings button")
      .evaluateAll((all) =>
        all
          .filter((control) => {
            const { left, right, width } = control.getBoundingClientRect();
            // A list is as wide as its longest option, unless something squeezes it.
            Object.assign(control.style, control.options && { width: "auto", position: "fixed" });
            const needed = Math.max(control.scrollWidth, control.getBoundingClientRect().width);
            Object.assign(control.style, { width: "", position: "" });
            return left < 0 || right > innerWidth || needed > width + 1;
          })
          .map((control) => control.textContent),
      );
    expect(cut).toEqual([]);
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a whole game by touch", async ({ app }) => {
    await app.open("#/play?n=14&vs=perfect&nim=1");
    await expect(app.square(14)).toBeInViewport({ ratio: 1 });
    const { width, height } = await app.square(1).boundingBox();
    expect([width >= 24, height >= 44]).toEqual([true, true]);
    while ((await app.status.getAttribute("data-result")) === "playing") {
      await app.id("board").locator("[data-winning]").first().tap();
      await expect(app.status).toHaveText(/Your move|wins!/);
    }
    await expect(app.status).toHaveAttribute("data-result", "win1");
  });

  test("in a review the board stays in sight", async ({ app }) => {
    await app.open("#/play?n=14&moves=7,1,8,9");
    await app.id("see-review").tap();
    await app.id("move-list").getByRole("option").nth(2).tap();
    await expect.poll(app.crosses).toEqual([1, 7]);
    for (const hook of ["board", "move-list"])
      await expect(app.id(hook)).toBeInViewport({ ratio: 1 });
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
