import { execFileSync } from "node:child_process";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";

import { launchOptions } from "./support/chromium.js";
import { App, expect, test } from "./support/fixtures.js";
import { doTheThreeJobs } from "./support/jobs.js";
import { releaseIn } from "./support/releases.js";
import { DIST, ROOT, serve } from "./support/server.js";

test("no file has a name that Jekyll, on GitHub Pages, would drop", async () => {
  const files = await readdir(DIST, { recursive: true });
  expect(files).toContain("index.html");
  expect(files.filter((file) => /(^|\/)[_.#~]/.test(file))).toEqual([]);
});

test("the page is filled in, and its scripts are minified", async () => {
  for (const name of ["index.html", "sw.js"])
    expect(await readFile(join(DIST, name), "utf8")).not.toMatch(/@[A-Z_]+@|data-trunk/);
  const release = join(DIST, await releaseIn(DIST));
  for (const name of ["app.js", "loader.js", "worker.js", "style.css"])
    expect(await readFile(join(release, name), "utf8"), name).not.toMatch(/\n {2}/);
});

test("the module is asked for before any script has run, and only once", async ({
  app,
  page,
  site,
}) => {
  const modules = () => site.timesLoaded("app_bg.wasm");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.js", (route) => held.then(() => route.continue()));
  await page.goto(app.url, { waitUntil: "commit" });
  await expect.poll(modules).toBe(1);
  release();
  await app.play(7);
  expect(modules()).toBe(1);
});

test("each heavy library is in its own worker, and in no other module", async () => {
  const release = join(DIST, await releaseIn(DIST));
  for (const name of ["app", "worker", "sheet", "spectrum"]) {
    const files = (await readdir(release)).filter(
      (file) => file === `${name}_bg.wasm` || (name === "app" && /^(split|chunk)_/.test(file)),
    );
    // Panic messages name the source files of what was linked.
    const module = (
      await Promise.all(files.map((file) => readFile(join(release, file), "latin1")))
    ).join();
    const linked = ["reactive_graph", "rust_xlsxwriter", "rustfft"].filter((crate) =>
      module.includes(crate),
    );
    const own = { app: ["reactive_graph"], sheet: ["rust_xlsxwriter"], spectrum: ["rustfft"] };
    expect(linked, name).toEqual(own[name] ?? []);
  }
});

test.describe("a host that", () => {
  // The browser looks ahead for files before the page has put its address right.
  test.use({ expectedErrors: /404/ });

  const HOSTS = {
    "serves a folder without adding the slash": { at: (url) => url.slice(0, -1) },
    "takes the slash away": {
      at: (url) => url,
      intercept: (path, response) =>
        path.endsWith("/") &&
        response.writeHead(308, { Location: `${path.slice(0, -1)}?from=mail` }).end(),
    },
    "names the page": { at: (url) => `${url}index.html` },
  };
  for (const [habit, { at, intercept }] of Object.entries(HOSTS)) {
    test(`${habit} gives the app, with its link and its worker`, async ({ app, page, site }) => {
      if (intercept) site.intercept = intercept;
      await page.goto(`${at(site.url)}?from=mail#/table?n=1000`);
      await expect(app.cell(1000, "games")).toHaveAttribute("data-exact");
      expect(await page.evaluate(() => document.styleSheets[0].cssRules.length)).toBeGreaterThan(0);
      await page.reload();
      await page.locator("[data-nav=play]").click();
      await app.play(7);
      expect(new URL(page.url()).search).toBe("?from=mail");
    });
  }
});

test("a host that does not know WebAssembly's type gives the app", async ({ app, page }) => {
  await page.context().route("**/*.wasm", async (route) => {
    await route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
  });
  await app.open("#/table?n=1000");
  await expect(app.cell(1000, "games")).toHaveAttribute("data-exact");
});

test("the archive, unpacked elsewhere, does the three jobs", async ({
  app,
  page,
  site,
  folder,
}) => {
  execFileSync("tar", ["-xzf", join(ROOT, "treblecross.tar.gz"), "-C", folder]);
  site.folder = folder;
  await doTheThreeJobs(page, app.url);
});

test("without HTTPS the three jobs work, and copying falls back on selected text", async ({
  playwright,
  site,
}) => {
  const args = [
    ...launchOptions.args,
    "--host-resolver-rules=MAP plain.test 127.0.0.1",
    "--no-proxy-server",
  ];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const app = new App(
    await browser.newPage({ serviceWorkers: "allow" }),
    site.url.replace("127.0.0.1", "plain.test"),
  );
  await doTheThreeJobs(app.page, app.url);
  expect(await app.page.evaluate(() => isSecureContext)).toBe(false);
  await app.follow("#/play?n=5&moves=2");
  await app.id("copy-position").click();
  await expect(app.id("copy-by-hand")).toBeFocused();
  expect(await app.page.evaluate(() => String(getSelection()))).toBe(".X...");
  await browser.close();
});

test("a widget runs on another origin's page, with storage blocked", async ({ app, page }) => {
  const host = await serve();
  const frames = ["play?n=9&embed=1", "table?n=1000&embed=1"].map(
    (link) => `<iframe src="${app.url}#/${link}" width="600" height="400"></iframe>`,
  );
  host.intercept = (path, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(frames.join(""));
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  try {
    await page.goto(host.url);
    const [play, table] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
    await play.locator('[data-square="5"]').click();
    await expect(play.locator('[data-square="5"]')).toHaveAttribute("data-state", "cross");
    await expect(table.locator('[data-n="1000"][data-row=games][data-exact]')).toBeAttached();
  } finally {
    host.close();
  }
});

test.describe("the policy", () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test("refuses an inline script", async ({ app, page }) => {
    await app.open();
    await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(
      /Content Security Policy/,
    );
  });
});
