// Each failure is caused, and has to end in a message and a way on.
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { expect, test } from "./support/fixtures.js";
import { releaseIn } from "./support/releases.js";
import { DIST } from "./support/server.js";

const withPrelude = (prelude) => async (route) => {
  const response = await route.fetch();
  await route.fulfill({ response, body: `${prelude}\n${await response.text()}` });
};

/** Runs inside the worker: takes all the memory that its module can have, before the first request. */
function exhaustMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...source) => {
    const result = await instantiate(...source);
    const { memory } = result.instance.exports;
    addEventListener("message", () => memory.grow(65536 - memory.buffer.byteLength / 65536), {
      once: true,
    });
    return result;
  };
}

/** Runs in the page or the worker: refuses every module, as a browser without SIMD refuses ours. */
function refuseModules() {
  WebAssembly.instantiate = WebAssembly.instantiateStreaming = async () => {
    throw new WebAssembly.CompileError("invalid value type 's128'");
  };
}

const sendErrorPage = (route) => route.fulfill({ contentType: "text/html", body: "<h1>Oops</h1>" });

const WORKER_FAULTS = {
  "has no script": ["**/worker_loader.js", (route) => route.abort(), /could not be loaded/],
  "has no module": [
    "**/worker_bg.wasm",
    (route) => route.fulfill({ status: 404 }),
    /could not be loaded/,
  ],
  "gets an error page for its module": ["**/worker_bg.wasm", sendErrorPage, /could not be loaded/],
  "the browser cannot run": [
    "**/worker_loader.js",
    withPrelude(`(${refuseModules})();`),
    /^(?!.*connection).*browser/,
  ],
  crashes: [
    "**/worker_loader.js",
    withPrelude(
      "addEventListener('message', () => dispatchEvent(new MessageEvent('message', { data: [99] })), { once: true });",
    ),
    /stopped unexpectedly/,
  ],
  "runs out of memory": [
    "**/worker_loader.js",
    withPrelude(`(${exhaustMemory})();`),
    /lack of memory/,
  ],
  "dies without a word": [
    "**/worker_loader.js",
    withPrelude(
      "addEventListener('message', (event) => { event.stopImmediatePropagation(); close(); });",
    ),
    /stopped answering/,
  ],
};

test.describe("a worker that", () => {
  test.use({ expectedErrors: /Failed to load|panicked|unreachable|importScripts/ });

  for (const [fault, [file, breakIt, message]] of Object.entries(WORKER_FAULTS)) {
    for (const [link, result] of [
      ["#/table?n=1e6", '[data-n="1000000"][data-row=games][data-exact]'],
      ["#/nim?upto=50000", "[data-testid=nim-progress][data-state=done]"],
    ]) {
      test(`${fault} gives a message and a retry at ${link}`, async ({ app, page, context }) => {
        await context.route(file, breakIt);
        await page.clock.install();
        await app.open(link);
        await expect(async () => {
          if (fault.startsWith("dies")) await page.clock.runFor(2000);
          await expect(app.alerts).toHaveText(message, { timeout: 200 });
        }).toPass({ intervals: [100], timeout: 30_000 });
        await context.unroute(file);
        await app.id("retry").click();
        await expect(page.locator(result)).toBeVisible();
        await expect(app.alerts).toHaveCount(0);
      });
    }
  }
});

test.describe("a worker's download", () => {
  const PIECES = 8;

  /** Opens the table, and returns a function that lets the next piece of the module through. */
  async function openOnADrip({ app, page, site }) {
    const asked = new Promise((resolve) => {
      site.intercept = (path, response) =>
        path.endsWith("worker_bg.wasm") && (resolve({ path, response }), true);
    });
    await page.clock.install();
    await page.addInitScript(() => {
      window.heard = 0;
      window.Worker = class extends Worker {
        constructor(script) {
          super(script);
          this.addEventListener("message", () => window.heard++);
        }
      };
    });
    await app.open("#/table?n=1000");
    const { path, response } = await asked;
    const module = await readFile(join(DIST, ...path.split("/").slice(-2)));
    const size = Math.ceil(module.length / PIECES);
    response.writeHead(200, {
      "Content-Type": "application/wasm",
      "Content-Length": module.length,
    });
    let sent = 0;
    return async () => {
      const heard = () => page.evaluate(() => window.heard);
      const before = await heard();
      response.write(module.subarray(sent, (sent += size)));
      await expect.poll(heard).toBeGreaterThan(before);
    };
  }

  test("that is slow but steady is waited for", async ({ app, page, site }) => {
    const drip = await openOnADrip({ app, page, site });
    for (let piece = 1; piece < PIECES; piece++) {
      await drip();
      await page.clock.runFor(10_000);
    }
    await drip();
    await expect(app.cell(1000, "games")).toHaveAttribute("data-exact");
    await expect(app.alerts).toHaveCount(0);
  });

  test("that stalls is given up", async ({ app, page, site }) => {
    const drip = await openOnADrip({ app, page, site });
    await drip();
    await expect(async () => {
      await page.clock.runFor(10_000);
      await expect(app.alerts).toHaveText(/could not be loaded/, { timeout: 200 });
    }).toPass();
  });
});

test.describe("the app", () => {
  test.use({ expectedErrors: /Failed to load|panicked|unreachable/ });

  test("gives the link to the game after a panic", async ({ app, page }) => {
    await app.open("#/play?n=20");
    await app.play(4, 9);
    await page.evaluate(() => {
      Document.prototype.createElement = () => {
        throw new Error("no more elements");
      };
    });
    await app.id("nim-toggle").click();
    await expect(app.alerts).toHaveText(/fault of its own/);
    await app.alerts.getByRole("link").first().click();
    await expect(app.square(9)).toBeVisible();
    await expect.poll(app.crosses).toEqual([4, 9]);
  });

  test("shows something while it loads, and says so if it cannot", async ({ app, page }) => {
    const requested = new Promise((resolve) => page.route("**/app_bg.wasm", resolve, { times: 1 }));
    await page.goto(app.url);
    await expect(page.getByText("whoever makes three crosses")).toBeVisible();
    await (await requested).abort();
    await app.alerts.getByRole("link", { name: "try again" }).click();
    await expect(app.square(14)).toBeVisible();
  });

  test("says so if its loader is lost, and keeps the link", async ({ app, page }) => {
    await page.route("**/loader.js", (route) => route.abort(), { times: 1 });
    await page.goto(`${app.url}#/play?n=9&moves=5`);
    await app.alerts.getByRole("link", { name: "try again" }).click();
    await expect(app.square(9)).toBeVisible();
    await expect.poll(app.crosses).toEqual([5]);
  });

  test("offers to start again if its download stalls", async ({ app, page, site }) => {
    await page.clock.install();
    site.intercept = (path) => path.endsWith("app_bg.wasm");
    await page.goto(app.url);
    await page.clock.runFor(15_000);
    site.intercept = () => false;
    await page.getByRole("link", { name: "start again" }).click();
    await expect(app.square(14)).toBeVisible();
  });

  test("gets past half a module that the browser has cached", async ({ app, page, site }) => {
    const module = await readFile(join(DIST, await releaseIn(DIST), "app_bg.wasm"));
    const headers = { "Content-Type": "application/wasm", "Cache-Control": "max-age=600" };
    site.intercept = (path, response) =>
      path.endsWith("app_bg.wasm") &&
      response.writeHead(200, headers).end(module.subarray(0, 9999));
    await page.goto(app.url);
    await expect(app.alerts).toHaveText(/could not be loaded/);
    site.intercept = () => false;
    await app.alerts.getByRole("link", { name: "try again" }).click();
    await expect(app.square(14)).toBeVisible();
  });
});

test("a browser that cannot run the app is named as the cause", async ({ app, page }) => {
  await page.addInitScript(refuseModules);
  await page.goto(app.url);
  await expect(app.alerts).toHaveText(/browser is too old/);
});

test("an error page in place of the app is not blamed on the browser", async ({ app, page }) => {
  await page.route("**/app_bg.wasm", sendErrorPage);
  await page.goto(app.url);
  await expect(app.alerts).toHaveText(/could not be loaded/);
});

test("a browser without WebAssembly is told so", async ({ app, page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(app.url);
  await expect(app.alerts).toHaveText(/needs WebAssembly/);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a browser is told so", async ({ app, page }) => {
    await page.goto(app.url);
    expect(await page.locator("body").innerText()).toMatch(/needs JavaScript/);
  });
});
