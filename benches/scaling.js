// How the worker's time and memory for each value hold up from 2^20 boards to 2^23.
import { onStage, round } from "./stage.js";

await onStage(async (withPage) => {
  const rows = [];
  for (const power of [20, 23]) {
    const run = (page) =>
      page.evaluate(async (boards) => {
        location.hash = `#/nim?upto=${boards}`;
        const half = await window.until(`[data-done="${boards / 2}"]`);
        const end = await window.until(`[data-done="${boards}"]`);
        return {
          microseconds: (2000 * (end - half)) / boards,
          bytes: window.workerBytes,
          max: document.querySelector("[data-testid=nim-max]").textContent,
        };
      }, 2 ** power);
    const { microseconds, bytes, max } = await withPage("#/play", run);
    rows.push({
      boards: `2^${power}`,
      "µs a value, in the second half": round(microseconds),
      "worker, MB": round(bytes / 1e6),
      max,
    });
  }
  console.table(rows);
});
