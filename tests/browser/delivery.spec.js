import { execFileSync } from "node:child_process";
import { cp, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

import { launchOptions } from "./support/chromium.js";
import { App, expect, test as base } from "./support/fixtures.js";
import { doTheThreeJobs } from "./support/jobs.js";
import { DIST, ROOT } from "./support/server.js";

const BUDGET = 200_000;

const test = base.extend({
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "treblecross-"));
    await use(folder);
    await rm(folder, { recursive: true });
  },
});

test("all that the Play page loads before the first move is within the budget", async ({
  app,
  page,
}) => {
  const files = new Set(["icon.svg", "manifest.webmanifest"]);
  page.on("request", (request) => files.add(request.url().slice(app.url.length) || "index.html"));
  await app.open();
  await app.play(7);
  let total = 0;
  for (const file of files) {
    const { length } = brotliCompressSync(await readFile(join(DIST, file)));
    console.log(`${String(length).padStart(8)}  ${file}`);
    total += length;
  }
  console.log(`${String(total).padStart(8)}  bytes with brotli, of a budget of ${BUDGET}`);
  expect([...files].join()).toContain("app_bg.wasm");
  expect(total).toBeLessThanOrEqual(BUDGET);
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

test.describe("the policy", () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test("refuses an inline script", async ({ app, page }) => {
    await app.open();
    await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(
      /Content Security Policy/,
    );
  });
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const installed = (page) =>
    expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe("activated");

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

    await cp(DIST, folder, { recursive: true });
    const old = (await readdir(folder)).find((name) => name.startsWith("r-"));
    await rename(join(folder, old), join(folder, "r-next"));
    for (const file of ["index.html", "sw.js"].map((name) => join(folder, name))) {
      await writeFile(file, (await readFile(file, "utf8")).replaceAll(old, "r-next"));
    }
    site.folder = folder;

    const releases = (page) =>
      page.evaluate(() => [
        ...new Set(
          performance
            .getEntriesByType("resource")
            .flatMap(({ name }) => name.match(/r-\w+(?=\/)/) ?? []),
        ),
      ]);
    const other = new App(await context.newPage(), app.url);
    await other.open("#/learn");
    await app.open();
    await expect(app.id("update")).toBeVisible();
    expect(await releases(page)).toEqual([old]);

    await Promise.all([page.waitForEvent("load"), app.id("update").click()]);
    await expect.poll(app.crosses).toEqual([4]);
    expect(await releases(page)).toEqual(["r-next"]);
    await app.follow("#/nim?upto=30000");
    await app.reaches(30_000);
    expect(await releases(page)).toEqual(["r-next"]);

    // The other tab still runs the old release, whose files the host no longer has.
    await other.follow("#/table?n=1e6");
    await expect(other.cell(1e6, "games")).toHaveAttribute("data-exact");
    expect(await releases(other.page)).toEqual([old]);
  });
});
