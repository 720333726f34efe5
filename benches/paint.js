// From a click or a hover to the end of the paint that shows it, in frames of 60 a second, beside
// the baseline release.
import { seeded } from "../tests/browser/support/model.js";
import { baselineFolder, median, onStage, quantile, round } from "./stage.js";

const FRAME_MS = 1000 / 60;

/** The 1,335 moves of the longest classic game on 2,000 squares that ends in a triple. */
const LONG_GAME = [...Array.from({ length: 1334 }, (_, i) => Math.floor((3 * i) / 2) + 1), 3];

/** Acts at the start of a frame. A message posted then arrives once that frame is painted. */
const toPaint = (element, action) =>
  element.evaluate(
    (element, action) =>
      new Promise((done) =>
        requestAnimationFrame(() => {
          const [started, channel] = [performance.now(), new MessageChannel()];
          channel.port1.onmessage = () => done(performance.now() - started);
          if (action === "click") element.click();
          else element.dispatchEvent(new PointerEvent(action, { bubbles: true }));
          channel.port2.postMessage(null);
        }),
      ),
    action,
  );

const clickToPaint = (element) => toPaint(element, "click");

/** Points at one free square after another, as a pointer that crosses the board does. */
async function previews(page) {
  const [random, times, free] = [seeded(1), [], page.locator("[data-state=free]")];
  await page.getByTestId("nim-run").first().waitFor();
  while (times.length < 30) {
    const square = free.nth(random(await free.count()));
    await square.scrollIntoViewIfNeeded();
    await page.waitForTimeout(100);
    times.push(await toPaint(square, "pointerover"));
  }
  return times;
}

async function moves(page) {
  const [random, times, free] = [seeded(1), [], page.locator("[data-state=free]")];
  while (times.length < 30) {
    if ((await free.count()) === 0) await page.getByTestId("new-game").click();
    const square = free.nth(random(await free.count()));
    await square.scrollIntoViewIfNeeded();
    // Nobody clicks again while the last cross is still being drawn.
    await page.waitForTimeout(200);
    times.push(await clickToPaint(square));
  }
  return times;
}

/** Steps back through the move list of a finished game, which is reviewed. */
async function steps(page) {
  await page.getByTestId("analysis").click();
  const times = [];
  while (times.length < 30) {
    await page.waitForTimeout(200);
    const move = LONG_GAME.length - 1 - times.length;
    times.push(await clickToPaint(page.locator(`[data-move="${move}"]`)));
  }
  return times;
}

async function verdicts(page) {
  const [random, times] = [seeded(1), []];
  while (times.length < 5) {
    const line = () => Array.from({ length: 200 }, () => (random(60) ? "." : "X")).join("");
    await page
      .getByTestId("position-input")
      .evaluate((area, text) => (area.value = text), Array.from({ length: 1000 }, line).join("\n"));
    await page.waitForTimeout(500);
    times.push(await clickToPaint(page.getByTestId("position-load")));
  }
  return times;
}

const CASES = [
  ["a move on 40 squares, overlay on", "#/play?n=40&rules=pro&nim=1", moves],
  ["a move on 200 squares, overlay off", "#/play?n=200&rules=pro", moves],
  ["a move on 200 squares, overlay on", "#/play?n=200&rules=pro&nim=1", moves],
  ["a move on 2,000 squares, overlay on", "#/play?n=2000&rules=pro&nim=1", moves],
  ["a preview on 200 squares, one run", "#/play?n=200&rules=pro&nim=1", previews],
  [
    "a preview on 200 squares, five runs",
    "#/play?n=200&rules=pro&moves=30,77,120,171&nim=1",
    previews,
  ],
  ["a step in a game of 1,335 moves", `#/play?n=2000&moves=${LONG_GAME}&nim=1`, steps],
  ["1,000 positions of 200 squares", "#/play?n=14", verdicts],
];

/** The frames of each case, on this site and on the baseline's. They take turns, against drift. */
const frames = CASES.map(() => [[], []]);
const sites = [undefined, baselineFolder()];
for (const site of baselineFolder() ? [0, 1, 1, 0] : [0]) {
  await onStage(
    async (withPage) => {
      for (const [i, [, fragment, measure]] of CASES.entries())
        frames[i][site].push(...(await withPage(fragment, measure)).map((ms) => ms / FRAME_MS));
    },
    { folder: sites[site] },
  );
}
console.table(
  frames.map(([ours, baseline], i) => ({
    what: CASES[i][0],
    "frames, median": round(median(ours)),
    "95th percentile": round(quantile(ours, 0.95)),
    ...(baseline.length > 0 && {
      "baseline's median": round(median(baseline)),
      "÷ baseline": round(median(ours) / median(baseline)),
    }),
  })),
);
