// Where a browser or a frame lets a button do nothing, there is a way on, or the cause is named.
import { playOut, winningSquare } from "./support/duels.js";
import { expect, test } from "./support/fixtures.js";
import { serve } from "./support/server.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("a desktop with a share sheet gets the day's result on its clipboard too", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await app.open("#/puzzle?day=2026-11-05");
  await playOut(app, winningSquare);
  await app.id("share-result").click();
  await expect.poll(() => clipboard(page)).toContain("#/puzzle?day=2026-11-05");
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(await clipboard(page));
});

test.describe("a widget", () => {
  test.use({ expectedErrors: /Blocked opening|Download is disallowed/ });

  let blog;
  test.beforeEach(async () => (blog = await serve()));
  test.afterEach(() => blog.close());

  async function embed(page, code) {
    blog.intercept = (path, response) =>
      response.writeHead(200, { "Content-Type": "text/html" }).end(code);
    await page.goto(blog.url);
    return page.locator("iframe").contentFrame();
  }
  const table = (app, attributes) =>
    `<iframe ${attributes} src="${app.url}#/table?n=1000&embed=1" width="700" height="600"></iframe>`;
  const SANDBOX = "allow-scripts allow-same-origin";

  test("names what its sandbox lacks, and gives the address", async ({ app, page }) => {
    const frame = await embed(page, table(app, `sandbox="${SANDBOX}"`));
    await frame.getByTestId("full-site").click();
    await expect(frame.getByTestId("unopened")).toContainText("allow-popups");
    await expect(frame.getByTestId("unopened")).toContainText(`${app.url}#/table?n=1000`);
    await frame.getByRole("button", { name: "Close" }).click();
    await expect(frame.getByTestId("unopened")).toHaveCount(0);
    await frame.getByRole("button", { name: "Download" }).first().click();
    await expect(frame.getByTestId("unsaved")).toContainText("allow-downloads");
    await expect(frame.getByTestId("copy-file")).toBeInViewport();
  });

  for (const attributes of ["", `sandbox="${SANDBOX} allow-popups"`]) {
    test(`opens the site in one tab from a frame with “${attributes}”`, async ({
      app,
      page,
      context,
    }) => {
      const frame = await embed(page, table(app, attributes));
      const [tab] = await Promise.all([
        context.waitForEvent("page"),
        frame.getByTestId("full-site").click(),
      ]);
      await tab.getByRole("navigation").waitFor();
      expect(context.pages()).toHaveLength(2);
      await expect(frame.getByTestId("unopened")).toHaveCount(0);
    });
  }

  test("stays light on a dark phone, unless its author chose dark", async ({ app, page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    for (const [key, theme] of [
      ["&theme=dark", "dark"],
      ["", "light"],
    ]) {
      await app.open(`#/table?n=13${key}`);
      await app.id("embed").click();
      const frame = await embed(page, await app.id("embed-code").inputValue());
      await expect(frame.locator("html")).toHaveAttribute("data-theme", theme);
    }
  });
});

test.describe("in an app's browser with no share sheet", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36" });

  test("a picture is shown, and the page's link can be copied", async ({ app, page }) => {
    await app.open("#/nim?upto=1000");
    await app.reaches(1000);
    await app.id("save-plot").click();
    const picture = app.id("unsaved").getByRole("img");
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await app.id("copy-page-link").click();
    await expect.poll(() => clipboard(page)).toContain(`${app.url}#/nim?upto=1000`);
  });
});

test("the footer uses no word that a stranger lacks", async ({ app, page }) => {
  for (const lang of ["en", "es"]) {
    await app.open(`#/play?lang=${lang}`);
    await expect(page.locator("footer")).not.toContainText(/trasto|judge|juez/i);
  }
});
