// Several workers on one sequence: the same values however many there are, and whatever befalls them.
import { expect, test } from "./support/fixtures.js";

const solvers = (page) => page.workers().filter((worker) => worker.url().includes("/worker_"));

/** Gives the page a device, and counts the solver's workers. */
async function device(page, { cores, memory = 8 }) {
  await page.addInitScript(
    ([cores, memory]) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
      Object.defineProperty(navigator, "deviceMemory", { value: memory });
      window.started = 0;
      window.Worker = class extends Worker {
        constructor(script) {
          super(script);
          window.started += script.includes("/worker_");
        }
      };
    },
    [cores, memory],
  );
}

/** Waits for 2^17 boards, and compares figures that any wrong value would soon spoil. */
async function isRight(app) {
  await app.reaches(131072);
  await expect(app.id("nim-max")).toHaveAttribute("data-board", "109360");
  await app.enter("lookup-input", "131072");
  await expect(app.id("lookup-result")).toContainText("value 198");
  await expect(app.alerts).toHaveCount(0);
}

for (const [cores, memory, link, workers] of [
  [8, 8, "&cores=1", 1],
  [8, 1, "", 2],
  [3, 8, "&cores=5", 3],
  [8, 8, "", 8],
]) {
  test(`${cores} cores with ${memory} GB give "${link}" ${workers} workers`, async ({
    app,
    page,
  }) => {
    await device(page, { cores, memory });
    await app.open(`#/nim?upto=2^17${link}`);
    await isRight(app);
    expect(await page.evaluate(() => window.started)).toBe(workers);
    await expect.poll(() => solvers(page).length).toBe(0);
  });
}

/** Runs in a worker: once it has `role`, a fault strikes at its fifth message over a port. */
function strike(role, fault) {
  let [mine, count] = [null, 0];
  addEventListener("message", ({ data, ports }) => ports.length > 0 && (mine ??= data));
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (message) {
    if (mine !== role || !message || ++count !== 5) return post.call(this, message);
    console.log(`struck the ${role}`);
    if (fault === "crashes") throw new Error("a fault on purpose");
    if (fault === "vanishes") return close();
    for (const end = Date.now() + 300; Date.now() < end;);
    post.call(this, message);
  };
}

test.describe("the run goes on when", () => {
  test.use({ expectedErrors: /on purpose|panicked|unreachable|unwrap_throw/ });

  for (const [role, fault] of [
    ["help", "crashes"],
    ["help", "vanishes"],
    ["help", "is late"],
    ["lead", "crashes"],
    ["lead", "vanishes"],
  ]) {
    test(`${role === "lead" ? "the lead" : "each helper"} ${fault}`, async ({
      app,
      page,
      context,
    }) => {
      await device(page, { cores: 3 });
      await context.route("**/worker_loader.js", async (route) => {
        const response = await route.fetch();
        const prelude = `(${strike})(${JSON.stringify(role)}, ${JSON.stringify(fault)});`;
        await route.fulfill({ response, body: `${prelude}\n${await response.text()}` });
      });
      const struck = page.waitForEvent("console", (line) => line.text().startsWith("struck"));
      const isMissedLate = role === "lead" && fault === "vanishes";
      if (isMissedLate) await page.clock.install();
      await app.open("#/nim?upto=2^17");
      await struck;
      if (isMissedLate) {
        await expect.poll(() => solvers(page).length).toBe(2);
        await page.clock.runFor(26_000);
      }
      await isRight(app);
    });
  }
});

test("workers that die together are missed together, and no speed is shown meanwhile", async ({
  app,
  page,
}) => {
  await device(page, { cores: 3 });
  await page.clock.install();
  await app.open("#/nim?upto=2^24");
  await expect(app.id("nim-progress")).toHaveText(/a second/);
  await expect.poll(() => solvers(page).length).toBe(3);
  await Promise.all(solvers(page).map((worker) => worker.evaluate(() => close()).catch(() => {})));
  await expect.poll(() => solvers(page).length).toBe(0);
  await page.clock.runFor(6000);
  await expect(app.id("nim-progress")).toHaveText(/Waiting for the workers/);
  await page.clock.runFor(22_000);
  await expect(app.alerts).toHaveCount(1);
});
