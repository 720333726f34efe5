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
  await expect(app.id("story")).toContainText("The secret is");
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

test("“How does that work?” lands on the nim values, every time", async ({ app, page }) => {
  for (let visit = 0; visit < 2; visit++) {
    await app.follow("#/play?n=14&nim=1");
    await page.getByRole("link", { name: "How does that work?" }).click();
    await expect(page.getByRole("heading", { name: /^Nim values/ })).toBeInViewport();
    await app.id("explore").scrollIntoViewIfNeeded();
  }
});

test("what was done outlasts another page, and what was solved a reload", async ({ app, page }) => {
  await app.square(10, app.id("exercise-1")).click();
  await app.id("exercise-5").getByTestId("answer").fill("2");
  await page.locator("[data-nav=table]").click();
  await page.locator("[data-nav=learn]").click();
  await expect(app.id("exercise-1").getByTestId("feedback")).toHaveText("Right!");
  await expect(app.id("exercise-5").getByTestId("answer")).toHaveValue("2");
  await page.reload();
  await expect(app.id("exercise-1")).toHaveAttribute("data-solved");
  await expect(page.locator("[data-solved]")).toHaveCount(1);
});

test("a verdict goes when the answer changes, and the fields ask for digits", async ({ app }) => {
  const [answer, feedback] = ["answer", "feedback"].map((hook) =>
    app.id("exercise-mex").getByTestId(hook),
  );
  await expect(answer).toHaveAttribute("inputmode", "numeric");
  await answer.fill("4");
  await answer.press("Enter");
  await expect(feedback).toHaveText("Right!");
  await answer.fill("45");
  await expect(feedback).toBeEmpty();
});

test("the mirror's challenge is not given away, and a move can be undone", async ({
  app,
  page,
}) => {
  const step = page.locator(".step").nth(2);
  const figure = step.locator(".figure");
  await expect(app.square(6, figure)).toHaveAttribute("data-state", "cross");
  await expect(step).not.toContainText("cannot be done");
  await app.square(5, figure).click();
  await expect(step).toContainText("cannot be done");
  await figure.getByTestId("figure-undo").click();
  await expect(figure.locator("[data-state=cross]")).toHaveCount(1);
});

test("pairing the bundles wins at Nim", async ({ app }) => {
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

test("the link to the open problem leaves its computation alone", async ({ app, page }) => {
  await app.follow("#/nim?upto=30000000");
  await expect(app.id("nim-progress")).toHaveAttribute("data-state", "running");
  await page.locator("[data-nav=learn]").click();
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

test("the bar stays in sight and leads on, and a return opens the first unsolved step", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const [bar, title] = [app.id("lesson-bar"), (step) => page.locator(`[data-step="${step}"] h2`)];
  for (const [step, square] of [
    [1, 10],
    [2, 10],
  ]) {
    await app.id("next-step").click();
    await expect(title(step)).toBeInViewport({ ratio: 1 });
    await expect(bar).toContainText(`${step} of 9`);
    const [above, below] = [await bar.boundingBox(), await title(step).boundingBox()];
    expect([above.y, above.height <= below.y]).toEqual([0, true]);
    await app.square(square, app.id(`exercise-${step}`)).click();
    await expect(bar.locator(".solved")).toHaveCount(step);
    await title(step).evaluate((it) => it.scrollIntoView());
  }
  await app.menu("table");
  await app.menu("learn");
  await expect(title(3)).toBeInViewport();
  await app.open("#/learn");
  await expect(title(3)).toBeInViewport();

  for (let time = 0; time < 2; time++) {
    await app.id("step-link").nth(5).click();
    await expect(title(6)).toBeInViewport();
  }
});

test("an answer in words is asked for in digits", async ({ app }) => {
  const answer = app.id("exercise-mex").getByTestId("answer");
  await answer.fill("cuatro");
  await answer.press("Enter");
  await expect(app.alerts).toContainText("digits");
});

test("each step is embedded alone, and fits the height that its code gives", async ({
  app,
  page,
}) => {
  const frames = [];
  for (const step of await page.locator(".step").all()) {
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

test("no slider moves from under the finger", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const slider of await page.getByRole("slider").all()) {
    const places = [];
    for (const end of ["min", "max"]) {
      await slider.fill(await slider.getAttribute(end));
      places.push(await slider.evaluate((it) => it.getBoundingClientRect().top + scrollY));
    }
    expect(places[1]).toBeCloseTo(places[0], 0);
  }
});

test("the steps on runs and on the mex have the overlay's own parts", async ({ app }) => {
  await expect(app.id("sandbox").locator("[data-after]")).toHaveCount(0);
  await app.id("figure-moves").click();
  await app.square(4, app.id("sandbox")).hover();
  await expect(app.id("explain")).toHaveText("Square 4 leaves 1 and 1, beside 2: 1 ⊕ 1 ⊕ 1 = 1");
  await app.id("mex-length").fill("13");
  await expect(app.id("mex")).toHaveAttribute("data-value", "4");
  await expect(app.id("mex-option")).toHaveCount(4);
});
