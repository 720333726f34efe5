// The pieces of a release: how much comes first, and what happens when the rest does not.
import { App, expect, test } from "./support/fixtures.js";
import { firstDownload, firstMove } from "./support/download.js";
import { deployNext, releasesUsedBy } from "./support/releases.js";
import { DIST } from "./support/server.js";

const BUDGETS = { "": 232_500, "#/puzzle": 289_500, "#/table": 336_500 };
const PAGES = ["puzzle", "missions", "learn", "table", "nim", "judge"];

const isPiece = (path) => /(split|chunk)_\w+\.wasm$/.test(path);
const showsPage = async (app, name) => {
  await expect(app.page.locator(`main[data-page=${name}]`)).toBeVisible();
  await expect(app.id("coming")).toHaveCount(0);
  await expect(app.alerts).toHaveCount(0);
};

/** Keeps back the files that match, until the function that it returns is called. */
async function holdBack(page, pattern) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => held.then(() => route.continue()));
  return release;
}

for (const [link, budget] of Object.entries(BUDGETS)) {
  test(`all that “${link}” loads before the first move is within the budget`, async ({
    app,
    page,
  }) => {
    // Nothing is fetched ahead while the clock stands still.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt("2026-12-26");
    const files = firstDownload(page, app.url);
    await app.open(link);
    await page.locator(firstMove(link).control).first().click();
    await page.locator(firstMove(link).answer).first().waitFor();
    const { brotli, gzip, names } = await files.weigh(DIST);
    console.log(
      `${link}: ${brotli} bytes with brotli, ${gzip} with gzip, in ${names.length} files`,
    );
    expect(names.join()).toContain("app_bg.wasm");
    expect(names.some(isPiece)).toBe(link !== "");
    expect(brotli).toBeLessThanOrEqual(budget);
  });
}

test("a linked page's pieces come beside the main module, and only once", async ({
  app,
  page,
  site,
}) => {
  const release = await holdBack(page, "**/app.js");
  await page.goto(`${app.url}#/Table?n=13`, { waitUntil: "commit" });
  await expect.poll(() => site.timesLoaded("split_table.wasm")).toBe(1);
  release();
  await expect(app.cell(13, "games")).toHaveAttribute("data-value", "41");
  const pieces = site.requests.filter(isPiece);
  expect(pieces).toEqual([...new Set(pieces)]);
});

test("the other pages are fetched ahead, but not for a widget", async ({
  app,
  page,
  site,
  context,
}) => {
  await page.clock.install();
  await page.goto(`${app.url}#/play?n=9&embed=1.`);
  await app.play(5);
  await page.clock.runFor(60_000);
  await app.play(1);
  expect(site.requests.filter(isPiece)).toEqual([]);

  await app.open();
  await expect.poll(() => site.timesLoaded("split_nim.wasm")).toBe(1);
  await context.route("**/{split,chunk}_*.wasm", (route) => route.abort());
  for (const name of PAGES.filter((name) => name !== "nim")) {
    await app.follow(`#/${name}`);
    await showsPage(app, name);
  }
});

test("a page that is left while Dr. No thinks does nothing more", async ({ app, page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt("2026-12-26");
  await app.open("#/play?n=20&vs=easy");
  await app.play(4);
  await app.menu("table");
  await page.clock.runFor(5_000);
  await app.menu("play");
  expect(await app.crosses()).toEqual([4]);
  await page.clock.runFor(5_000);
  await expect.poll(app.crosses).toHaveLength(2);
});

test("a slow page shows that it is coming, and quick changes end on the last", async ({
  app,
  page,
}) => {
  const release = await holdBack(page, "**/split_table.wasm");
  await app.open("#/play?n=20&moves=4");
  await app.follow("#/table?n=7");
  await expect(app.id("coming")).toBeVisible();
  await app.follow("#/table?n=13");
  await app.follow("#/judge");
  await showsPage(app, "judge");
  const arrived = page.waitForResponse("**/split_table.wasm");
  release();
  await (await arrived).finished();
  await app.id("position-input").fill("...");
  await showsPage(app, "judge");
  await page.goBack();
  await expect(app.cell(13, "games")).toHaveAttribute("data-value", "41");
  expect(await app.keys()).toMatchObject({ n: "13" });
});

test("a piece that stalls offers a retry, which asks for it anew", async ({ app, page, site }) => {
  await page.clock.install();
  site.intercept = (path) => path.endsWith("split_table.wasm");
  await app.open("#/table?n=13");
  await expect(app.id("coming")).toBeVisible();
  await page.clock.runFor(10_000);
  await expect(app.alerts).toHaveText(/taking long/);
  site.intercept = () => false;
  await app.id("retry-load").click();
  await expect(app.cell(13, "games")).toHaveAttribute("data-value", "41");
  await showsPage(app, "table");
});

test.describe("a page that", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)|WebAssembly/ });

  const FAULTS = {
    "does not arrive": (route) => route.abort(),
    "gets an error page": (route) => route.fulfill({ contentType: "text/html", body: "Oops" }),
  };
  for (const [fault, breakIt] of Object.entries(FAULTS)) {
    test(`${fault} says so and offers a retry, and the game goes on`, async ({ app, page }) => {
      await page.route("**/{split,chunk}_*.wasm", breakIt);
      await app.open("#/table?n=13");
      await expect(app.alerts).toHaveText(/could not be loaded/);
      await app.follow("#/play?n=20");
      await app.play(4, 9);
      await expect.poll(app.crosses).toEqual([4, 9]);
      await page.goBack();
      await app.id("retry-load").click();
      await expect(app.alerts).toHaveText(/could not be loaded/);
      await page.unroute("**/{split,chunk}_*.wasm");
      await app.id("retry-load").click();
      await expect(app.cell(13, "games")).toHaveAttribute("data-value", "41");
      await showsPage(app, "table");
    });
  }

  test("lacks two parts has one error, and one retry brings both", async ({ app, page }) => {
    await page.route("**/{split,chunk}_*.wasm", (route) => route.abort());
    await app.open("#/play?n=14&moves=4&nim=1");
    await expect(app.id("retry-load").first()).toBeInViewport();
    await expect(app.id("coming")).toHaveCount(0);
    await expect(app.alerts).toHaveCount(1);
    await page.unroute("**/{split,chunk}_*.wasm");
    await app.id("retry-load").click();
    await expect(app.id("nim-equation")).toBeVisible();
    await showsPage(app, "play");
  });

  test("went with a deploy leads to the new release, and the game is kept", async ({
    app,
    page,
    site,
    folder,
  }) => {
    const release = await holdBack(page, "**/{split,chunk}_*.wasm");
    await app.open("#/play?n=20");
    await app.play(4, 9);
    const old = await deployNext(site, folder);
    release();
    await app.follow("#/table?n=13");
    await expect(app.alerts).toHaveText(/could not be loaded/);
    await expect(app.id("update")).toBeVisible();
    expect(await releasesUsedBy(page)).toEqual([old]);
    await Promise.all([page.waitForEvent("load"), app.id("update").click()]);
    await expect(app.cell(13, "games")).toHaveAttribute("data-value", "41");
    expect(await releasesUsedBy(page)).toEqual(["r-next"]);
    await app.menu("play");
    await expect.poll(app.crosses).toEqual([4, 9]);
  });
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("every page works offline", async ({ app, context, site }) => {
    await app.open();
    await expect(app.id("offline-ready")).toBeVisible();
    site.close();
    const later = new App(await context.newPage(), app.url);
    for (const name of PAGES) {
      await later.open(`#/${name}`);
      await showsPage(later, name);
    }
  });
});

test("memory does not grow with changes of page", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...source) => {
      const result = await instantiateStreaming(...source);
      window.memory ??= result.instance.exports.memory;
      return result;
    };
  });
  await app.open("#/play?n=14&moves=4&nim=1");
  const tour = (changes) =>
    page.evaluate(
      async ([pages, changes]) => {
        for (let change = 0; change < changes; change++) {
          const name = pages[change % pages.length];
          location.replace(`#/${name}`);
          while (!document.querySelector(`main[data-page=${name}]:not(:has(.coming))`))
            await new Promise(requestAnimationFrame);
        }
        return window.memory.buffer.byteLength;
      },
      [[...PAGES, "play"], changes],
    );
  const changes = Number(process.env.PAGE_CHANGES ?? 70);
  const before = await tour(21);
  const growth = (await tour(changes)) - before;
  console.log(`${growth} bytes in ${changes} changes of page`);
  // 2 MB in 1,000 changes.
  expect(growth).toBeLessThanOrEqual(2000 * changes);
});
