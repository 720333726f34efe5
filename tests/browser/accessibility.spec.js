import axe from "axe-core";

import { expect, test } from "./support/fixtures.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Each page, with as much on show as it can have. */
const SCENES = {
  "a pro game": async (app, lang) => {
    await app.open(`#/play?n=31&rules=pro&moves=4,17&nim=1&lang=${lang}`);
    await app.id("hint").click();
    await app.id("analysis").click();
    await app.id("more-sharing").click();
    await app.paste(".....\n..o");
  },
  "a finished game": async (app, lang) => {
    await app.open(`#/play?n=14&moves=4,9,11&nim=1&lang=${lang}`);
    await app.play(10);
    await app.id("see-review").click();
    await app.id("my-games").click();
  },
  "the table": async (app, lang) => {
    await app.open(`#/table?n=1e18&n=600&n=30&lang=${lang}`);
    await expect(app.cell(600, "nim")).toHaveAttribute("data-exact");
  },
  "the sequence": async (app, lang) => {
    await app.open(`#/nim?lang=${lang}`);
    await app.reaches(10_000);
  },
  "the lesson": (app, lang) => app.open(`#/learn?lang=${lang}`),
};

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

for (const [scene, show] of Object.entries(SCENES)) {
  for (const lang of ["en", "es"]) {
    test(`${scene} in ${lang} meets WCAG 2.2 AA, light and dark, wide and narrow`, async ({
      app,
      page,
    }) => {
      await show(app, lang);
      await page.evaluate(axe.source);
      for (const [colorScheme, width] of [
        ["light", 1280],
        ["dark", 1280],
        ["light", 320],
        ["dark", 320],
      ]) {
        await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
        await page.setViewportSize({ width, height: 800 });
        const { violations } = await page.evaluate(
          (runOnly) => window.axe.run({ runOnly, resultTypes: ["violations"] }),
          WCAG_22_AA,
        );
        expect(
          violations.flatMap(({ id, nodes }) =>
            nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
          ),
        ).toEqual([]);
        expect(await overflow(page)).toBeLessThanOrEqual(0);
      }
    });
  }
}

test.describe("at 200% zoom, in forced colours", () => {
  // Zooming a window of 1280 × 800 does exactly this.
  test.use({ viewport: { width: 640, height: 400 }, deviceScaleFactor: 2, forcedColors: "active" });

  test("every page fits, and crosses and winning moves are still drawn", async ({ app, page }) => {
    for (const show of Object.values(SCENES)) {
      await show(app, "es");
      expect(await overflow(page)).toBeLessThanOrEqual(0);
    }
    await app.open("#/play?n=14&nim=1");
    await app.play(4);
    const style = (part, pseudo) =>
      part.evaluate(
        (part, pseudo) => JSON.parse(JSON.stringify(getComputedStyle(part, pseudo))),
        pseudo,
      );
    const paper = (await style(app.square(1))).backgroundColor;
    const cross = await style(app.square(4).locator("b"), "::after");
    const winning = await style(app.square(9).locator("b"));
    expect([cross.textDecorationLine, winning.color]).toEqual(["line-through", paper]);
    const losing = await style(app.square(8).locator("b"));
    expect([losing.backgroundColor, losing.outlineStyle]).toEqual([
      expect.stringMatching(/, 0\)$/),
      "none",
    ]);
    for (const ink of [cross.textDecorationColor, winning.backgroundColor, losing.color])
      expect([paper, "rgba(0, 0, 0, 0)"]).not.toContain(ink);
  });
});
