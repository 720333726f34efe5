// From a click to the end of the paint that shows it, in frames of 60 a second.
import { seeded } from "../tests/browser/support/model.js";
import { median, onStage, quantile, round } from "./stage.js";

const FRAME_MS = 1000 / 60;

/** Clicks at the start of a frame. A message posted then arrives once that frame is painted. */
const clickToPaint = (element) =>
  element.evaluate(
    (element) =>
      new Promise((done) =>
        requestAnimationFrame(() => {
          const [started, channel] = [performance.now(), new MessageChannel()];
          channel.port1.onmessage = () => done(performance.now() - started);
          element.click();
          channel.port2.postMessage(null);
        }),
      ),
  );

async function moves(page) {
  const [random, times, free] = [seeded(1), [], page.locator("[data-state=free]")];
  while (times.length < 30) {
    const square = free.nth(random(await free.count()));
    await square.scrollIntoViewIfNeeded();
    // Nobody clicks again while the last cross is still being drawn.
    await page.waitForTimeout(200);
    times.push(await clickToPaint(square));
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

await onStage(async (withPage) => {
  const rows = [];
  for (const [what, fragment, measure] of [
    ["a move on 200 squares, overlay off", "#/play?n=200&rules=pro", moves],
    ["a move on 200 squares, overlay on", "#/play?n=200&rules=pro&nim=1", moves],
    ["a move on 2,000 squares, overlay on", "#/play?n=2000&rules=pro&nim=1", moves],
    ["1,000 positions of 200 squares", "#/play?n=14", verdicts],
  ]) {
    const frames = (await withPage(fragment, measure)).map((ms) => ms / FRAME_MS);
    rows.push({
      what,
      "frames, median": round(median(frames)),
      "95th percentile": round(quantile(frames, 0.95)),
      slowest: round(quantile(frames, 1)),
    });
  }
  console.table(rows);
});
