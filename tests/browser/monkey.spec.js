// Random use, checked after each step against an independent model.
import { expect, test } from "./support/fixtures.js";
import { legalMoves, seeded, solve } from "./support/model.js";
import { Session } from "./support/session.js";

const ELSEWHERE = ["#/table", "#/learn", "#/nim?upto=50", "#/missions", "#/puzzle", "#/judge"];
const OPPONENTS = ["human", "easy", "medium", "perfect"];

/** Runs in the page. Timers wait for `runTimers`, so the monkey decides when Dr. No moves. */
function instrument() {
  const timers = new Map();
  let last = 0;
  window.setTimeout = (action) => timers.set(++last, action) && last;
  window.clearTimeout = (id) => timers.delete(id);
  window.runTimers = () => [...timers].forEach(([id, action]) => timers.delete(id) && action());

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...source) => {
    const result = await instantiate(...source);
    window.memory ??= result.instance.exports.memory;
    return result;
  };
}

/** Runs in the page. */
function observe() {
  const all = (selector) =>
    [...document.querySelectorAll(selector)].map((element) => element.dataset);
  const [status] = all("[data-testid=status]");
  return {
    keys: Object.fromEntries(new URLSearchParams(location.hash.split("?")[1])),
    states: all("[data-testid=board] [data-square]").map(({ state }) => state),
    turn: status.turn ?? null,
    result: status.result,
    total: all("[data-testid=nim-total]")[0]?.value ?? null,
    runs: all("[data-testid=nim-run]").map(({ length, value }) => [Number(length), Number(value)]),
    after: Object.fromEntries(
      all("[data-testid=board] [data-after]").map(({ square, after }) => [square, Number(after)]),
    ),
    winning: all("[data-testid=board] [data-winning]").map(({ square }) => Number(square)),
  };
}

/** Runs in the page: the arrow key that points from a square to the next one, as it is drawn. */
function arrowToNext(square) {
  const next = document.querySelector(`button[data-square="${Number(square.dataset.square) + 1}"]`);
  const [from, to] = [square, next].map((one) => one.getBoundingClientRect());
  if (to.top >= from.bottom - 1) return "ArrowDown";
  return to.left > from.left ? "ArrowRight" : "ArrowLeft";
}

async function monkey(app, seed) {
  const { page } = app;
  const random = seeded(seed);
  const model = new Session({
    start: ".".repeat(20),
    rules: "classic",
    moves: [],
    cursor: 0,
    vs: "medium",
    you: 1,
  });
  await page.addInitScript(instrument);
  await app.open("#/play?n=20&vs=medium&seed=1");
  await app.id("analysis").click();
  await app.id("move-list").waitFor();

  const click = (selector) =>
    page.evaluate((selector) => document.querySelector(selector).click(), selector);
  const press = (hook) => click(`[data-testid=${hook}]`);
  const anySquare = () => {
    const free = legalMoves(model.board, "pro");
    return free.length > 0 && random(4)
      ? free[random(free.length)]
      : 1 + random(model.board.length);
  };

  // Each step, with how often it is taken.
  const steps = {
    click: [
      10,
      async (square = anySquare()) => (
        await click(`[data-testid=board] [data-square="${square}"]`),
        model.pick(square)
      ),
    ],
    keys: [
      2,
      async (square = anySquare()) => {
        const before = app.square(Math.max(square - 1, 1));
        await before.focus();
        if (square > 1) await page.keyboard.press(await before.evaluate(arrowToNext));
        expect(await page.evaluate(() => document.activeElement.dataset.square)).toBe(`${square}`);
        await page.keyboard.press(random(2) ? "Enter" : "Space");
        model.pick(square);
      },
    ],
    wait: [
      8,
      async () => {
        await page.evaluate(() => window.runTimers());
        if (!model.computerIsDue) return;
        const square = Number((await app.keys()).moves.split(",").pop());
        const { total, winning } = solve(model.board, model.game.rules);
        const free = legalMoves(model.board, "pro");
        const mustWin = winning.length > 0 && (total === "threat" || model.game.vs === "perfect");
        expect(mustWin ? winning : free.length > 0 ? free : model.legal).toContain(square);
        model.move(square);
      },
    ],
    undo: [3, async () => (await press("undo"), model.undo())],
    redo: [2, async () => (await press("redo"), model.redo())],
    hint: [
      1,
      async () => {
        if (model.computerIsDue || model.legal.length === 0) return;
        for (let stage = 0; stage < 3; stage++) await press("hint");
        const { winning } = solve(model.board, model.game.rules);
        const advised = await app.squares("[data-mark=advised]");
        expect(advised).toHaveLength(Math.min(winning.length, 1));
        expect(winning).toEqual(expect.arrayContaining(advised));
        await expect(app.id("advice")).toHaveText(
          advised.length > 0
            ? new RegExp(` ${advised[0]}:`)
            : /No move wins|Nobody can|ninguna jugada|Nadie puede/,
        );
      },
    ],
    overlay: [1, async () => (await press("nim-toggle"), (model.overlay = !model.overlay))],
    rules: [2, async () => (await press("rules-toggle"), model.switchRules())],
    newGame: [1, async () => (await press("new-game"), model.newGame(model.board.length))],
    size: [
      1,
      async (size = random(6) ? 1 + random(40) : 141 + random(60)) => (
        await app.enter("size-input", String(size)),
        model.newGame(size)
      ),
    ],
    opponent: [
      1,
      async (i = random(4)) => (
        await app.id("opponent").selectOption(String(i)),
        model.chooseOpponent(OPPONENTS[i])
      ),
    ],
    side: [
      1,
      async (i = random(2)) => {
        if ((model.game.next.vs ?? model.game.vs) === "human") return;
        await app.id("first-move").selectOption(String(i));
        model.chooseSide(i + 1);
      },
    ],
    seek: [
      1,
      async (cursor = random(model.game.moves.length + 1)) => (
        await click(`[data-move="${cursor}"]`),
        model.set({ cursor })
      ),
    ],
    language: [1, () => click(".languages [aria-pressed=false]")],
    back: [
      1,
      async () => {
        await app.follow(ELSEWHERE[random(ELSEWHERE.length)]);
        await page.evaluate(
          () =>
            new Promise(
              (done) => (addEventListener("hashchange", done, { once: true }), history.back()),
            ),
        );
      },
    ],
    reload: [
      1,
      async () => {
        await page.reload();
        await app.id("analysis").click();
        await app.id("move-list").waitFor();
        model.reload();
      },
    ],
  };

  // It ends on a board of one size, so that two stops can be compared.
  return async (count, { except } = {}) => {
    const bag = Object.keys(steps).flatMap((name) =>
      Array(name === except ? 0 : steps[name][0]).fill(name),
    );
    for (let i = 0; i < count; i++) {
      const name = bag[random(bag.length)];
      await steps[name][1]();
      // The explanation's code arrives when it is first needed.
      if (model.overlay && ["overlay", "reload"].includes(name))
        await app.id("nim-total").waitFor();
      expect(await page.evaluate(observe), `step ${i}: ${name}`).toEqual(model.expected());
    }
    await steps.size[1](20);
  };
}

test.describe.configure({ timeout: 600_000 });

test("the page, the link and the model agree through 2,000 random steps", async ({ app }) => {
  await (
    await monkey(app, 1)
  )(2000);
});

test("memory does not grow through 2,000 more, without a reload", async ({
  app,
  page,
  context,
}) => {
  const run = await monkey(app, 2);
  const devtools = await context.newCDPSession(page);
  const measure = async () => {
    for (let i = 0; i < 3; i++) await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return {
      nodes,
      jsEventListeners,
      bytes: await page.evaluate(() => window.memory.buffer.byteLength),
    };
  };
  await run(600, { except: "reload" });
  const before = await measure();
  await run(1400, { except: "reload" });
  const after = await measure();
  console.log(before, after);
  // The margins allow for a longer board and move list. One leaked page would exceed them.
  expect(after.bytes - before.bytes).toBeLessThanOrEqual(2 * 65_536);
  expect(after.nodes - before.nodes).toBeLessThan(400);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(30);
});

test("memory does not grow with the number of games played", async ({ app, page }) => {
  await page.addInitScript(instrument);
  await app.open("#/play?n=5&rules=pro&vs=easy");
  const afterGames = (count) =>
    page.evaluate(async (count) => {
      for (let step = 0; step < 2 * count; step++) {
        document.querySelector(step % 2 ? "[data-testid=new-game]" : "[data-square='3']").click();
        await scheduler.yield();
      }
      return window.memory.buffer.byteLength;
    }, count);
  await app.square(3).waitFor();
  const before = await afterGames(80);
  expect((await afterGames(300)) - before).toBeLessThanOrEqual(65_536);
  await expect(app.id("score")).toContainText("easy 380–0");
});
