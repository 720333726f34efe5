// The game again, as plainly as it can be said, sharing nothing with the app.

const G = [0];

/** The nim value of a run of `n` squares. */
export function grundy(n) {
  for (let size = G.length; size <= n; size++) {
    const met = new Uint8Array(4096);
    for (let k = 1; k <= size; k++) met[G[Math.max(k - 3, 0)] ^ G[Math.max(size - k - 2, 0)]] = 1;
    G.push(met.indexOf(0));
  }
  return G[n];
}

/** t(n), by the recurrence. */
export function games(n) {
  let t = [1n, 1n, 2n, 3n, 3n];
  for (let i = 0; i < n; i++) t = [...t.slice(1), t[0] + t[1] + t[2]];
  return t[0];
}

export const withCross = (board, square) => board.slice(0, square - 1) + "X" + board.slice(square);

export const states = (board) =>
  [...board].map((c, i) =>
    c === "X" ? "cross" : board.slice(Math.max(i - 2, 0), i + 3).includes("X") ? "blocked" : "free",
  );

const runs = (board) =>
  states(board)
    .map((state) => state[0])
    .join("")
    .match(/f+/g) ?? [];
const nimSum = (board) => runs(board).reduce((sum, run) => sum ^ grundy(run.length), 0);
const squaresWhere = (board, holds) => [...board].map((_, i) => i + 1).filter(holds);

export function legalMoves(board, rules) {
  if (board.includes("XXX")) return [];
  const all = states(board);
  return squaresWhere(board, (s) =>
    rules === "pro" ? all[s - 1] === "free" : all[s - 1] !== "cross",
  );
}

/** What the overlay should say. */
export function solve(board, rules) {
  const nothing = { total: "none", runs: [], after: {}, winning: [] };
  if (board.includes("XXX") || (rules === "classic" && board.length < 3)) return nothing;
  const triples = squaresWhere(board, (s) => withCross(board, s).includes("XXX"));
  if (triples.length > 0) return { ...nothing, total: "threat", winning: triples };
  const free = legalMoves(board, "pro");
  const after = Object.fromEntries(free.map((s) => [s, nimSum(withCross(board, s))]));
  return {
    total: String(nimSum(board)),
    runs: runs(board).map(({ length }) => [length, grundy(length)]),
    after,
    winning: free.filter((s) => after[s] === 0),
  };
}

/** A seeded generator of whole numbers below a bound. */
export function seeded(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}
