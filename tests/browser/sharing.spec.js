// Taking a position along: as text, a puzzle, a picture, a widget or on paper.
import { createServer } from "node:http";

import { App, expect, test } from "./support/fixtures.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copied(app, hook) {
  await app.id(hook).click();
  await expect(app.id(hook).locator("+ *")).toHaveText("Copied");
  return app.page.evaluate(() => navigator.clipboard.readText());
}

test("while a position is set up, that is what is copied, and Cancel restores the size", async ({
  app,
}) => {
  await app.open("#/play?n=14&moves=4");
  await app.id("edit").click();
  await app.enter("size-input", "6");
  await app.play(2);
  expect(await copied(app, "copy-position")).toBe(".X....");
  await app.id("edit-cancel").click();
  await expect(app.id("size-input")).toHaveValue("14");
});

test("the box for copying by hand follows the moves", async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open("#/play?n=14&moves=4");
  await app.id("copy-link").click();
  await expect(app.id("copy-by-hand")).toBeFocused();
  expect(await page.evaluate(() => String(getSelection()))).toMatch(/^http.*moves=4&/);
  await app.play(9);
  await expect(app.id("copy-by-hand")).toHaveValue(/moves=4,9&/);
});

test("a won position becomes a puzzle, and a lost or finished one says so", async ({ app }) => {
  await app.open("#/play?n=14&moves=4");
  await app.id("more-sharing").click();
  const link = await copied(app, "homework");
  for (const [moves, why] of [
    [[9], /is lost/],
    [[5, 6], /finished game/],
  ]) {
    await app.play(...moves);
    await expect(app.alerts).toHaveCount(0);
    await app.id("homework").click();
    await expect(app.alerts).toHaveText(why);
  }
  await app.open(link.slice(app.url.length));
  expect(link).toContain("#/puzzle?from=");
  await expect.poll(app.crosses).toEqual([4]);
});

test("a position saves as a picture, with or without its values", async ({ app, page }) => {
  await app.open("#/play?n=14&moves=4");
  await app.id("more-sharing").click();
  const texts = async (hook) =>
    page.evaluate(
      (file) =>
        [...new DOMParser().parseFromString(file, "image/svg+xml").querySelectorAll("g")].map(
          (square) => square.textContent,
        ),
      await app.download(app.id(hook)),
    );
  expect((await texts("download-picture")).join(" ")).toBe("1 2 3 4 5 6 7 8 9 10 11 12 13 14");
  expect((await texts("download-picture-values")).join(" ")).toBe(
    "131 2 3 4 5 6 73 83 90 1013 111 120 133 143",
  );
});

test("a position prints on one page, without its controls", async ({ app, page }) => {
  await app.open("#/play?n=47&moves=13,30&nim=1");
  await page.emulateMedia({ media: "print" });
  await expect(
    page.locator("button:not([data-square]):visible, select:visible, nav:visible"),
  ).toHaveCount(0);
  for (const format of ["A4", "Letter"])
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(
      1,
    );
});

test("full screen shows the bare board, and leaves it again", async ({ app }) => {
  await app.open("#/play?n=14");
  await app.id("more-sharing").click();
  await app.id("full-screen").click();
  await expect(app.id("size-input")).toHaveCount(0);
  await app.play(7);
  await app.id("full-screen").click();
  await expect(app.id("size-input")).toBeVisible();
  expect(await app.crosses()).toEqual([7]);
});

test("a widget fits the height of its code, whatever the board", async ({ app, page }) => {
  for (const n of [14, 15, 40, 60, 2000]) {
    await page.setViewportSize({ width: 1280, height: 720 });
    await app.open(`#/play?n=${n}&vs=easy&nim=1&lang=es`);
    await app.id("more-sharing").click();
    await app.id("embed").click();
    const [, hash, height] = (await app.id("embed-code").inputValue()).match(
      /(#[^"]*)".*height="(\d+)"/,
    );
    await app.load(hash.replaceAll("&amp;", "&"));
    for (const width of [700, 320]) {
      await page.setViewportSize({ width, height: Number(height) });
      await app.id("nim-equation").waitFor();
      const board = n > 60 ? page.getByText("Desplaza el tablero") : app.square(n);
      for (const part of [app.status, board, app.id("new-game"), app.id("full-site")])
        await expect(part, `${n} squares at ${width} px`).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test.describe("in someone's page", () => {
  test.use({ serviceWorkers: "allow" });

  for (const storage of ["open", "blocked"]) {
    test(`the widget fits and plays with storage ${storage}, and leaves no trace`, async ({
      app,
      page,
      browser,
    }) => {
      const elsewhere = await browser.newContext({ serviceWorkers: "block" });
      const author = new App(await elsewhere.newPage(), app.url);
      await author.open("#/play?n=14&vs=easy&lang=es");
      await author.id("more-sharing").click();
      await author.id("embed").click();
      const code = await author.id("embed-code").inputValue();
      await elsewhere.close();

      const blog = createServer((_, response) =>
        response.setHeader("Content-Type", "text/html").end(code),
      );
      await new Promise((listening) => blog.listen(0, "127.0.0.1", listening));
      if (storage === "blocked")
        await page.addInitScript(() =>
          Object.defineProperty(window, "localStorage", {
            get: () => {
              throw new DOMException("no", "SecurityError");
            },
          }),
        );
      await page.goto(`http://127.0.0.1:${blog.address().port}/`);
      const frame = page.frames()[1];
      const widget = new App(frame, app.url);
      await widget.id("nim-toggle").click();
      await widget.play(6);
      await expect(widget.status).toHaveText(/Te toca, Bond\. El Dr\. No marcó/);
      await expect(frame.getByRole("navigation")).toHaveCount(0);
      await expect(widget.id("full-site")).toHaveAttribute(
        "href",
        /^#\/play\?n=14.*moves=6,(?!.*embed)/,
      );
      const excess = () =>
        frame.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return [scrollWidth - innerWidth, scrollHeight - innerHeight];
        });
      expect(await excess()).toEqual([0, 0]);
      await page.setViewportSize({ width: 336, height: 600 });
      await expect.poll(excess).toEqual([0, 0]);
      expect(await frame.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
      if (storage === "open") expect(await frame.evaluate(() => localStorage.length)).toBe(0);
      blog.close().closeAllConnections();
    });
  }
});
