// Taking the table along: files, the widget and paper.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { inflateRawSync } from "node:zlib";

import { expect, test } from "./support/fixtures.js";
import { games } from "./support/model.js";

/** The text of the file `name` in a zip archive, by the archive's directory. */
function unzip(zip, name) {
  const entry = zip.lastIndexOf(name) - 46;
  const header = zip.readUInt32LE(entry + 42);
  const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
  return String(inflateRawSync(zip.subarray(start, start + zip.readUInt32LE(entry + 20))));
}

/** The rows of a sheet, with numbers as numbers and texts as strings. */
function rowsOf(zip, sheet) {
  const all = (text, pattern) => [...text.matchAll(pattern)];
  const texts = all(unzip(zip, "xl/sharedStrings.xml"), /<t[^>]*>([^<]*)</g);
  return all(unzip(zip, `xl/worksheets/sheet${sheet}.xml`), /<row .*?<\/row>/g).map(([row]) =>
    all(row, /( t="s")?><v>(\d+)</g).map(([, isText, value]) =>
      isText ? texts[value][1] : Number(value),
    ),
  );
}

/** Holds back the worker that completes the columns, until the result is called. */
async function holdTheWorker(context) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route("**/worker_loader.js", (route) => released.then(() => route.continue()));
  return release;
}

test("the workbook waits for its cells, speaks the reader's language and rounds nothing", async ({
  app,
  page,
  context,
}) => {
  const [release, fetched] = [await holdTheWorker(context), []];
  context.on("request", (request) => fetched.push(request.url()));
  await app.open("#/table?n=122&n=123&n=1000&n=13&lang=es");
  await app.id("exports").click();
  const download = page.waitForEvent("download");
  await app.id("exports").getByTestId("download-sheet").click();
  await expect(app.id("export-status")).toContainText("falta 1 columna");
  expect(fetched.filter((url) => url.includes("sheet"))).toEqual([]);
  release();
  expect((await download).suggestedFilename()).toBe("treblecross-table.xlsx");
  const zip = await readFile(await (await download).path());

  const table = rowsOf(zip, 1);
  expect(table[0].slice(0, 2)).toEqual(["Casillas, n", "Partida más corta"]);
  expect(table[13]).toEqual([13, 3, 5, 41, 900, 4]);
  expect(table.slice(14).map((row) => row[3])).toEqual([
    Number(games(122)),
    String(games(123)),
    String(games(1000)),
  ]);
  expect(table[16].slice(4)).toEqual([expect.stringMatching(/^\d{721}$/), 39]);
  expect(rowsOf(zip, 2)).toEqual([
    ["Cruces", "Tableros finales"],
    [3, 10],
    [4, 30],
    [5, 1],
  ]);
  await expect(app.id("export-status")).toBeEmpty();
  expect(await app.download(app.id("download-lengths"))).toBe(
    "crosses,boards\r\n3,10\r\n4,30\r\n5,1\r\n",
  );
});

test("a CSV has gaps only if the person says so", async ({ app, context }) => {
  await holdTheWorker(context);
  await app.open("#/table?n=600");
  await app.id("exports").click();
  await app.id("download-table").click();
  await expect(app.id("export-status")).toContainText("1 more column is computed");
  expect(await app.download(app.id("export-now"))).toMatch(/\(74 digits\),,\r\n$/);
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load/ });

  test("a workbook whose writer cannot be loaded gives a message, and can be tried again", async ({
    app,
    context,
  }) => {
    await context.route("**/sheet_bg.wasm", (route) => route.fulfill({ status: 404 }));
    await app.open("#/table");
    await app.id("exports").click();
    await app.id("download-sheet").click();
    await expect(app.alerts).toHaveText(/could not be loaded/);
    await context.unroute("**/sheet_bg.wasm");
    expect(await app.download(app.id("download-sheet"))).toMatch(/^PK/);
    await expect(app.alerts).toHaveCount(0);
  });
});

test("the b-file marks the field that is wrong, and can take A017818's index", async ({ app }) => {
  await app.open("#/table");
  await app.id("exports").click();
  await app.enter("b-file-from", "abc");
  await expect(app.id("b-file-from")).toHaveAttribute("aria-invalid", "true");
  await expect(app.id("b-file-to")).toHaveAttribute("aria-invalid", "false");
  await app.id("b-file-from").fill("4");
  await app.id("b-file-to").fill("7");
  await app.id("b-file-oeis").click();
  expect(await app.download(app.id("download-b-file"))).toBe("4 1\n5 1\n6 1\n7 2\n");
  await expect(app.id("b-file-limit")).toHaveText(/term 8,153.*1,000 characters/);
});

test("the widget works in a page of another origin, with storage blocked", async ({
  app,
  page,
  context,
}) => {
  await app.open("#/table?start=5&lang=es");
  await app.id("embed").click();
  const code = await app.id("embed-code").inputValue();
  expect(code).toMatch(/width="700" height="580"/);
  const blog = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(`<body style="margin:0">${code}`),
  );
  await new Promise((listening) => blog.listen(0, "127.0.0.1", listening));
  try {
    await context.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("blocked", "SecurityError");
      };
      for (const name of ["localStorage", "indexedDB"])
        Object.defineProperty(window, name, { get: refuse });
    });
    await page.goto(`http://127.0.0.1:${blog.address().port}/`);
    const widget = page.frameLocator("iframe");
    const overflow = () =>
      widget
        .locator("html")
        .evaluate((html) => [html.scrollWidth - innerWidth, html.scrollHeight - innerHeight]);
    await expect(widget.locator("[data-row=games]").first()).toHaveAttribute("data-n", "5");
    await expect(widget.getByRole("navigation")).toHaveCount(0);
    expect(await overflow()).toEqual([0, 0]);
    for (const n of ["999999999999999999", "480", "1000", "1000000", "150"]) {
      await widget.getByTestId("trasto-input").fill(n);
      await widget.getByRole("button", { name: "Calcular", exact: true }).click();
      await expect(widget.getByTestId("trasto-result")).toHaveAttribute("data-column", n);
      await expect(widget.getByTestId("trasto-cancel")).toBeHidden();
      expect(await overflow(), n).toEqual([0, 0]);
    }
    await expect(widget.getByTestId("full-site")).toHaveAttribute("href", /n=150&start=5&lang=es$/);

    await page.setViewportSize({ width: 320, height: 640 });
    await expect(widget.locator("[data-answer=games]")).toBeInViewport({ ratio: 1 });
    expect((await overflow())[0]).toBeLessThanOrEqual(0);
  } finally {
    blog.close();
    blog.closeAllConnections();
  }
});

test("a widget keeps the chosen column, and computes where forms are forbidden", async ({
  app,
  page,
  site,
}) => {
  await app.open("#/table?n=30&n=40&column=30");
  await app.id("embed").click();
  const code = await app.id("embed-code").inputValue();
  const sandboxed = code.replace("<iframe", '<iframe sandbox="allow-scripts allow-same-origin"');
  site.intercept = (path, response) =>
    path.endsWith("/blog") &&
    response.writeHead(200, { "Content-Type": "text/html" }).end(sandboxed);
  await page.goto(new URL("/blog", app.url).href);
  const id = (name) => page.frameLocator("iframe").getByTestId(name);
  await expect(id("trasto-result")).toHaveAttribute("data-column", "30");
  await id("trasto-input").fill("50");
  await id("trasto-compute").click();
  await expect(id("trasto-result")).toHaveAttribute("data-column", "50");
  await id("trasto-input").fill("60");
  await id("trasto-input").press("Enter");
  await expect(id("trasto-result")).toHaveAttribute("data-column", "60");
});

test("a widget leaves the reader's own table alone", async ({ app, page }) => {
  await app.open("#/table?n=30");
  await app.load("#/table?embed=1");
  await app.enter("trasto-input", "40");
  await expect(page).toHaveURL(/\?n=40&embed=1$/);
  await page.getByRole("button", { name: "Show column 12 in detail" }).click();
  await expect(app.id("trasto-result")).toHaveAttribute("data-column", "12");
  await app.open("#/table");
  await expect(page).toHaveURL(/\?n=30$/);
});

test("on paper every column is whole, and the controls are gone", async ({ app, page }) => {
  await page.setViewportSize({ width: 680, height: 1000 });
  await app.open("#/table?n=1e18&n=480&n=150&n=13");
  await page.emulateMedia({ media: "print" });
  const hidden = await page
    .locator(".grid .number")
    .evaluateAll((numbers) =>
      numbers
        .filter(
          (it) =>
            getComputedStyle(it).opacity === "0" ||
            parseFloat(getComputedStyle(it).fontSize) < 10 ||
            it.getBoundingClientRect().right > innerWidth,
        )
        .map((it) => it.textContent),
    );
  expect(hidden).toEqual([]);
  await expect(page.locator("main :is(input, summary, button:not(.choose)):visible")).toHaveCount(
    0,
  );
  await expect(app.id("trasto-result")).toBeVisible();
});

test("the widget says its rules, leaves rows out, and keeps its width after Compute", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 700, height: 580 });
  await app.load("#/table?embed=1&rows=games,shortest");
  await expect(page.getByText("pro rules")).toBeVisible();
  const width = async () => (await page.locator(".grid").boundingBox()).width;
  const before = await width();
  await app.enter("trasto-input", "100");
  await expect(page.locator("[data-answer]")).toHaveCount(2);
  expect(await app.values(page.locator('[data-n="100"]'), "data-row")).toEqual([
    "shortest",
    "games",
  ]);
  expect(await width()).toBe(before);
  expect(await app.keys()).toMatchObject({ rows: "shortest,games" });
});
