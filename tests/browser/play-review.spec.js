import { expect, test } from "./support/fixtures.js";
import { seeded, solve } from "./support/model.js";

test("the move list steps by click and keys, and the computer waits meanwhile", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open("#/play?n=30&moves=4,9,14,19&vs=perfect");
  await app.id("analysis").click();
  await page.getByRole("option", { name: "3. Bond 14" }).click();
  await page.clock.runFor(2000);
  expect(await app.crosses()).toEqual([4, 9, 14]);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect.poll(app.keys).toMatchObject({ moves: "4,9", redo: "14,19" });
  await app.play(25);
  await expect.poll(async () => (await app.keys()).moves).toMatch(/^4,9,25,\d+$/);
  await expect(app.id("redo")).toBeDisabled();

  await page.getByRole("option", { name: "1. Bond 4" }).click();
  await app.id("go-on").click();
  await expect.poll(async () => (await app.keys()).moves).toMatch(/^4,\d+$/);
});

test("a new game or a change of size can be undone", async ({ app }) => {
  await app.open("#/play?n=14&moves=4,9");
  await app.id("new-game").click();
  await expect(app.id("advice")).toHaveText(/Undo brings back/);
  await app.enter("size-input", "30");
  await expect(app.square(30)).toBeVisible();
  await app.id("undo").click();
  await app.id("undo").click();
  await expect.poll(app.keys).toMatchObject({ n: "14", moves: "4,9" });
  await expect(app.id("size-input")).toHaveValue("14");
});

test("a hint says what to look for, then where, then the square and its reason", async ({
  app,
}) => {
  for (const [keys, reason, advised] of [
    ["n=9&moves=4,6", /square 5: it completes three/, [5]],
    ["n=47", /square 24: it leaves runs of 21 and 21, so you can copy/, [24]],
    ["n=15&moves=8,2", /square 14: it leaves runs of 1 and 1, so you can copy/, [14]],
    ["n=14", /square 7: it leaves runs of 4 and 5, which are worth the same/, [7]],
    ["n=12", /No move wins/, []],
  ]) {
    await app.open(`#/play?${keys}`);
    await app.id("hint").click();
    if (advised.length > 0) {
      await expect(app.id("advice")).toHaveText(/^\D+ Ask again for more\.$/);
      await app.id("hint").click();
      await expect(app.id("advice")).toHaveText(/^Look between squares/);
      expect(await app.squares("[data-mark=region]")).toContain(advised[0]);
      expect(await app.squares("[data-mark=advised]")).toEqual([]);
      await app.id("hint").click();
    }
    await expect(app.id("advice")).toHaveText(reason);
    expect(await app.squares("[data-mark=advised]")).toEqual(advised);
  }
});

test("the review finds the move that threw the win away, and retries from there", async ({
  app,
  page,
}) => {
  await app.open("#/play?n=5&moves=3,1,5,2");
  await app.id("see-review").click();
  await expect(page.locator("[data-leader]")).toHaveText([/Bond/, /Bond/, /Dr\. No/, /Dr\. No/]);
  await expect(app.id("review")).toContainText(
    "Move 3: Bond threw the win away with square 5. Winning instead: 2.",
  );
  await app.id("retry").click();
  await app.play(2);
  await expect(app.id("review")).toHaveText("Nobody threw a win away.");
});

test("the guide shows the centre, the mirror and the triple, while the strategy applies", async ({
  app,
}) => {
  await app.open("#/play?n=15");
  await app.id("analysis").click();
  await app.id("guide-toggle").click();
  for (const [moves, advised] of [
    [[], [8]],
    [[8, 2], [14]],
    [[14, 6], [7]],
    [[11], []],
  ]) {
    await app.play(...moves);
    await expect.poll(() => app.squares("[data-mark=advised]")).toEqual(advised);
  }
  await expect(app.id("advice")).toHaveText(/does not apply/);
});

test("a position is pasted, edited and copied", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async (hook) => {
    await app.id(hook).click();
    await expect(app.id(hook).locator("+ *")).toHaveText("Copied");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await app.open("#/play?rules=pro");
  await app.paste("X.X.....");
  await expect(app.alerts).toHaveText(/stays under classic rules/);
  await app.id("edit").click();
  await app.play(3, 6);
  await app.id("edit-done").click();
  expect(await copied("copy-position")).toBe("X....X..");
  expect(await copied("copy-link")).toBe(`${app.url}#/play?from=X....X..&rules=classic&vs=human`);

  await app.paste(".XXX.");
  await expect(app.status).toHaveText(/finished game/);
  await expect(app.status).toHaveAttribute("data-result", "win2");
});

test("several lines give the judge's output, with bad lines named", async ({ app }) => {
  await app.open("#/play?n=14");
  await app.paste("5\n.....\nX.....X..X.............X....X..X\n..<b>\n.X.X...X");
  expect(await app.id("batch-output").textContent()).toBe(
    "WINNING\n3\nLOSING\n\nINVALID\n\nWINNING\n3\n",
  );
  await expect(app.alerts).toHaveText(/first line is 5.* number 4\.\sLine 4: “<”, at place 3/s);
  await expect(app.id("verdicts").getByRole("listitem").nth(2)).toHaveText(
    /^Line 4 “<”, at place 3/,
  );
  await expect(app.id("verdict-open")).toHaveCount(3);
  await app.id("verdict-open").last().click();
  await expect.poll(app.crosses).toEqual([2, 4, 8]);

  await app.paste("X...\n.X..\n..X.\n...X\nX..X");
  await app.id("verdict-open").last().click();
  await expect.poll(app.crosses).toEqual([1, 4]);
  await app.id("undo").click();
  await expect.poll(app.crosses).toEqual([2, 4, 8]);
});

test("a file of 1,000 positions of 200 squares agrees with the model", async ({ app }) => {
  const random = seeded(1);
  const boards = Array.from({ length: 1000 }, () =>
    Array.from({ length: 200 }, () => (random(40) ? "." : "X"))
      .join("")
      .replaceAll("XXX", "X.X"),
  );
  const expected = boards
    .map((board) => solve(board, "classic").winning)
    .map((wins) => `${wins.length ? "WINNING" : "LOSING"}\n${wins.join(" ")}\n`);
  await app.open("#/play?n=14");
  await app.id("position-file").setInputFiles({
    name: "in.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`1000\r\n${boards.join("\r\n")}\r\n`),
  });
  expect(await app.id("batch-output").textContent()).toBe(expected.join(""));
  await app.id("verdicts-next").click();
  await expect(app.id("verdicts")).toContainText("Line 102");
  await expect(app.alerts).toHaveCount(0);
  await app.id("verdict-open").last().click();
  await expect.poll(app.keys).toMatchObject({ from: boards[199] });
});
