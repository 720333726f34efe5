import { expect, test } from "./support/fixtures.js";
import { solve } from "./support/model.js";

test.beforeEach(({ app }) => app.open("#/learn"));

/** Plays the square that `selector` marks, until the game ends. */
async function playOut(figure, selector) {
  const commentary = figure.locator(".commentary");
  while (!(await commentary.textContent()).includes("wins!")) {
    await figure.locator(selector).first().click();
    await expect(commentary).toHaveText(/Your move|wins!/);
  }
  return commentary;
}

test("the one-move exercises tell wrong from right", async ({ app }) => {
  for (const [hook, wrong, why, right] of [
    ["exercise-1", 4, /does not make three/, 10],
    ["exercise-2", 9, /Dr\. No makes three in a row on 8/, 10],
  ]) {
    await app.square(wrong, app.id(hook)).click();
    await expect(app.id(hook).getByTestId("feedback")).toHaveText(why);
    await app.square(right, app.id(hook)).click();
    await expect(app.id(hook)).toHaveAttribute("data-solved");
  }
});

test("the mirror cannot be beaten, and beats Dr. No", async ({ app, page }) => {
  const figure = page.locator(".step").nth(2).locator(".figure");
  await expect(app.square(6, figure)).toHaveAttribute("data-state", "cross");
  await app.square(2, figure).click();
  await expect(app.square(10, figure)).toHaveAttribute("data-state", "cross");
  await expect(await playOut(figure, "[data-state=blocked]")).toHaveText(/Dr\. No wins/);

  await playOut(app.id("exercise-3"), "[data-mark=advised]");
  await expect(app.id("exercise-3")).toHaveAttribute("data-solved");
});

test("the worked boards follow the reader", async ({ app, page }) => {
  await app.id("mex-length").fill("6");
  await expect(page.locator(".step .finding")).toHaveText(/run of 6 is worth mex\{1,1,1\}=0/);
  await app.id("sandbox-size").fill("20");
  await app.square(10, app.id("sandbox")).click();
  await expect(app.id("nim-run")).toHaveAttribute("data-value", "4");
  await app.id("count-size").first().fill("14");
  await expect(page.locator("math", { hasText: "t(14)=24+18+13=55" })).toBeVisible();
  await app.square(5, page.locator(".step").last()).click();
  await expect(app.id("heaps")).toHaveText("Heaps of tokens: 4, 7");
});

test("fresh positions keep coming, and are judged as the model judges them", async ({ app }) => {
  const exercise = app.id("exercise-4");
  for (let solved = 1; solved <= 5; solved++) {
    const states = await app.values(exercise.locator("[data-square]"), "data-state");
    const { after, winning } = solve(
      states.map((state) => (state === "cross" ? "X" : ".")).join(""),
      "pro",
    );
    await app
      .square(
        Object.keys(after).find((square) => after[square] !== 0),
        exercise,
      )
      .click();
    await expect(exercise).toContainText("which is not 0");
    await app.square(winning[0], exercise).click();
    await expect(exercise).toContainText(`Solved: ${solved}`);
    await app.id("another").click();
  }
});

test("following the overlay beats a perfect Dr. No on 14 squares", async ({ app }) => {
  await playOut(app.id("exercise-final"), "[data-winning]");
  await expect(app.id("exercise-final")).toHaveAttribute("data-solved");
});

test("the questions are checked", async ({ app }) => {
  for (const [hook, wrong, right] of [
    ["exercise-5", "23", "24"],
    ["exercise-6", "26", "22"],
  ]) {
    for (const [answer, feedback] of [
      [wrong, /Not yet/],
      [right, /Right/],
    ]) {
      await app.id(hook).getByTestId("answer").fill(answer);
      await app.id(hook).getByTestId("check").click();
      await expect(app.id(hook).getByTestId("feedback")).toHaveText(feedback);
    }
  }
});
