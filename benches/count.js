// t(n) from the click to its decimal text, beside JavaScript's own BigInt and PARI/GP; and what a
// link with many columns costs.
import { strict as assert } from "node:assert";
import { execFileSync } from "node:child_process";

import { isOnPath, median, onStage, round } from "./stage.js";

const ROUNDS = 11;

/** What a web programmer would write: x^(n+5) modulo x^5 − x^2 − x − 1. */
function baseline(n) {
  const started = performance.now();
  let c = [1n, 0n, 0n, 0n, 0n];
  for (const bit of (n + 5).toString(2)) {
    const square = Array(10).fill(0n);
    for (let i = 0; i < 5; i++) {
      for (let j = i; j < 5; j++) square[i + j + Number(bit)] += c[i] * c[j] * (i === j ? 1n : 2n);
    }
    for (let top = 9; top >= 5; top--)
      for (const down of [3, 4, 5]) square[top - down] += square[top];
    c = square.slice(0, 5);
  }
  const text = String(c[0] + c[3] + c[4]);
  return { ms: performance.now() - started, head: text.slice(0, 12) };
}

async function ours(page, n) {
  await page.getByTestId("trasto-input").fill(String(n));
  return page.evaluate(async (n) => {
    const [started, cell] = [performance.now(), `[data-n="${n}"][data-row=games][data-exact]`];
    document.querySelector("[data-testid=trasto-compute]").click();
    const ms = (await window.until(cell)) - started;
    // The worker tells its size by another channel than its reply.
    await new Promise((done) => setTimeout(done, 100));
    return { ms, head: document.querySelector(cell).dataset.head, bytes: window.workerBytes };
  }, n);
}

/** Runs in the page: from following a link with `count` columns to the frame that has them all. */
async function manyColumns(count) {
  const sizes = Array.from({ length: count }, (_, i) => 501 + ((i * 37) % 200));
  const started = performance.now();
  location.hash = `#/table?${sizes.map((n) => `n=${n}`).join("&")}`;
  for (const n of sizes.toSorted()) await window.until(`[data-n="${n}"][data-row=nim][data-exact]`);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - started;
}

function pari(n) {
  const input = `t = getabstime(); c = Vecrev(lift(Mod(x, x^5 - x^2 - x - 1)^(${n} + 5))); s = Str(c[1] + c[4] + c[5]); print(getabstime() - t, " ", s)`;
  const [ms, text] = execFileSync("gp", ["-q", "-s", "400M"], {
    input,
    encoding: "utf8",
    maxBuffer: 1e7,
  }).split(" ");
  return { ms: Number(ms), head: text.slice(0, 12) };
}

await onStage(
  async (withPage) => {
    for (const n of [1e6, 1e7]) {
      const contenders = {
        "BigInt baseline": () => withPage("#/table", (page) => page.evaluate(baseline, n)),
        ours: () => withPage("#/table", (page) => ours(page, n)),
        ...(isOnPath("gp") && { "PARI/GP, native": () => pari(n) }),
      };
      const runs = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
      for (let i = 0; i < ROUNDS; i++)
        for (const [name, run] of Object.entries(contenders)) runs[name].push(await run());
      assert.equal(
        new Set(
          Object.values(runs)
            .flat()
            .map(({ head }) => head),
        ).size,
        1,
        "the counts disagree",
      );

      const ms = (name) => median(runs[name].map(({ ms }) => ms));
      console.log(
        `\nt(10^${Math.log10(n)}), with the worker at ${round(runs.ours[0].bytes / 1e6)} MB`,
      );
      console.table(
        Object.keys(runs).map((name) => ({
          name,
          ms: round(ms(name)),
          "of the baseline's time": round(ms(name) / ms("BigInt baseline")),
        })),
      );
    }

    const [few, many] = [[], []];
    for (let i = 0; i < 5; i++) {
      few.push(await withPage("#/table", (page) => page.evaluate(manyColumns, 20)));
      many.push(await withPage("#/table", (page) => page.evaluate(manyColumns, 200)));
    }
    console.log(
      `\n200 columns: ${round(median(many))} ms, ${round(median(many) / median(few))} times what 20 take`,
    );
  },
  { memory: true },
);
