import { readFileSync } from "node:fs";
import { join } from "node:path";

import {
  expectAccessible,
  losingSquare,
  playOut,
  positionOf,
  winningSquare,
} from "./support/duels.js";
import { App, expect, test } from "./support/fixtures.js";
import { solve } from "./support/model.js";
import { ROOT, serve } from "./support/server.js";

const pinned = readFileSync(join(ROOT, "src/pages/puzzle/model/tests/samples/puzzles.txt"), "utf8");
const PINNED = Object.fromEntries(pinned.split("\n").map((line) => line.split(" ")));
/** A day whose board has 42 squares, as none has more. */
const LONGEST = "2027-01-10";

test("a date gives the host's puzzle in each language, and no sign of its answer", async ({
  app,
  page,
}) => {
  for (const [day, lang] of [
    ["2026-12-25", "en"],
    ["2026-12-25", "es"],
    ["0001-01-01", "es"],
    ["9999-12-31", "en"],
  ]) {
    await app.open(`#/puzzle?day=${day}&lang=${lang}`);
    expect(await positionOf(app)).toBe(PINNED[day]);
    await expect(page.locator("[data-winning], [data-after], [data-mark], [data-run]")).toHaveCount(
      0,
    );
    await expect(app.id("coach")).toBeEmpty();
  }
  for (let stage = 0; stage < 3; stage++) await app.id("hint").click();
  const advised = await app.squares("[data-mark=advised]");
  expect(advised).toHaveLength(1);
  expect(solve(PINNED["9999-12-31"], "classic").winning).toContain(advised[0]);
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });

  test("the streak grows across midnight, and ends with two missed days", async ({ app, page }) => {
    const streakIs = (days) => expect(app.id("streak")).toHaveAttribute("data-days", String(days));
    await page.clock.install({ time: new Date("2026-12-21T23:50:00+13:00") });
    await app.open("#/puzzle");
    expect(await positionOf(app)).toBe(PINNED["2026-12-21"]);
    await streakIs(0);
    await playOut(app, winningSquare);
    await streakIs(1);

    await page.clock.fastForward("15:00");
    await app.id("todays-puzzle").click();
    await expect(page.locator("time")).toHaveAttribute("datetime", "2026-12-22");
    await streakIs(1);
    await playOut(app, losingSquare);
    await expect(app.id("coach")).toHaveText(/went wrong at square/);
    await app.id("retry").click();
    await playOut(app, winningSquare);
    await page.reload();
    await streakIs(2);
    await app.id("share-result").click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe(
        `Treblecross 2026-12-22 ●●○○○○○ ❌✅ Solved in 2 tries, with no hints. 🔥2 ${app.url}#/puzzle?day=2026-12-22`,
      );

    await page.locator("[data-nav=missions]").click();
    await page.clock.fastForward("48:00:00");
    await streakIs(2);
    await page.clock.fastForward("24:00:00");
    await streakIs(0);
    await app.follow("#/puzzle?day=2026-12-23");
    await playOut(app, winningSquare);
    await streakIs(0);
    await app.id("todays-puzzle").click();
    await expect(app.status).toHaveAttribute("data-result", "playing");
    await playOut(app, winningSquare);
    await expect(app.id("streak")).toHaveText("Streak: 1 day · best: 2");
  });
});

test("practice goes on at each level", async ({ app, page }) => {
  for (const [place, level] of ["easy", "medium", "hard"].entries()) {
    await app.open("#/missions");
    await app.id("practice").nth(place).click();
    expect(await positionOf(app)).toBe(PINNED[level]);
  }
  await playOut(app, winningSquare);
  await app.id("next-puzzle").click();
  await expect(page.getByRole("heading", { name: "Hard, no. 2" })).toBeVisible();
  await page.locator("[data-nav=missions]").click();
  await expect(app.id("practice").last()).toContainText("1 solved");
});

test("a win thrown away on the Play page comes back as a puzzle", async ({ app, page }) => {
  await app.open("#/play?n=5&vs=perfect");
  await playOut(app, losingSquare);
  await page.locator("[data-nav=missions]").click();
  await app.id("own-mistakes").click();
  await expect(app.status).toContainText("You played square 1 here");
  expect(await positionOf(app)).toBe(".....");
  await playOut(app, winningSquare);
  await expect(app.id("solved")).toBeVisible();
});

test("solved homework can be handed in, also after a reload, and is new by its link", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/puzzle?from=.....&to=win");
  await app.play(1);
  await app.id("take-back").click();
  await playOut(app, winningSquare);
  const solved = await positionOf(app);
  await page.reload();
  await expect(app.id("solved")).toContainText("2 tries, with no hints. The moves: 3, ");
  await app.id("share-result").click();
  const line = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(line).toMatch(/^Treblecross ❌✅ Solved in 2 tries, with no hints\. http/);
  await app.follow(new URL((await line()).split(" ").at(-1)).hash);
  await expect(page.locator("main")).toHaveAttribute("data-page", "play");
  expect(await positionOf(app)).toBe(solved);
  await app.follow("#/puzzle?from=.....&to=win");
  await expect(app.status).toHaveAttribute("data-result", "playing");
  await expect(app.id("solved")).toHaveCount(0);
});

test.describe("under a finger", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a tap beside the square that was meant is no try", async ({ app }) => {
    await app.open("#/puzzle?from=..............");
    await app.square(6).tap();
    await expect(app.square(6)).toHaveAttribute("data-pending");
    for (let taps = 0; taps < 2; taps++) await app.square(7).tap();
    await expect(app.square(7)).toHaveAttribute("data-state", "cross");
    await playOut(app, winningSquare);
    await expect(app.id("solved")).toContainText("1 try");
  });
});

test("homework is played out, and what is no puzzle says why", async ({ app }) => {
  await app.open("#/puzzle?from=X.......X......");
  await playOut(app, winningSquare);
  await expect(app.status).toHaveAttribute("data-result", "win1");
  await expect(app.alerts).toHaveCount(0);
  for (const [keys, message] of [
    ["from=......", /“\.{6}” is lost/],
    ["from=.XXX.", /“\.XXX\.” is a finished game/],
    ["from=..", /too short/],
    ["from=..o..", /from.*o/],
    ["day=2026-02-30", /“2026-02-30” is not a date/],
    ["mistake=7", /no slip number 7/],
    ["sheet=61", /61/],
  ]) {
    await app.follow(`#/puzzle?${keys}`);
    await expect(app.alerts).toHaveText(message);
  }
});

test("a worksheet has right answers, and prints them on a page of their own", async ({
  app,
  page,
}) => {
  await app.open("#/missions");
  await app.id("worksheet").click();
  await app.id("sheet-level").selectOption("hard");
  const pages = async (format) => {
    const pdf = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm" } });
    return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
  };
  expect([await pages("A4"), await pages("Letter")]).toEqual([2, 2]);

  await app.enter("sheet-count", "3");
  await app.id("sheet-others").click();
  await expect.poll(app.keys).toEqual({ sheet: "3", level: "hard", number: "4" });
  expect(await pages("A4")).toBe(2);
  const positions = await app.values(page.locator(".paper-board"), "data-position");
  const answers = await app.id("sheet-answers").locator("ol b").allTextContents();
  expect(positions).toHaveLength(3);
  expect(answers.map((answer) => answer.match(/\d+/g).map(Number))).toEqual(
    positions.map((position) => solve(position, "classic").winning),
  );
  await expectAccessible(page);
});

test("a worksheet prints the number that is typed, and has links for pupils", async ({
  app,
  page,
}) => {
  await app.open("#/puzzle?sheet=10");
  await page.evaluate(() => {
    window.printed = [];
    window.print = () => window.printed.push(document.querySelectorAll(".paper-board").length);
  });
  await app.id("sheet-count").fill("61");
  await app.id("sheet-print").click();
  await expect(app.alerts).toContainText("61");
  await app.id("sheet-count").fill("12");
  const link = await app.id("pupils-link").getAttribute("data-link");
  await app.id("sheet-print").click();
  await expect.poll(() => page.evaluate(() => window.printed)).toEqual([12]);
  const positions = await app.values(page.locator(".paper-board"), "data-position");
  expect(await app.values(app.id("homework-link"), "data-link")).toEqual(
    positions.map((position) => `${app.url}#/puzzle?from=${position}&to=win`),
  );

  await app.open(new URL(link).hash);
  await expect(page.locator(".paper-board")).toHaveCount(12);
  await app.id("sheet-others").click();
  await expect.poll(app.keys).toMatchObject({ sheet: "12", answers: "0" });
  await expect(app.id("sheet-answers")).toHaveCount(0);
});

test("the widget fits the height that its code gives, with a hint or a slip", async ({
  app,
  page,
}) => {
  const excess = () => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  for (const keys of [`day=${LONGEST}`, `from=${".".repeat(65)}`]) {
    await app.open(`#/puzzle?${keys}&lang=es`);
    await app.id("embed").click();
    const code = await app.id("embed-code").inputValue();
    await page.goto("about:blank");
    await page.goto(code.match(/src="(.*?)"/)[1].replaceAll("&amp;", "&"));
    const height = Number(code.match(/height="(\d+)"/)[1]);
    for (const act of [
      () => app.id("hint").click(),
      async () => app.play(losingSquare(await positionOf(app))),
    ]) {
      await act();
      await expect(app.id("coach")).not.toBeEmpty();
      for (const width of [700, 320]) {
        await page.setViewportSize({ width, height });
        await app.id("retry").hover({ force: true });
        await expect.poll(excess, `${keys} at ${width}`).toBe(0);
      }
    }
  }
});

test("the widget works in another site's page, with storage blocked", async ({
  app,
  page,
  context,
}) => {
  await app.open("#/puzzle?day=2026-12-27&lang=es");
  await app.id("embed").click();
  const iframe = await app.id("embed-code").inputValue();
  const blog = await serve();
  blog.intercept = (_, response) =>
    response
      .writeHead(200, { "Content-Type": "text/html" })
      .end(`<body style="margin:0">${iframe}`);
  await context.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  try {
    await page.goto(blog.url);
    const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
    const widget = new App(frame, app.url);
    const excess = () =>
      frame.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [scrollWidth - innerWidth, scrollHeight - innerHeight];
      });
    expect(await positionOf(widget)).toBe(PINNED["2026-12-27"]);
    await expect(frame.getByRole("navigation")).toHaveCount(0);
    await expect(widget.status).toContainText(/tres cruces seguidas.*sombreado/);
    await expect(widget.id("full-site")).toHaveAttribute("href", /day=2026-12-27/);
    await expect.poll(excess).toEqual([0, 0]);
    await playOut(widget, losingSquare);
    await expect.poll(excess).toEqual([0, 0]);

    await page.setViewportSize({ width: 320, height: 640 });
    await widget.id("retry").click();
    await playOut(widget, winningSquare);
    await expect(widget.status).toContainText("¡Gana Bond!");
    expect((await excess())[0]).toBe(0);
  } finally {
    blog.close();
  }
});

test("a solved puzzle is accessible", async ({ app, page }) => {
  await app.open("#/puzzle?day=2026-12-21&lang=es");
  await playOut(app, winningSquare);
  await app.id("how-to-solve").click();
  await expectAccessible(page);
});
