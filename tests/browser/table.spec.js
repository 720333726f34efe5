import { App, expect, test } from "./support/fixtures.js";
import { games, grundy } from "./support/model.js";

test("twelve columns stand, and the trasto adds and removes others", async ({ app, page }) => {
  await app.open("#/table");
  const row = (name) => app.values(page.locator(`[data-row=${name}]`), "data-value");
  await app.id("trasto-compute").click();
  await expect.poll(() => row("games")).toEqual("1 2 3 3 4 6 8 10 13 18 24 31 41".split(" "));
  expect(await row("orders")).toEqual("1 2 3 4 7 12 20 36 66 122 234 456 900".split(" "));
  expect(await row("nim")).toEqual("1 1 1 2 2 0 3 3 1 1 1 0 4".split(" "));
  await expect(app.cell(12, "nim")).toHaveText(/second/);
  await expect(app.id("by-length")).toHaveCount(3);
  expect(await app.values(app.id("by-length"), "data-value")).toEqual(["10", "30", "1"]);
  await expect(app.id("mean-length")).toHaveText(/3\.780/);
  await expect(app.id("closed-form").locator("dd")).toHaveText([
    "41.374",
    "−0.374",
    "41.000",
    "41",
  ]);

  await app.enter("trasto-input", "100");
  await expect(page).toHaveURL(/#\/table\?n=13&n=100$/);
  await page.getByRole("button", { name: "Remove column 13" }).click();
  await page.reload();
  await expect(app.cell(100, "games")).toHaveAttribute("data-value", "1743689586432");
  await expect(app.cell(13, "games")).toHaveCount(0);
});

test("a long number shows its ends, and is saved whole", async ({ app }) => {
  await app.open("#/table?n=20000&n=1e12");
  const digits = String(games(20_000));
  expect(await app.download(app.cell(20_000, "games").getByTestId("download-digits"))).toBe(
    `${digits}\n`,
  );
  await expect(app.cell(20_000, "games")).toHaveAttribute("data-tail", digits.slice(-12));
  await expect(app.cell(20_000, "nim")).toHaveAttribute("data-value", String(grundy(20_000)));
  await expect(app.cell(1e12, "games")).toHaveText(/108342233737….*122,123,423,443 digits/);
  await expect(app.id("closed-form")).toContainText("1.08342233737…×10122,123,423,442");
});

test("Cancel or a new request stops the work, and no reply lands in another column", async ({
  app,
  page,
}) => {
  await app.open("#/table");
  // In one task, so that the work cannot end first.
  const request = (...steps) =>
    page.evaluate(async (steps) => {
      const id = (name) => document.querySelector(`[data-testid=${name}]`);
      for (const step of steps) {
        id("trasto-input").value = step;
        id("trasto-input").dispatchEvent(new Event("input", { bubbles: true }));
        id(step === "cancel" ? "trasto-cancel" : "trasto-compute").click();
        for (let i = 0; i < 100; i++) await null;
      }
    }, steps);
  await request("1e7", "cancel");
  await expect(app.cell(1e7, "games").getByTestId("finish-column")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);

  await request("9e6", "1e6");
  await expect(app.cell(1e6, "games")).toHaveAttribute("data-exact");
  await expect(app.cell(1e6, "games")).toHaveAttribute("data-head", "283510295963");
  await expect(app.id("finish-column")).toHaveCount(2);
  await app.cell(1e7, "games").getByTestId("finish-column").click();
  await expect(app.cell(1e7, "games")).toHaveAttribute("data-exact");
  await expect(app.cell(9e6, "games")).not.toHaveAttribute("data-exact");
});

test("work on one column neither moves the table nor draws the others again", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("#/table?lang=es");
  const top = () =>
    page.locator(".grid").evaluate((grid) => grid.getBoundingClientRect().top + scrollY);
  const number = await app.cell(11, "games").locator("span").elementHandle();
  // With no worker to answer, the work stays under way.
  await expect.poll(() => page.workers()[0]?.evaluate(() => Boolean(self.onmessage))).toBe(true);
  await page.workers()[0].evaluate(() => (self.onmessage = null));
  await app.enter("trasto-input", "1e7");
  await expect(app.id("trasto-cancel")).toBeInViewport({ ratio: 1 });
  const underWay = await top();
  await app.enter("trasto-input", "1e6");
  await expect(app.cell(1e6, "games")).toHaveAttribute("data-exact");
  expect(await top()).toBe(underWay);
  expect(await number.evaluate((span) => span.isConnected)).toBe(true);
});

test("any number of columns stand in order, each with its own count", async ({ app, page }) => {
  await app.open("#/table?n=90&n=40&n=70&n=20");
  const cells = page.locator("[data-row=games]");
  const holds = async (picked) => {
    const sizes = [...Array.from({ length: 12 }, (_, i) => i + 1), ...picked];
    await expect.poll(() => app.values(cells, "data-n")).toEqual(sizes.map(String));
    expect(await app.values(cells, "data-value")).toEqual(sizes.map((n) => String(games(n))));
  };
  await app.enter("trasto-input", "30");
  await holds([20, 30, 40, 70, 90]);
  await page.getByRole("button", { name: "Remove column 20" }).click();
  await holds([30, 40, 70, 90]);
  await page.getByRole("button", { name: "Remove column 70" }).click();
  await holds([30, 40, 90]);
});

test("the window moves, and the exports keep every digit", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("#/table?n=1e9");
  await page.locator(".grid").scrollIntoViewIfNeeded();
  await expect(app.cell(1e9, "shortest")).toBeInViewport();
  await expect(page.getByRole("rowheader", { name: /Shortest game/ })).toBeInViewport({ ratio: 1 });
  await app.enter("start-input", "995");
  await expect(app.cell(1006, "orders")).toHaveAttribute("data-exact");
  await expect(app.cell(1006, "nim")).toHaveAttribute("data-exact");
  await app.id("exports").click();
  const lines = (await app.download(app.id("download-table"))).split("\r\n");
  expect(lines[0]).toBe("n,shortest,longest,games,orders,nim");
  expect(lines[6]).toMatch(new RegExp(`^1000,200,334,'${games(1000)},'\\d+,39$`));
  expect(lines[13]).toMatch(
    /^1000000000,200000000,333333334,\d{12}\.\.\.\d{12} \(122123424 digits\),,$/,
  );

  await app.id("b-file-from").fill("11");
  await app.id("b-file-to").fill("13");
  expect(await app.download(app.id("download-b-file"))).toBe("11 24\n12 31\n13 41\n");
});

test("the final boards can be paged, jumped to, drawn at random and played", async ({
  app,
  page,
}) => {
  await app.open("#/table?n=13");
  const crosses = (hook) => app.values(app.id(hook).locator("[data-state=cross]"), "data-square");
  await expect.poll(() => crosses("shortest-board")).toEqual(["3", "8", "13"]);
  expect(await crosses("longest-board")).toHaveLength(5);
  await app.id("board-next").click();
  await expect.poll(() => crosses("final-board")).toEqual(["1", "4", "7", "11"]);
  await app.enter("board-input", "42");
  await expect(app.alerts).toHaveText(/from 1 to 41/);

  await app.enter("trasto-input", "2000");
  await app.enter("board-input", String(games(2000)));
  await expect(app.id("board-next")).toBeDisabled();
  expect((await crosses("final-board")).slice(0, 3)).toEqual(["3", "8", "13"]);
  await app.id("board-random").click();
  await expect(app.id("board-next")).toBeEnabled();
  const drawn = await crosses("final-board");
  await app.id("final-board").getByRole("link").click();
  await expect(app.status).toHaveAttribute("data-result", /win/);
  expect(await app.crosses()).toEqual(drawn.map(Number));

  await app.follow("#/table?n=2001");
  await expect(page.getByText("Boards are drawn for 1 to 2,000 squares.")).toBeVisible();
});

test("200 columns are the limit, in a link and in the trasto", async ({ app, page }) => {
  const link = (count) =>
    `#/table?${Array.from({ length: count }, (_, i) => `n=${13 + i}`).join("&")}`;
  await app.open(link(5000));
  await expect(app.alerts).toHaveText(/“n”.*5,000.*200/);
  await app.follow(link(200));
  await expect(page.locator("[data-row=games]")).toHaveCount(212);
  await app.enter("trasto-input", "300");
  await expect(app.alerts).toHaveText(/200 computed columns, which is the limit/);
  await page.getByRole("button", { name: "Remove column 212" }).click();
  await expect(app.alerts).toHaveCount(0);
});

test("columns and the choice outlast a reload, here or on another page", async ({ app, page }) => {
  await app.open("#/table");
  for (const n of ["30", "5×10²"]) await app.enter("trasto-input", n);
  await page.getByRole("button", { name: "Show column 30 in detail" }).click();
  const isAsLeft = async () => {
    await expect(page.getByRole("heading", { name: "Column 30 in detail" })).toBeVisible();
    await expect(app.id("trasto-result")).toHaveAttribute("data-column", "500");
    await expect(page).toHaveURL(/n=30&n=500&column=30$/);
  };
  await isAsLeft();
  await page.reload();
  await isAsLeft();
  await page.locator("[data-nav=learn]").click();
  await page.reload();
  await page.locator("[data-nav=table]").click();
  await isAsLeft();
});

test("Back from a final board finds it in view, also after a reload", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("#/table?n=13");
  await app.enter("board-input", "17");
  for (const reloads of [false, true]) {
    await app.id("final-board").getByRole("link").click();
    await expect(app.status).toBeVisible();
    if (reloads) await page.reload();
    await page.goBack();
    await expect(app.id("final-board")).toContainText("Final board 17 of 41");
    await expect(app.id("final-board")).toBeInViewport({ ratio: 0.9 });
  }
});

test("a message about a board's number goes at the next step", async ({ app }) => {
  await app.open("#/table?n=13&board=41");
  await app.enter("board-input", "42");
  await expect(app.alerts).toHaveCount(1);
  await app.id("board-previous").click();
  await expect(app.alerts).toHaveCount(0);
  await expect(app.id("board-input")).toHaveValue("40");
});

test("the focus stays near a control that goes", async ({ app, page }) => {
  const press = async (hook, part) => {
    await app.id(hook).press("Enter");
    await expect(page.locator(`:is(${part}):focus-within`)).toHaveCount(1);
  };
  // With a worker that never loads, the work is still there to cancel.
  await page.context().route("**/worker_loader.js", () => {});
  await app.open("#/table?n=13&board=40");
  await press("board-next", ".board-browser");
  await expect(app.id("board-next")).toBeDisabled();
  await press("remove-column", ".grid");
  await app.enter("trasto-input", "1e7");
  await press("trasto-cancel", ".trasto");
  await expect(app.id("trasto-cancel")).toBeHidden();
  await press("finish-column", ".grid");
});

test("a link leaves one's own table alone, and two tabs keep both their columns", async ({
  app,
  page,
  context,
}) => {
  await app.open("#/table");
  for (const n of ["13", "100"]) await app.enter("trasto-input", n);
  const other = new App(await context.newPage(), app.url);
  await other.open("#/table?n=7");
  await expect(other.page.getByText("Your own table has 2 columns")).toBeVisible();
  await other.id("own-table").click();
  await expect(other.page).toHaveURL(/\?n=13&n=100$/);
  await expect(other.id("own-table")).toHaveCount(0);

  await other.enter("trasto-input", "20");
  await expect(app.id("own-table")).toBeVisible();
  await app.enter("trasto-input", "30");
  await app.open("#/table");
  await expect(page).toHaveURL(/\?n=20&n=13&n=100&n=30$/);
});

test("removing a column can be undone", async ({ app, page }) => {
  await app.open("#/table?n=30&n=40&column=30");
  await page.getByRole("button", { name: "Remove column 30" }).click();
  await expect(app.id("removed-column")).toHaveText("Column 30 removed.");
  await app.id("restore-column").click();
  await expect(page).toHaveURL(/\?n=30&n=40&column=30$/);
  await expect(app.id("restore-column")).toHaveCount(0);
});

test("each final board is named for what it shows", async ({ app }) => {
  await app.open("#/table?n=13");
  const picture = app.id("final-board").getByRole("img");
  await expect(picture).toHaveAccessibleName(/1, 4, 7, 10, 13$/);
  for (const crosses of ["1, 4, 7, 11", "1, 4, 7, 12"]) {
    await app.id("board-next").click();
    await expect(picture).toHaveAccessibleName(new RegExp(`${crosses}$`));
  }
});
