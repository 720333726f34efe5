// How the workers' time and memory for each value hold up from 2^20 boards to 2^23.
import { onStage, round } from "./stage.js";

await onStage(
  async (withPage) => {
    const rows = [];
    for (const power of [20, 23]) {
      const run = (page) =>
        page.evaluate(async (boards) => {
          const progress = () => document.querySelector("[data-testid=nim-progress]");
          location.hash = `#/nim?upto=${boards}`;
          // The page shows its progress in uneven steps.
          while (!(Number(progress()?.dataset.done) >= boards / 2))
            await new Promise((later) => setTimeout(later, 20));
          const [half, done] = [performance.now(), Number(progress().dataset.done)];
          const end = await window.until(`[data-done="${boards}"]`);
          return {
            microseconds: (1000 * (end - half)) / (boards - done),
            // Only the lead speaks to the page during a run.
            bytes: window.workerBytes,
            max: document.querySelector("[data-testid=nim-max]").textContent,
          };
        }, 2 ** power);
      const { microseconds, bytes, max } = await withPage("#/play", run);
      rows.push({
        boards: `2^${power}`,
        "µs a value, in the second half": round(microseconds),
        "the lead worker, MB": round(bytes / 1e6),
        max,
      });
    }
    console.table(rows);
  },
  { memory: true },
);
