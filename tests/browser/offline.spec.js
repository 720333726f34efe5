// The offline copy: how it is made, mended, replaced and removed.
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { launchOptions } from "./support/chromium.js";
import { App, expect, test } from "./support/fixtures.js";
import { doTheThreeJobs } from "./support/jobs.js";
import { deployNext, installed, releaseIn, releasesUsedBy } from "./support/releases.js";
import { DIST } from "./support/server.js";

// The whole browser, since its headless shell finds nothing wrong with any app's installation.
test.use({ launchOptions, serviceWorkers: "allow" });

test("the app is installable, and works offline after one visit", async ({
  app,
  page,
  context,
  site,
}) => {
  await app.open();
  await installed(page);
  await expect(app.id("update")).toHaveCount(0);
  const { installabilityErrors } = await (
    await context.newCDPSession(page)
  ).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  site.close();
  await page.goto("about:blank");
  await doTheThreeJobs(page, app.url);
});

const kept = (page) =>
  page.evaluate(async () => ({
    workers: (await navigator.serviceWorker.getRegistrations()).length,
    caches: (await caches.keys()).length,
  }));

test.describe("at the next visit", () => {
  test.use({ expectedErrors: /bad HTTP response|MIME type|behind a redirect|Failed to load/ });

  const PAGE = { "Content-Type": "text/html" };
  const SUCCESSORS = { "has no such script": 404, "answers all with its front page": 200 };
  for (const [habit, status] of Object.entries(SUCCESSORS)) {
    test(`another site that ${habit} takes its place`, async ({ app, page, site }) => {
      await app.open();
      await installed(page);
      site.intercept = (path, response) =>
        response.writeHead(path.endsWith("/") ? 200 : status, PAGE).end("<h1>Another site</h1>");
      await page.goto("about:blank");
      await page.goto(`${app.url}#/play?n=9`, { waitUntil: "commit" });
      await expect(page.getByRole("heading", { name: "Another site" })).toBeVisible();
      expect(await kept(page)).toEqual({ workers: 0, caches: 0 });
    });
  }

  test("a site that is gone leaves the games in reach, until the person removes it", async ({
    app,
    page,
    site,
  }) => {
    await app.open("#/play?n=20");
    await app.play(4, 9);
    await installed(page);
    const notFound = (path, response) => response.writeHead(404, PAGE).end("<h1>No site</h1>");
    site.intercept = notFound;
    await app.open();
    await expect(app.id("gone")).toContainText("no longer at this address");
    await expect.poll(app.crosses).toEqual([4, 9]);
    expect(
      await app.download(page.locator(".news").getByRole("button", { name: /backup/ })),
    ).toContain("4,9");

    site.intercept = () => false;
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(app.id("gone")).toHaveCount(0);

    site.intercept = notFound;
    await app.open();
    await app.id("remove-copy").click();
    await expect(page.getByRole("heading", { name: "No site" })).toBeVisible();
    expect(await kept(page)).toEqual({ workers: 0, caches: 0 });
    // A renamed project on the same origin finds them.
    expect(await page.evaluate(() => Object.values(localStorage).join())).toContain("4,9");
  });

  test("the copy counts as ready while the host hangs", async ({ app, page, site }) => {
    await app.open();
    await installed(page);
    site.intercept = () => true;
    await app.open();
    await expect(app.id("offline-not-ready")).toBeHidden({ timeout: 1 });
    await expect(app.id("offline-ready")).toBeVisible();
  });

  const TROUBLES = {
    "is out of reach": (path, response) => response.destroy(),
    "is down": (path, response) => response.writeHead(503, PAGE).end("Back soon"),
    "asks for a password": (path, response) =>
      path === "/login"
        ? response.writeHead(200, PAGE).end("Who are you?")
        : response.writeHead(302, { Location: "/login" }).end(),
  };
  for (const [trouble, intercept] of Object.entries(TROUBLES)) {
    test(`it stays if the host ${trouble}`, async ({ app, page, context, site }) => {
      await app.open();
      await installed(page);
      site.intercept = intercept;
      await app.open();
      // The question that the visit set off, again, so that its answer can be waited for.
      expect(await context.serviceWorkers()[0].evaluate("askHost().catch(() => {})")).toBe(
        undefined,
      );
      await app.open("#/table?n=1000");
      await expect(app.cell(1000, "games")).toHaveAttribute("data-exact");
      expect(await kept(page)).toEqual({ workers: 1, caches: 1 });
    });
  }
});

test("a widget installs none", async ({ app, page, site }) => {
  await page.goto(`${app.url}#/play?n=9&embed=1`);
  await app.play(5);
  await expect(page.locator("#notice")).toHaveCount(0);
  expect(await kept(page)).toEqual({ workers: 0, caches: 0 });
  expect(site.requests.join()).not.toContain("sw.js");
});

test("a new release is offered, never mixed with the old, and costs nothing stored", async ({
  app,
  page,
  context,
  site,
  folder,
}) => {
  await app.open("#/nim?upto=30000");
  await app.reaches(30_000);
  await app.follow("#/play?n=20");
  await app.play(4);
  await installed(page);

  const old = await deployNext(site, folder);
  const other = new App(await context.newPage(), app.url);
  await other.open("#/learn");
  await app.open();
  await expect(app.id("update")).toBeVisible();
  expect(await releasesUsedBy(page)).toEqual([old]);

  await Promise.all([page.waitForEvent("load"), app.id("update").click()]);
  await expect.poll(app.crosses).toEqual([4]);
  expect(await releasesUsedBy(page)).toEqual(["r-next"]);
  await app.follow("#/nim?upto=30000");
  await app.reaches(30_000);
  expect(await releasesUsedBy(page)).toEqual(["r-next"]);

  // The other tab still runs the old release, whose files the host no longer has.
  await other.follow("#/table?n=1e6");
  await expect(other.cell(1e6, "games")).toHaveAttribute("data-exact");
  expect(await releasesUsedBy(other.page)).toEqual([old]);
});

test.describe("a bad file", () => {
  test.use({ expectedErrors: /not this release's|Failed to load|WebAssembly/ });

  const worksOffline = async (app, site) => {
    await app.open();
    await expect(app.id("offline-ready")).toBeVisible();
    site.close();
    await app.open("#/table?n=1000");
    await expect(app.cell(1000, "games")).toHaveAttribute("data-exact");
  };
  const SPOILT = {
    "an error page": () => "<h1>Back soon</h1>",
    "half the file": (bytes) => bytes.subarray(0, bytes.length / 2),
  };
  for (const [fault, spoil] of Object.entries(SPOILT)) {
    test(`is not kept if the host sends ${fault}`, async ({ app, page, site }) => {
      const module = await readFile(join(DIST, await releaseIn(DIST), "worker_bg.wasm"));
      site.intercept = (path, response) =>
        path.endsWith("worker_bg.wasm") &&
        response.writeHead(200, { "Cache-Control": "max-age=600" }).end(spoil(module));
      await app.open();
      const isInstalling = async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        return Boolean(registration?.installing);
      };
      await expect.poll(() => site.requests.join()).toContain("worker_bg.wasm");
      await expect.poll(() => page.evaluate(isInstalling)).toBe(false);
      await expect(app.id("offline-not-ready")).toBeVisible();
      site.intercept = () => false;
      await worksOffline(app, site);
    });
  }

  const spoilCopy = (page) =>
    page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const module = (await cache.keys()).find(({ url }) => url.endsWith("app_bg.wasm"));
      await cache.put(module, new Response("<h1>Back soon</h1>"));
    });

  test("that is in the copy already is replaced", async ({ app, page, site }) => {
    await app.open();
    await installed(page);
    await spoilCopy(page);
    await worksOffline(app, site);
  });

  test("in an earlier release's copy lets the next one in unasked", async ({
    app,
    page,
    site,
    folder,
  }) => {
    await app.open();
    await installed(page);
    await spoilCopy(page);
    await deployNext(site, folder);
    await page.evaluate(async () => {
      const { serviceWorker } = navigator;
      const swapped = new Promise((done) => (serviceWorker.oncontrollerchange = done));
      await (await serviceWorker.ready).update();
      await swapped;
    });
    await app.open();
    expect(await releasesUsedBy(page)).toEqual(["r-next"]);
  });
});
