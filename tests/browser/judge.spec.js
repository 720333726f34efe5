// The Judge page, and the position field that shares its parts.
import { readFileSync } from "node:fs";

import axe from "axe-core";

import { expect, test } from "./support/fixtures.js";

const sample = (name) => readFileSync(new URL(`../cases/${name}`, import.meta.url), "utf8");
const output = (app) => app.id("batch-output").textContent();
const choose = (app, bytes) =>
  app
    .id("position-file")
    .setInputFiles({ name: "in.txt", mimeType: "text/plain", buffer: Buffer.from(bytes) });

/** Pastes as a person does: through the clipboard. */
async function paste(app, text, hook = "position-input") {
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.id(hook).press("ControlOrMeta+a");
  await app.id(hook).press("ControlOrMeta+v");
}

test("each judge gets its output, to copy or download", async ({ app, page }) => {
  await app.open("#/play");
  await page
    .locator("footer")
    .getByRole("link", { name: /who wins/ })
    .click();
  for (const name of ["uva10561-as-lists", "uva11840", "poj3537", "lightoj1229"]) {
    await paste(app, sample(`${name}.in`));
    await app.id("position-load").click();
    if (name === "lightoj1229") await app.id("judge-format").selectOption(name);
    await expect.poll(() => output(app)).toBe(sample(`${name}.out`));
    await expect(app.id("judge-format")).toHaveValue(name.split("-")[0]);
    await expect(app.alerts).toHaveCount(0);
  }
  const verdict = app.id("verdicts").getByRole("listitem").nth(2);
  await expect(verdict).toHaveText(/^Case 3 The mover wins, on square 8/);
  await expect(verdict.getByRole("img")).toHaveAccessibleName(/9 squares with crosses on 2, 7, 9/);
  expect(await app.download(app.id("download-output"))).toBe(sample("lightoj1229.out"));
  await app.id("copy-output").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(sample("lightoj1229.out"));
});

test("a file reads the same as Windows, a spreadsheet and a phone save it", async ({ app }) => {
  await app.open("#/judge");
  for (const file of [
    Buffer.from("\ufeff2\r\n.....\r\n...X....\r\n", "utf16le"),
    "\ufeff2;;;;;;;\r\n0;0;0;0;0;;;\r\n0;0;0;1;0;0;0;0\r\n",
    "2 \n“—…”\n\n⬜\ufe0f⬜\ufe0f⬜\ufe0f❌….\u00a0",
  ]) {
    await choose(app, file);
    expect(await output(app)).toBe("WINNING\n3\nLOSING\n\n");
    await expect(app.alerts).toHaveCount(0);
  }
  await choose(app, Buffer.from("2\r\n\x85..\r\n\x85X\x85.\r\n", "latin1"));
  await expect(app.alerts).toContainText("Save it as UTF-8");
  await expect(app.id("batch-output")).toHaveCount(0);
});

test("two readings are both named, and the person chooses", async ({ app, page }) => {
  await app.open("#/play?n=9");
  await app.paste("00100");
  await expect(app.alerts).toHaveText(/empty board of 100 squares, or “\.\.X\.\.”/);
  await app.paste("2\n6\n7");
  await expect(app.alerts).toHaveText(/UVa 10561.*POJ 3537/);
  await page.getByRole("button", { name: "Read as UVa 10561" }).click();
  expect(await output(app)).toBe("LOSING\n\nWINNING\n4\n");
  await app.paste("21");
  await expect(app.id("board").locator("button")).toHaveCount(21);
});

for (const start of ["#/judge", "#/play?n=9"]) {
  test(`input and verdicts outlast other pages, but not a refusal (${start})`, async ({
    app,
    page,
  }) => {
    const stands = async () => {
      await expect(app.id("position-input")).toHaveValue(".....\n.X....X");
      expect(await output(app)).toBe("WINNING\n3\nLOSING\n\n");
    };
    await app.open(start);
    await app.paste(".....\n.X....X");
    await page.locator("[data-nav=learn]").click();
    await expect(app.id("position-input")).toHaveCount(0);
    await page.goBack();
    await stands();
    await app.id("verdict-open").last().click();
    await expect.poll(app.crosses).toEqual([2, 7]);
    if (start === "#/judge") await page.goBack();
    await stands();

    await app.id("position-input").fill(" ");
    await expect(app.id("judge-status")).toHaveText(/input has changed/);
    await app.id("position-load").click();
    await expect(app.alerts).toHaveText(/no squares/);
    await expect(app.id("batch-output")).toHaveCount(0);
    await app.id("position-input").fill("..");
    await expect(app.alerts).toHaveCount(0);
  });

  test(`a megabyte of lines is never laid out, and ten are refused (${start})`, async ({ app }) => {
    await app.open(start);
    await paste(app, ".\n".repeat(524_288));
    await expect(app.id("position-input")).toHaveAttribute("placeholder", /1,024 KB/);
    await expect(app.id("position-input")).toHaveValue("");
    await app.id("position-load").click();
    await expect(app.id("judge-status")).toHaveText(/524,288 cases/, { timeout: 90_000 });
    expect((await output(app)) === "LOSING\n\n".repeat(524_288)).toBe(true);
    expect((await app.id("batch-output").innerText()).length).toBeLessThan(20_000);

    await paste(app, ".\n".repeat(5_000_000));
    await expect(app.alerts).toHaveText(/limit of 1 MB/);
    await expect(app.id("batch-output")).toHaveCount(0);
    await expect(app.id("position-input")).toHaveValue("");
  });
}

test("a later list, and a later page of it, open their own positions", async ({ app, page }) => {
  await app.open("#/judge");
  await app.paste("X...\n.X..");
  await app.paste(`${"..X.\n".repeat(100)}...X`);
  for (const cross of [3, 4]) {
    await app.id("verdict-open").first().click();
    await expect.poll(app.crosses).toEqual([cross]);
    await page.goBack();
    if (cross === 3) await app.id("verdicts-next").click();
  }
});

test("the position field takes its text along to the judge", async ({ app }) => {
  await app.open("#/play?n=9");
  await app.paste("7866");
  await expect(app.alerts).toHaveText(/limit is 2,000.*judge takes up to 10,000/);
  await app.id("to-judge").click();
  expect(await output(app)).toBe("LOSING\n\n");
  await expect(app.id("verdict-open")).toHaveCount(0);
});

test("the first wrong answer of one's own program is shown on the board", async ({ app }) => {
  await app.open("#/judge");
  await app.paste(".....\nX.........X.....");
  await app.id("own-output").fill("WINNING\n3\nWINNING\n4 5 7 8\n");
  await expect(app.id("comparison")).toHaveText(/The same/);
  await app.id("own-output").fill("WINNING\n3\nWINNING\n4 5 <b>\n");
  await expect(app.id("comparison")).toHaveText(/case 2, from line 2/);
  await expect(app.page.getByText("4 5 <b>").last()).toBeVisible();
  const winning = app.id("difference").locator("[data-winning]");
  await expect.poll(() => app.values(winning, "data-square")).toEqual(["4", "5", "7", "8"]);
  await expect(app.page.locator(".both-answers mark")).toHaveText(["7", "8", "<b>"]);
  await app.id("difference-open").click();
  await expect.poll(app.crosses).toEqual([1, 11]);
});

test("a difference on a long board has its size and a scale", async ({ app, page }) => {
  await app.open("#/judge");
  await app.paste("2XX9996");
  await app.id("own-output").fill("WINNING\n2 5 7000\n");
  await expect(page.locator(".compare")).toContainText("10,000 squares");
  await expect(page.locator(".compare .ruler span").last()).toHaveText("10,000");
  await expect(page.locator(".pointers path")).toHaveAttribute("d", "M13999 0v1");
});

test("verdicts and a tick go with the input that they were about", async ({ app }) => {
  await app.open("#/judge");
  await app.paste(".....");
  await app.id("own-output").fill("WINNING\n3\n");
  await expect(app.id("comparison")).toHaveText(/✓/);
  await app.id("position-input").fill("");
  await expect(app.id("comparison")).not.toHaveText(/✓/);
  await app.id("judge-format").selectOption("poj3537");
  await app.id("position-input").fill("6\n12\n22");
  await expect(app.id("verdicts")).toHaveCount(0);
  await app.id("own-output").fill("2\n2\n2\n");
  await expect(app.id("comparison")).toHaveText(/✓.*3 cases/);
});

test("Back from a board finds the place in the verdicts", async ({ app, page }) => {
  await app.open("#/judge");
  await app.paste("..X.\n".repeat(60));
  const verdict = app.id("verdict-open").nth(40);
  await verdict.click();
  await expect.poll(app.crosses).toEqual([3]);
  await page.goBack();
  await expect(verdict).toBeInViewport();

  // Also when the click comes before the browser has told of the scroll.
  await page.evaluate(() => addEventListener("scroll", (event) => event.stopPropagation(), true));
  const earlier = app.id("verdict-open").nth(10);
  await earlier.click();
  await expect.poll(app.crosses).toEqual([3]);
  await page.goBack();
  await expect(earlier).toBeInViewport();
});

test("the position field follows a link of the app, from any address", async ({ app, page }) => {
  await app.open("#/play?n=9");
  await app.paste("Look: https://example.org/treblecross/#/table?n=30&embed=1");
  await expect(app.cell(30, "games")).toBeVisible();
  await expect(page).toHaveURL(`${app.url}#/table?n=30`);
  await page.goBack();
  await app.paste("#/play?n=11&vs=human&moves=4");
  await expect.poll(app.crosses).toEqual([4]);
});

test("what is asked of the position field is done when the judge's code arrives", async ({
  app,
  page,
}) => {
  let answer;
  const held = new Promise((resolve) => (answer = resolve));
  await page.route("**/split_extras.wasm", (route) => held.then(() => route.continue()));
  await app.open("#/play?n=9");
  await app.paste(".X....");
  await expect.poll(app.crosses).toEqual([2]);
  await app.paste("3X3");
  await app.id("position-input").fill("typed on");
  answer();
  await expect.poll(app.crosses).toEqual([4]);
  await expect(app.id("position-input")).toHaveValue("typed on");
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test("the position field says so if the judge's code fails, and tries again", async ({
    app,
    page,
  }) => {
    await page.route("**/split_extras.wasm", (route) => route.abort());
    await app.open("#/play?n=9");
    await app.paste("3X3");
    await expect(page.locator(".position-field").getByTestId("retry-load")).toBeVisible();
    await page.unroute("**/split_extras.wasm");
    await app.id("position-load").click();
    await expect.poll(app.crosses).toEqual([4]);
    await expect(app.alerts).toHaveCount(0);
  });
});

test("a test file has its judge's name, and says if that judge has none like it", async ({
  app,
  page,
}) => {
  await app.open("#/judge");
  await app.id("test-file").click();
  await app.enter("test-cases", "99");
  await expect(app.id("test-warning")).toBeEmpty();
  await app.id("test-cases").fill("100");
  await expect(app.id("test-warning")).toHaveText(/not a valid input for UVa 10561.*at most 99/);
  expect(await app.download(app.id("download-input"))).toMatch(/^100\n/);
  await app.id("judge-format").selectOption("poj3537");
  const download = page.waitForEvent("download");
  await app.id("download-input").click();
  expect((await download).suggestedFilename()).toBe("poj3537.in");
  await expect(app.id("test-warning")).toHaveText(/POJ 3537, which takes one number/);
});

test("a test file follows its seed and the format, and loses no input", async ({ app }) => {
  await app.open("#/judge");
  await app.id("position-input").fill("..X");
  await app.id("judge-format").selectOption("uva11840");
  await app.id("test-file").click();
  await app.enter("test-seed", "7");
  await expect(app.id("judge-status")).toHaveText(/UVa 11840, 20 cases/);
  const file = await app.download(app.id("download-input"));
  expect(file).toBe(sample("seed-7.in"));
  await app.enter("test-seed", "8");
  await app.id("position-undo").click();
  await expect(app.id("position-input")).toHaveValue("..X");
  await app.enter("test-cases", "1001");
  await expect(app.alerts).toHaveText(/from 1 to 1,000/);
});

for (const [colorScheme, lang, width] of [
  ["light", "en", 1280],
  ["dark", "es", 320],
]) {
  test(`the page fits, and axe finds nothing (${colorScheme})`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await app.open(`#/judge?lang=${lang}`);
    await app.paste(".....\n......\n..O\n199");
    await app.id("own-output").fill("WINNING\n2\n");
    await expect(app.id("difference")).toBeVisible();
    await page.evaluate(axe.source);
    expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  });
}
