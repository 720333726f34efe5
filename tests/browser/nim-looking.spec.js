// What the Nim page gives to look with: the beat, other games, the published figures and the plot.
import { readFile } from "node:fs/promises";

import { expect, test } from "./support/fixtures.js";
import { grundy } from "./support/model.js";
import { inked } from "./support/nim.js";

test("the beat of the boards in view is found, and folded at any period", async ({ app, page }) => {
  await app.open("#/nim");
  const [beat, fold] = [app.id("beat"), app.id("fold-plot")];
  await expect(beat).toHaveAttribute("data-period", /^5\.393/);
  await expect(beat).toHaveText(/every 5\.393\d squares/);
  await expect.poll(() => inked(fold)).toBeGreaterThan(3000);
  const whole = await beat.getAttribute("data-period");
  await app.id("zoom-in").click();
  await expect(beat).toHaveAttribute("data-period", new RegExp(`^(?!${whole}$)5\\.39`));

  const picture = () => fold.evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await app.enter("fold-input", "1,5");
  await expect(app.alerts).toHaveText(/“1,5” is not a period/);
  await app.enter("fold-input", "7,25");
  await expect(app.alerts).toHaveCount(0);
  await expect.poll(app.keys).toMatchObject({ fold: "7.25" });
  await expect.poll(picture).not.toBe(before);
  await app.id("fold-fine").press("ArrowRight");
  await expect(app.id("fold-input")).toHaveValue(/^7\.250\d+$/);
  await app.id("fold-slider").press("Home");
  await expect(app.id("fold-input")).toHaveValue(/^2(\.0\d+)?$/);
  await app.id("fold-reset").click();
  await expect(app.id("fold-input")).toHaveValue(/^5\.39/);
  await expect.poll(() => page.workers().length).toBe(0);
});

test.describe("a spectrum worker that is missing", () => {
  test.use({ expectedErrors: /Failed to load/ });

  test("gives a message and a retry, for the beat and for another game", async ({
    app,
    context,
  }) => {
    for (const [link, retry] of [
      ["#/nim?upto=5000", "beat-retry"],
      ["#/nim?game=0.6&upto=5000", "beat-retry"],
    ]) {
      await context.route("**/spectrum_loader.js", (route) => route.abort());
      await app.open(link);
      await expect(app.alerts.first()).toHaveText(/could not be loaded/);
      await context.unroute("**/spectrum_loader.js");
      await app.id(retry).click();
      await expect(app.id("beat")).toHaveAttribute("data-period");
      await expect(app.alerts).toHaveCount(0);
    }
  });
});

test("other octal games show their periods, which ticks the published figures", async ({
  app,
  page,
}) => {
  const ticked = () => app.values(page.locator("[data-reproduced=true]"), "data-figure");
  await app.open("#/nim?upto=5000");
  await app.reaches(5000);
  expect(await ticked()).toEqual(["first-values"]);
  await page.getByRole("button", { name: "Kayles", exact: true }).click();
  await expect(app.id("nim-period")).toHaveText(/from heap 71 on.*period 12/);
  await expect(app.id("nim-bands")).toBeVisible();
  await expect(app.id("fold-input")).toHaveValue("12");
  expect(await app.download(app.id("download-values"))).toMatch(/^1 1\n2 2\n3 3\n4 1\n5 4\n/);
  await page.getByRole("button", { name: "Dawson’s Kayles" }).click();
  await expect(app.id("nim-period")).toHaveText(/from heap 53 on.*period 34/);

  await app.enter("octal-input", "0.78");
  await expect(app.alerts).toHaveText(/“8” is not an octal digit/);
  await app.enter("octal-input", ".007");
  await expect(app.alerts).toHaveCount(0);
  await app.enter("nim-input", "33554433");
  await expect(app.alerts).toHaveText(/to 33,554,432/);
  await app.enter("nim-input", "16386");
  await app.enter("lookup-input", "16386");
  await expect(app.id("lookup-result")).toHaveText(/Heap 16,386 has the value 158/);
  await page.getByRole("button", { name: "Treblecross" }).click();
  await app.reaches(5000);

  await app.open("#/nim?game=9");
  await expect(app.alerts).toHaveText(/bad value for “game”/);
  expect(await ticked()).toEqual(["first-values", "kayles", "dawsons-kayles"]);
});

test("a board that is looked up is marked among its neighbours, by board or by heap", async ({
  app,
  page,
}) => {
  await app.open("#/nim?upto=2000&from=0&to=100");
  await app.enter("lookup-input", "1046");
  await expect(app.id("nim-mark")).toBeVisible();
  expect(await app.values(app.id("neighbour"), "data-value")).toEqual(
    [1044, 1045, 1046, 1047, 1048].map((board) => String(grundy(board))),
  );
  await app.id("neighbour").last().click();
  await app.id("heaps-toggle").click();
  await app.id("nim-cores").selectOption("1");
  await expect
    .poll(app.keys)
    .toEqual({ upto: "2000", from: "996", to: "1096", at: "1048", by: "heaps", cores: "1" });

  await page.reload();
  await expect(app.id("lookup-result")).toContainText(`Heap 1,050 has the value ${grundy(1048)}.`);
  await expect(app.id("nim-plot")).toHaveAttribute("data-from", "996");
  await expect(app.id("losing-board").first()).toHaveText("8");
  await expect(app.id("losing-board").first()).toHaveAttribute("data-board", "6");
  await app.enter("lookup-input", "2504");
  await expect(app.alerts).toHaveText(/Heap 2,504 is not computed yet/);
  await app.id("lookup-compute").click();
  await expect(app.id("lookup-result")).toHaveText(/value 0\. The second player wins/);
  await expect(app.alerts).toHaveCount(0);
});

test("the plot saves as a picture", async ({ app, page }) => {
  await app.open("#/nim");
  await app.reaches(10_000);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    app.id("save-plot").click(),
  ]);
  const file = await readFile(await download.path());
  expect(download.suggestedFilename()).toBe("treblecross-nim-1-10000.png");
  expect([file.toString("latin1", 1, 4), file.readUInt32BE(16), file.readUInt32BE(20)]).toEqual([
    "PNG",
    2000,
    1200,
  ]);
  // An empty plane of that size takes a third of this.
  expect(file.length).toBeGreaterThan(200_000);
});

for (const width of [320, 390]) {
  test.describe(`on a phone of ${width} pixels`, () => {
    test.use({ viewport: { width, height: 700 }, deviceScaleFactor: 3 });

    test("the plot is sharp and in sight, with whole numbers on both axes at every zoom", async ({
      app,
      page,
    }) => {
      await app.open("#/nim?upto=2^17");
      await app.reaches(2 ** 17);
      const plot = app.id("nim-plot");
      await expect(plot).toBeInViewport({ ratio: 1 });
      await expect
        .poll(() => plot.evaluate((canvas) => canvas.width / canvas.clientWidth))
        .toBeCloseTo(3, 1);
      const boxes = (axis) =>
        page
          .locator(`.hero .${axis} span`)
          .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      for (let zooms = 0; zooms < 13; zooms++) {
        const [across, up] = [await boxes("across"), await boxes("up")];
        expect(Math.min(across.length, up.length)).toBeGreaterThanOrEqual(2);
        const edges = [0, ...across.flatMap(({ left, right }) => [left, right]), width];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
        expect(Math.min(...up.map(({ left }) => left))).toBeGreaterThanOrEqual(0);
        await app.id("zoom-in").click();
      }
    });
  });
}

test("a period with two readings names both, and the peak's label is one to fold at", async ({
  app,
}) => {
  await app.open("#/nim");
  await expect(app.id("beat-peak")).toHaveText(/^5\.393\d$/);
  await app.enter("fold-input", "10,000");
  await expect.poll(app.keys).toMatchObject({ fold: "10000" });
  await expect(app.id("fold-readings")).toHaveText(/taken as 10000, but could also mean 10\./);
  await app.id("fold-other").click();
  await expect.poll(app.keys).toMatchObject({ fold: "10" });
  await expect(app.id("fold-readings")).toBeEmpty();
  await expect(app.id("nim-last-rare")).toHaveText(/still coming/);
});

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 390, height: 600 }, hasTouch: true });

  test("an upright pinch zooms, and the readout and the view follow a look-up", async ({
    app,
    page,
    context,
  }) => {
    await app.open("#/nim?upto=2000");
    await app.reaches(2000);
    const [plot, touch] = [app.id("nim-plot"), await context.newCDPSession(page)];
    const { x, y } = await plot.boundingBox();
    for (const [i, apart] of [40, 80, 120, 160].entries()) {
      await touch.send("Input.dispatchTouchEvent", {
        type: i === 0 ? "touchStart" : "touchMove",
        touchPoints: [0, 1].map((id) => ({ id, x: x + 150, y: y + 20 + id * apart })),
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(async () => Number((await app.keys()).from)).toBeGreaterThan(600);

    await app.enter("lookup-input", "1046");
    await expect(app.id("nim-readout")).toHaveText("Board 1,046 has the value 0.");
    await app.id("lookup-zoom").click();
    await expect(plot).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name: "Kayles", exact: true }).click();
    await expect(app.id("nim-readout")).toHaveText(/one period of 12/);
  });
});
