import { expect, test } from "./support/fixtures.js";
import { solve } from "./support/model.js";

test.beforeEach(({ app }) => app.open("#/learn"));

const turnTo = (app, step) =>
  app
    .id("step-link")
    .nth(step - 1)
    .click();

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
  for (const [step, hook, wrong, why, right] of [
    [1, "exercise-1", 4, /does not make three/, 10],
    [2, "exercise-2", 9, /Dr\. No makes three in a row on 8/, 10],
  ]) {
    await turnTo(app, step);
    await app.square(wrong, app.id(hook)).click();
    await expect(app.id(hook).getByTestId("feedback")).toHaveText(why);
    await app.square(right, app.id(hook)).click();
    await expect(app.id(hook)).toHaveAttribute("data-solved");
  }
});

test("the mirror cannot be beaten, and beats Dr. No", async ({ app, page }) => {
  await turnTo(app, 3);
  const figure = page.locator(".step .figure");
  await expect(app.square(6, figure)).toHaveAttribute("data-state", "cross");
  await app.square(2, figure).click();
  await expect(app.square(10, figure)).toHaveAttribute("data-state", "cross");
  await expect(await playOut(figure, "[data-state=blocked]")).toHaveText(/Dr\. No wins/);

  await playOut(app.id("exercise-3"), "[data-mark=advised]");
  await expect(app.id("exercise-3")).toHaveAttribute("data-solved");
});

test("the worked boards follow the reader", async ({ app, page }) => {
  await turnTo(app, 6);
  await app.id("mex-length").fill("6");
  await expect(page.locator(".step .finding")).toHaveText(/run of 6 is worth mex\{1,1,1\}=0/);
  await turnTo(app, 4);
  await app.id("sandbox-size").fill("20");
  await app.square(10, app.id("sandbox")).click();
  await expect(app.id("nim-run")).toHaveAttribute("data-value", "4");
  await turnTo(app, 8);
  await app.id("count-size").first().fill("14");
  await expect(page.locator("math", { hasText: "t(14)=24+18+13=55" })).toBeVisible();
  await turnTo(app, 9);
  await app.square(5, page.locator(".step")).click();
  await expect(app.id("heaps")).toHaveText("Heaps of tokens: 4, 7");
});

test("fresh positions keep coming, and are judged as the model judges them", async ({ app }) => {
  await turnTo(app, 7);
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
  await turnTo(app, 7);
  await playOut(app.id("exercise-final"), "[data-winning]");
  await expect(app.id("exercise-final")).toHaveAttribute("data-solved");
  await expect(app.id("story")).toContainText("The secret is");
});

test("the questions are checked", async ({ app }) => {
  for (const [step, hook, wrong, right] of [
    [8, "exercise-5", "23", "24"],
    [9, "exercise-6", "26", "22"],
  ]) {
    await turnTo(app, step);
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

test("each step has a link that lands on it", async ({ app, page }) => {
  await expect(app.id("step-link")).toHaveCount(9);
  await app.id("step-link").nth(7).click();
  await expect(page.getByRole("heading", { name: "Counting games" })).toBeInViewport();
  await page.setViewportSize({ width: 320, height: 640 });
  await app.open("#/learn?step=9");
  await expect(page.getByRole("heading", { name: /Why 0\.007/ })).toBeInViewport();
  await app.follow("#/learn?step=10");
  await expect(app.alerts).toContainText("10");
  await expect(app.alerts).toBeInViewport();
});

test("“How does that work?” lands where the reader's knowledge ends", async ({ app, page }) => {
  const ask = async (step) => {
    await app.id("how-it-works").click();
    await expect(page.locator(".step")).toHaveAttribute("data-step", step);
    await expect(page.locator(".step h2")).toBeInViewport();
  };
  await app.follow("#/play?n=14&nim=1");
  await ask("1");
  await app.follow("#/play?n=14&nim=1");
  await app.play(7);
  await ask("2");
  await app.square(10, app.id("exercise-2")).click();
  await app.menu("play");
  await ask("3");
});

test("what was done outlasts another page, and what was solved a reload", async ({ app, page }) => {
  await app.square(10, app.id("exercise-1")).click();
  await turnTo(app, 8);
  await app.id("exercise-5").getByTestId("answer").fill("2");
  await app.menu("table");
  await app.menu("learn");
  await expect(app.id("exercise-5").getByTestId("answer")).toHaveValue("2");
  await turnTo(app, 1);
  await expect(app.id("exercise-1").getByTestId("feedback")).toHaveText("Right!");
  await page.reload();
  await expect(app.id("exercise-1")).toHaveAttribute("data-solved");
  await expect(app.id("lesson-bar").locator(".solved")).toHaveCount(1);
});

test("a verdict goes when the answer changes, and the fields ask for digits", async ({ app }) => {
  await turnTo(app, 6);
  const [answer, feedback] = ["answer", "feedback"].map((hook) =>
    app.id("exercise-mex").getByTestId(hook),
  );
  await expect(answer).toHaveAttribute("inputmode", "numeric");
  await answer.fill("4");
  await answer.press("Enter");
  await expect(feedback).toHaveText("Right!");
  await answer.fill("45");
  await expect(feedback).toBeEmpty();
  await answer.fill("cuatro");
  await answer.press("Enter");
  await expect(app.alerts).toContainText("digits");
});

test("the mirror's challenge is not given away, and a move can be undone", async ({
  app,
  page,
}) => {
  await turnTo(app, 3);
  const step = page.locator(".step");
  const figure = step.locator(".figure");
  await expect(app.square(6, figure)).toHaveAttribute("data-state", "cross");
  await expect(step).not.toContainText("cannot be done");
  await app.square(5, figure).click();
  await expect(step).toContainText("cannot be done");
  await figure.getByTestId("figure-undo").click();
  await expect(figure.locator("[data-state=cross]")).toHaveCount(1);
});

test("pairing the bundles wins at Nim", async ({ app }) => {
  await turnTo(app, 5);
  const exercise = app.id("exercise-nim");
  const heaps = async () =>
    (await app.values(exercise.locator("[data-size]"), "data-size")).map(Number);
  await expect(exercise).toContainText("No partner for 2");
  for (let sizes = await heaps(); sizes.some(Boolean); sizes = await heaps()) {
    const sum = sizes.reduce((a, b) => a ^ b);
    const heap = sizes.findIndex((size) => (size ^ sum) < size);
    const name = `Take ${sizes[heap] - (sizes[heap] ^ sum)} from heap ${"ABC"[heap]}`;
    await exercise.getByRole("button", { name }).click();
    await expect.poll(heaps).not.toEqual(sizes);
  }
  await expect(exercise).toHaveAttribute("data-solved");
});

test("the link to the open problem leaves its computation alone", async ({ app }) => {
  await app.follow("#/nim?upto=30000000");
  await expect(app.id("nim-progress")).toHaveAttribute("data-state", "running");
  await app.menu("learn");
  await turnTo(app, 9);
  await app.id("explore").click();
  await expect(app.id("nim-progress")).toHaveAttribute("data-state", "running");
  expect((await app.keys()).upto).toBe("30000000");
});

test("on paper it has its boards and no controls", async ({ page }) => {
  await page.emulateMedia({ media: "print" });
  await expect(
    page.locator("main :is(button:not([data-square], .bundle *), [type=range]):visible"),
  ).toHaveCount(0);
  await expect(page.locator(".step .board").first()).toBeVisible();
});

test("one step is in sight, Next leads on, and a new visit opens the first unsolved", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const shows = (step) => expect(page.locator(".step")).toHaveAttribute("data-step", `${step}`);
  for (const step of [1, 2]) {
    await shows(step);
    await expect(page.locator(".step h2")).toBeInViewport({ ratio: 1 });
    await expect(app.id("step-link").nth(step - 1)).toHaveAttribute("aria-current", "step");
    await app.square(10, app.id(`exercise-${step}`)).click();
    await expect(app.id("lesson-bar").locator(".solved")).toHaveCount(step);
    await app.id("next-step").click();
    await expect(page.locator(".step")).toBeFocused();
  }
  await page.goBack();
  await shows(2);
  await app.open("#/learn");
  await shows(3);
});

test("each step is embedded alone, and fits the height that its code gives", async ({
  app,
  page,
}) => {
  const frames = [];
  for (let number = 1; number <= 9; number++) {
    await turnTo(app, number);
    const step = page.locator(`[data-step="${number}"]`);
    await step.getByTestId("embed").click();
    const code = await step.getByTestId("embed-code").inputValue();
    const [, fragment, height] = code.match(/(#[^"]*)".* height="(\d+)"/);
    frames.push([fragment.replaceAll("&amp;", "&"), Number(height)]);
  }
  // Following a link from the site to a widget would reload the page.
  await app.load(frames[0][0]);
  await expect(page.locator(".step")).toHaveCount(1);
  for (const [i, [fragment, height]] of frames.entries()) {
    for (const [lang, width] of [
      ["en", 320],
      ["es", 320],
      ["es", 580],
    ]) {
      await page.setViewportSize({ width, height });
      await app.follow(fragment.replace("lang=en", `lang=${lang}`));
      await expect(page.locator(".step")).toHaveAttribute("data-step", String(i + 1));
      const excess = () =>
        page.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return [scrollWidth - innerWidth, scrollHeight - innerHeight];
        });
      await expect.poll(excess, `step ${i + 1} in ${lang} at ${width} px`).toEqual([0, 0]);
    }
  }
  await expect(app.id("lesson-bar").or(app.id("embed"))).toHaveCount(0);
  await expect(app.id("full-site")).toHaveAttribute("href", /^#\/learn\?step=9(?!.*embed)/);
});

test("no slider moves from under the finger", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const [step, hook, which] of [
    [4, "sandbox-size", 0],
    [6, "mex-length", 0],
    [8, "count-size", 0],
    [8, "count-size", 1],
  ]) {
    await turnTo(app, step);
    const [slider, places] = [app.id(hook).nth(which), []];
    for (const end of ["min", "max"]) {
      await slider.fill(await slider.getAttribute(end));
      places.push(await slider.evaluate((it) => it.getBoundingClientRect().top + scrollY));
    }
    expect(places[1]).toBeCloseTo(places[0], 0);
  }
});

test("the steps on runs and on the mex have the overlay's own parts", async ({ app }) => {
  await turnTo(app, 4);
  await expect(app.id("sandbox")).toBeVisible();
  await expect(app.id("sandbox").locator("[data-after]")).toHaveCount(0);
  await app.id("figure-moves").click();
  await app.square(4, app.id("sandbox")).hover();
  await expect(app.id("explain")).toHaveText("Square 4 leaves 1 and 1, beside 2: 1 ⊕ 1 ⊕ 1 = 1");
  await turnTo(app, 6);
  await app.id("mex-length").fill("13");
  await expect(app.id("mex")).toHaveAttribute("data-value", "4");
  await expect(app.id("mex-option")).toHaveCount(4);
});
