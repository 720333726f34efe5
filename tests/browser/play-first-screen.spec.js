// Play's first screen: someone to beat, and little else.
import { playOut, winningSquare } from "./support/duels.js";
import { expect, test } from "./support/fixtures.js";

const line = (app) => app.id("dr-no").locator("p");

/** The controls of the page that reach into the viewport, apart from the squares. */
const controlsInSight = (page) =>
  page
    .locator("main :is(a, button, input, select, textarea, summary):not([data-square]):visible")
    .evaluateAll((all) =>
      all
        .filter((control) => control.getBoundingClientRect().top < innerHeight)
        .map((control) => control.dataset.testid),
    );

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const lang of ["en", "es"]) {
    test(`it holds Dr. No, the board, the turn and six controls in ${lang}`, async ({
      app,
      page,
    }) => {
      for (const [width, height, keys] of [
        [360, 640, ""],
        [390, 664, ""],
        [390, 844, "n=15&vs=easy&"],
      ]) {
        await page.setViewportSize({ width, height });
        await app.open(`#/play?${keys}lang=${lang}`);
        for (const hook of ["dr-no", "board", "status", "nim-toggle", "summary"])
          await expect(app.id(hook)).toBeInViewport({ ratio: 1 });
        const six = ["undo", "redo", "hint", "new-game", "nim-toggle", "summary"];
        expect(await controlsInSight(page)).toEqual(six);
      }
      await expect(app.id("summary")).toHaveText(
        /^15 \S+ · (easy · you start|fácil · empiezas tú)/,
      );
      await app.id("summary").tap();
      await expect(app.id("opponent")).toBeInViewport({ ratio: 1 });
    });
  }

  test("a win has one loud next step, two quiet ones and a secret, all in sight", async ({
    app,
    page,
  }) => {
    const secrets = [];
    for (const level of ["easy", "medium", "perfect"]) {
      await app.open(`#/play?n=5&rules=pro&vs=${level}&lang=es`);
      await app.square(3).tap();
      await expect(app.id("dr-no")).toHaveAttribute("data-mood", "beaten");
      await expect(page.locator("main .primary:visible")).toHaveText(["Nueva partida"]);
      await expect(page.locator(".next-steps :is(a, button):visible")).toHaveCount(2);
      for (const hook of ["secret", "to-missions"]) await expect(app.id(hook)).toBeInViewport();
      expect((await controlsInSight(page)).length).toBeLessThanOrEqual(6);
      secrets.push((await app.id("secret").textContent()).length);
    }
    expect(secrets).toEqual(secrets.toSorted((a, b) => a - b));
  });

  test("on a long board the turn stays in sight, and a review shows the losing move", async ({
    app,
  }) => {
    await app.open("#/play?n=60&moves=1,5,9,13,17,21,25,29");
    await app.square(60).evaluate((square) => square.scrollIntoView({ block: "center" }));
    await app.play(60, 59, 58);
    await expect(app.status).toBeInViewport({ ratio: 0.99 });
    await app.id("see-review").tap();
    await expect(app.id("review").getByRole("listitem").first()).toBeInViewport({ ratio: 0.99 });
  });

  test("a refusal under a long board is in sight", async ({ app, page }) => {
    await app.open("#/play?n=60&rules=pro&moves=8&vs=human");
    await app.square(9).tap({ force: true });
    await expect(page.locator(".stage > [role=alert]")).toBeInViewport({ ratio: 0.99 });
  });

  test("a hint under a long board comes into sight", async ({ app }) => {
    await app.open("#/play?n=60&vs=easy");
    for (let stage = 0; stage < 3; stage++) {
      await app.id("hint").tap();
      await expect(app.id("advice")).toBeInViewport({ ratio: 1 });
    }
    await expect(app.id("advice")).toHaveText(/^Play square/);
  });

  test("a double tap does not reach what the first tap moved under the finger", async ({
    app,
    page,
  }) => {
    await app.open("#/play?n=14&moves=7,8,9");
    const { x, y, width, height } = await app.id("another-board").boundingBox();
    const [left, top] = [x + width / 2, y + height / 2];
    await page.evaluate(() =>
      addEventListener("click", ({ target }) => (window.last = target.className)),
    );
    // The shield lasts for less than a busy machine may take between two taps.
    await page.locator(".shield").evaluate((shield) => (shield.style.animationDuration = "9s"));
    await page.touchscreen.tap(left, top);
    await page.touchscreen.tap(left, top);
    expect(await page.evaluate(() => window.last)).toBe("shield");
    expect(await app.keys()).toEqual({ n: expect.any(String), rules: "classic", vs: "human" });
  });

  test("New game answers a bad size in sight, and needs none", async ({ app }) => {
    await app.open("#/play?n=9&moves=5");
    await app.id("size-input").fill("nine");
    await app.id("new-game").tap();
    await expect(app.alerts).toBeInViewport({ ratio: 1 });
    await app.id("size-input").fill("");
    await app.id("new-game").tap();
    await expect.poll(app.keys).toEqual({ n: "9", rules: "classic", vs: "human" });
    await expect(app.id("board")).toBeInViewport({ ratio: 1 });
  });
});

test("he repeats nothing in five games, across reloads, and moves nothing", async ({
  app,
  page,
}) => {
  await app.open("#/play?n=5&vs=perfect");
  const lines = [];
  for (let game = 0; game < 5; game++) {
    const board = await app.square(1).boundingBox();
    lines.push(await line(app).textContent());
    await app.play(3);
    await expect(app.id("dr-no")).toHaveAttribute("data-mood", "rattled");
    lines.push(await line(app).textContent());
    await expect(app.id("dr-no-aloud")).toContainText(lines.at(-1));
    await playOut(app, winningSquare);
    lines.push(await line(app).textContent());
    expect(await app.square(1).boundingBox()).toEqual(board);
    await app.id("new-game").click();
    await page.reload();
    await expect(app.id("dr-no-aloud")).toBeEmpty();
  }
  expect(new Set(lines).size).toBe(15);
});

test("a game in which one moves for him says that it does not count, and earns no secret", async ({
  app,
}) => {
  await app.open("#/play?n=12&vs=perfect");
  await app.play(1);
  await expect(app.status).toHaveText(/Your move/);
  await app.id("analysis").click();
  await app.id("move-list").getByRole("option").nth(1).click();
  await app.play(2);
  await expect(app.id("score-note")).toHaveText(/you moved for Dr\. No/);
  await app.play(3);
  await expect(line(app)).toHaveText(/not mine/);
  await expect(app.id("secret")).toBeHidden();
  await expect(app.id("score")).toContainText("perfect 0–0");
});

test("the mirror is offered by name on an odd board, and an even one says why not", async ({
  app,
  page,
}) => {
  await app.open("#/play?n=15");
  await expect(app.id("dr-no")).toHaveCount(0);
  await page.getByRole("switch", { name: "The mirror strategy" }).click();
  await app.play(8, 2);
  await expect(page.locator(".mirror [data-mark=advised]")).toHaveAttribute("data-square", "14");
  await app.follow("#/play?n=14");
  await expect(app.id("advice")).toHaveText(/No rule .* even boards/);
  await expect(page.locator(".mirror")).toHaveCount(0);
});
