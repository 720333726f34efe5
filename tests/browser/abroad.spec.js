// The site where people meet it: in a chat, in a blog's frame, in an app's browser, at a new address.
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { App, expect, test as base } from "./support/fixtures.js";
import { installed } from "./support/releases.js";
import { DIST, serve } from "./support/server.js";

const HTML = { "Content-Type": "text/html" };

const test = base.extend({
  other: async ({}, use) => {
    const other = await serve();
    await use(other);
    other.close();
  },
});

const allowAnyOrigin = (path, response) =>
  void response.setHeader("Access-Control-Allow-Origin", "*");

async function embed(page, host, code) {
  host.intercept = (path, response) => response.writeHead(200, HTML).end(code);
  await page.goto(host.url);
  return page.locator("iframe").contentFrame();
}

test("a simple reader finds the preview, and its picture", async ({ site }) => {
  const [, head] = /<head>(.*)<\/head>/s.exec(await readFile(join(DIST, "index.html"), "utf8"));
  const tag = (name) => new RegExp(`<meta property="og:${name}" content="([^"]+)"`).exec(head)?.[1];
  expect(tag("title")).toMatch(/Treblecross/);
  expect(tag("description")).toMatch(/three crosses/);
  const address = process.env.TREBLECROSS_SITE;
  expect([tag("url"), tag("image")]).toEqual([undefined, `${address ?? ""}preview.png`]);
  const png = Buffer.from(await (await fetch(`${site.url}preview.png`)).arrayBuffer());
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});

test("a visitor's query string is in no link that they share", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("?fbclid=abc#/play?n=9&moves=5");
  await app.id("copy-link").click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain(`${app.url}#/play?n=9`);
  await app.follow("#/table?n=13");
  await app.id("embed").click();
  expect(await app.id("embed-code").inputValue()).toContain(`src="${app.url}#/table`);
});

test("a link's theme overrides the system's, also on the next page", async ({ app, page }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const papers = {};
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await app.open();
    papers[colorScheme] = await paper();
  }
  expect(papers.light).not.toBe(papers.dark);
  for (const [colorScheme, theme] of [
    ["light", "dark"],
    ["dark", "light"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await app.open(`#/play?theme=${theme}`);
    await app.menu("table");
    expect(await paper()).toBe(papers[theme]);
    expect(await app.keys()).toMatchObject({ theme });
  }
  await app.follow("#/play?theme=pink");
  await expect(app.alerts).toHaveText(/“theme”/);
});

test("the menu, with the day's puzzle, fits a small phone and large text", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const lang of ["en", "es"]) {
    await app.open(`#/judge?lang=${lang}`);
    const boxes = () =>
      page.locator("[data-nav]").evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));
    expect(new Set((await boxes()).map(({ top }) => top)).size).toBe(1);
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    expect((await boxes()).filter(({ right }) => right > 320)).toEqual([]);
    await expect(page.locator("[data-nav=puzzle]")).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator("footer")).toContainText(/Cross, Treble Cross.*Winning Ways/);
});

test.describe("a widget", () => {
  test("can copy from the frame that its code gives", async ({ app, page, context, other }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.open("#/table?n=1000");
    await app.id("embed").click();
    const code = await app.id("embed-code").inputValue();
    expect(code).toContain('allow="clipboard-write; web-share"');
    const frame = await embed(page, other, code);
    await frame.locator('[data-n="1000"][data-row=games][data-exact]').waitFor();
    const allowed = frame
      .locator("body")
      .evaluate(() => document.featurePolicy.allowsFeature("clipboard-write"));
    expect(await allowed).toBe(true);
  });

  test("in too low a frame shows that there is more, until its end", async ({
    app,
    page,
    other,
  }) => {
    const frame = await embed(
      page,
      other,
      `<iframe src="${app.url}#/table?n=13&embed=1" width="320" height="200"></iframe>`,
    );
    const isInSight = () =>
      frame.getByTestId("more-below").evaluate((sign) => {
        sign.style.pointerEvents = "auto";
        const { x, y, width, height } = sign.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === sign;
      });
    await expect.poll(isInSight).toBe(true);
    await frame.locator("body").evaluate(() => scrollTo(0, 1e4));
    await expect.poll(isInSight).toBe(false);
  });

  test.describe("in a sandbox", () => {
    test.use({ expectedErrors: /CORS|Failed to load/ });

    const sandboxed = (app, tokens) =>
      `<iframe sandbox="${tokens}" src="${app.url}#/table?n=13&embed=1" width="700" height="500"></iframe>`;
    const computes = async (frame) => {
      await frame.getByTestId("trasto-input").fill("1000");
      await frame.getByTestId("trasto-compute").click();
      await frame.locator('[data-n="1000"][data-row=games][data-exact]').waitFor();
      await frame.getByTestId("trasto-input").fill("1e5");
      await frame.getByTestId("trasto-input").press("Enter");
      await frame.locator('[data-n="100000"][data-exact][data-head="235218258510"]').waitFor();
    };

    test("computes without forms", async ({ app, page, other }) => {
      await computes(await embed(page, other, sandboxed(app, "allow-scripts allow-same-origin")));
    });

    test("computes without its origin, where the host allows any", async ({
      app,
      page,
      site,
      other,
    }) => {
      site.intercept = allowAnyOrigin;
      await computes(await embed(page, other, sandboxed(app, "allow-scripts")));
    });

    test("otherwise names the cause, and links to the site", async ({ app, page, other }) => {
      const alert = (await embed(page, other, sandboxed(app, "allow-scripts"))).getByRole("alert");
      await expect(alert).toContainText("allow-same-origin");
      await expect(alert.getByRole("link")).toHaveAttribute("href", `${app.url}#/table?n=13&`);
    });
  });
});

test.describe("in an app's own browser", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36" });

  test("a file can also be shared or copied", async ({ app, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => void (window.shared = await files[0].text());
    });
    await app.open("#/judge");
    await app.paste(".....\n......");
    const output = await app.download(app.id("download-output"));
    await expect(app.id("unsaved")).toBeInViewport({ ratio: 1 });
    await app.id("share-file").click();
    await expect.poll(() => page.evaluate(() => window.shared)).toBe(output);
    await app.id("copy-file").click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(output);
  });
});

test("shading is printed, also by the oldest Chrome", async ({ app, page }) => {
  await app.open();
  const sheet = await page.evaluate(async () => (await fetch(document.styleSheets[0].href)).text());
  const count = (pattern) => sheet.match(pattern)?.length;
  expect(count(/-webkit-print-color-adjust/g)).toBe(count(/(?<!-)print-color-adjust/g) ?? NaN);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow", expectedErrors: /behind a redirect|Failed to load/ });

  test("a deleted offline copy is made again", async ({ app, page, site }) => {
    await app.open();
    await installed(page);
    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((it) => caches.delete(it))),
    );
    await app.open();
    await expect(app.id("offline-ready")).toBeVisible();
    await expect(app.id("offline-not-ready")).toBeHidden();
    site.close();
    await app.open("#/table?n=1000");
    await expect(app.cell(1000, "games")).toHaveAttribute("data-exact");
  });

  const redirect = (status, from, to) => (path, response) =>
    response.writeHead(status, { Location: to + path.slice(new URL(from).pathname.length) }).end();

  for (const isReadable of [true, false]) {
    const host = isReadable ? "that lets other origins read it" : "that does not";
    test(`a move to a host ${host} takes people and their progress along`, async ({
      app,
      page,
      site,
      other,
      context,
    }) => {
      await app.open();
      await installed(page);
      const solved = await readFile(new URL("../samples/solved-1.txt", import.meta.url), "utf8");
      await page.evaluate((text) => localStorage.setItem("treblecross.solved.easy", text), solved);
      site.intercept = redirect(301, site.url, other.url);
      if (isReadable) other.intercept = allowAnyOrigin;
      await app.open();
      if (!isReadable) {
        await expect(app.id("offline-ready")).toBeVisible();
        await context
          .serviceWorkers()[0]
          .evaluate("Date.now = ((now) => () => now() + DAY_MS)(Date.now)");
        await app.open();
      }
      await expect(app.id("moved")).toContainText(isReadable ? other.url : "has moved");
      await app.id("go-to-new-site").click();
      await new App(page, other.url).id("merge-progress").click();
      expect(page.url()).toContain(other.url);
      expect(await page.evaluate(() => localStorage.getItem("treblecross.solved.easy"))).toBe(
        solved,
      );
    });
  }

  test("a portal's redirect to its own host leaves the app alone", async ({
    app,
    page,
    site,
    other,
    context,
  }) => {
    await app.open();
    await installed(page);
    other.intercept = (path, response) => response.writeHead(200, HTML).end("Who are you?");
    site.intercept = redirect(302, site.url, other.url);
    await app.open();
    await expect(app.id("offline-ready")).toBeVisible();
    expect(await context.serviceWorkers()[0].evaluate("askHost().catch(() => {})")).toBeUndefined();
    await expect(app.id("moved")).toHaveCount(0);
    await app.play(7);
  });
});
