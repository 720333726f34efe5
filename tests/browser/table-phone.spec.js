// The Table page on a narrow touch screen.
import { expect, test } from "./support/fixtures.js";
import { games } from "./support/model.js";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

/** Runs in the page: the table's visible numbers, and those of them that are not wholly in view. */
async function lookAtTheTable() {
  for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  const grid = document.querySelector(".grid");
  const from = grid.querySelector("th").getBoundingClientRect().right;
  const to = grid.getBoundingClientRect().right;
  const seen = [...grid.querySelectorAll(".number, td small")].flatMap((number) => {
    const text = document.createRange();
    text.selectNodeContents(number);
    const { left, right } = text.getBoundingClientRect();
    const shows = getComputedStyle(number).opacity !== "0" && right > from && left < to;
    return shows ? [{ number, isCut: left < from - 0.5 || right > to + 0.5 }] : [];
  });
  return {
    columns: seen.flatMap(({ number }) => number.closest("[data-row=games]")?.dataset.n ?? []),
    cut: seen.filter(({ isCut }) => isCut).map(({ number }) => number.textContent),
  };
}

test("the answer stands whole under the field, and the table goes to its column", async ({
  app,
  page,
}) => {
  await app.open("#/table");
  await expect(page.getByText("Spanish for a contraption")).toBeInViewport();
  const row = (name) => app.id("trasto-result").locator(`[data-answer=${name}]`);
  for (const [typed, n] of [
    ["10¹⁸", 10n ** 18n],
    ["150", 150],
    ["7", 7],
    ["1000", 1000],
    ["150", 150],
  ]) {
    await app.enter("trasto-input", typed);
    await expect(app.id("trasto-result")).toHaveAttribute("data-column", String(n));
    if (n <= 1000)
      await expect(row("games").locator(".number")).toHaveText(games(n).toLocaleString("en"));
    await expect(row("games").locator(".number")).toBeInViewport({ ratio: 1 });
    await expect(app.id("trasto-cancel")).toBeHidden();
    expect((await page.evaluate(lookAtTheTable)).columns).toContain(String(n));
  }
  for (const name of ["shortest", "longest", "orders", "nim"])
    await expect(row(name).locator(".number")).toContainText(/\d/);
  await expect(row("nim")).toContainText("The first player wins.");
});

for (const [width, lang] of [
  [320, "es"],
  [768, "en"],
]) {
  test(`at ${width} px no scroll position shows part of a number, and every column can be seen`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height: 740 });
    await app.open(`#/table?start=95&n=1e18&n=150&n=480&n=1000&n=20000&column=95&lang=${lang}`);
    await expect(app.id("trasto-cancel")).toBeHidden();
    const all = await app.values(page.locator("[data-row=games]"), "data-n");
    for (const side of ["right", "left"]) {
      const seen = new Set();
      for (;;) {
        for (const n of (await page.evaluate(lookAtTheTable)).columns) seen.add(n);
        if (await app.id(`columns-${side}`).isDisabled()) break;
        await app.id(`columns-${side}`).click();
      }
      expect([...seen].sort()).toEqual(all.toSorted());
    }

    // As under a finger, which snapping does not hold.
    const grid = page.locator(".grid");
    const end = await grid.evaluate(
      (grid) => ((grid.style.scrollSnapType = "none"), grid.scrollWidth),
    );
    for (let left = 0; left < end; left += 137) {
      await grid.evaluate((grid, left) => (grid.scrollLeft = left), left);
      expect((await page.evaluate(lookAtTheTable)).cut).toEqual([]);
    }
  });
}

test("the table keeps its place when the phone turns, and over a look at another page", async ({
  app,
  page,
}) => {
  const columns = async () => (await page.evaluate(lookAtTheTable)).columns;
  await app.open("#/table?n=1e18&n=150");
  for (const width of [740, 320]) {
    await page.setViewportSize({ width, height: 400 });
    await expect.poll(columns).toContain("150");
  }
  await app.id("columns-left").click();
  const left = await columns();
  await page.locator("[data-nav=learn]").click();
  await page.locator("[data-nav=table]").click();
  await expect.poll(columns).toEqual(left);
  expect(left).not.toContain("150");
});

test("a double tap or click on × removes one column", async ({ app, page, context }) => {
  const remover = (n) => page.getByRole("button", { name: `Remove column ${n}` });
  await app.open("#/table?n=21&n=22&n=23&n=24&n=25");
  await remover(24).dblclick();
  await expect(page).toHaveURL(/\?n=21&n=22&n=23&n=25$/);

  // A finger's taps are not counted. The guard's time stands still here, whatever the load.
  await remover(23).click({ trial: true });
  const input = await context.newCDPSession(page);
  await input.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const { x, y } = await remover(23).boundingBox();
  const tap = async () => {
    await page.mouse.click(x + 14, y + 14);
    await page.evaluate(lookAtTheTable);
  };
  await tap();
  await tap();
  await expect(page).toHaveURL(/\?n=21&n=22&n=25$/);
  await input.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await expect(page.locator(".shield")).toBeHidden();
  await tap();
  await expect(page).toHaveURL(/\?n=21&n=22$/);
});

test("the small boards have legible numbers, and a small chart has slim bars", async ({
  app,
  page,
}) => {
  await app.open("#/table?n=13&column=7");
  const size = await app
    .square(1, app.id("longest-board"))
    .evaluate((square) => parseFloat(getComputedStyle(square.querySelector("i")).fontSize));
  expect(size).toBeGreaterThanOrEqual(12);
  const [chart, bars] = [".length-chart svg", ".length-chart path >> nth=0"].map((it) =>
    page.locator(it).boundingBox(),
  );
  expect((await bars).width).toBeLessThan((await chart).width / 3);
});

test("a blank, half-seen column has no live ×", async ({ app, page }) => {
  await app.open("#/table?start=20&n=1&n=2&n=3&n=4&n=5&column=1");
  const remover = page.getByRole("button", { name: "Remove column 2", exact: true });
  await page.locator(".grid").evaluate((grid) => {
    grid.scrollIntoView();
    const [corner, , second] = [...grid.querySelectorAll("th")];
    grid.style.scrollSnapType = "none";
    grid.scrollLeft = second.offsetLeft - corner.offsetWidth + 20;
  });
  await expect(remover).toHaveCSS("opacity", "0");
  const { x, y, width, height } = await remover.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  expect((await page.evaluate(lookAtTheTable)).columns).not.toContain("2");
  await expect(app.cell(2, "games")).toHaveCount(1);
});
