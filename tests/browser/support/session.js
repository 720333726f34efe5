// The Play page as a state machine, for the monkey to check the app against.
import { legalMoves, solve, states, withCross } from "./model.js";

const boardAfter = (start, moves) => moves.reduce(withCross, start);

export class Session {
  /** `game` is { start, rules, moves, cursor, vs, you }. */
  constructor(game) {
    this.game = game;
    this.overlay = false;
    this.forget();
  }

  forget() {
    this.earlier = [];
    this.later = [];
  }

  get board() {
    return boardAfter(this.game.start, this.game.moves.slice(0, this.game.cursor));
  }

  get legal() {
    return legalMoves(this.board, this.game.rules);
  }

  isPerson = (cursor) => this.game.vs === "human" || (cursor % 2) + 1 === this.game.you;

  get computerIsDue() {
    const { cursor, moves } = this.game;
    return cursor === moves.length && !this.isPerson(cursor) && this.legal.length > 0;
  }

  set(change) {
    this.game = { ...this.game, ...change };
  }

  move(square) {
    const moves = [...this.game.moves.slice(0, this.game.cursor), square];
    this.set({ moves, cursor: moves.length });
    this.later = [];
  }

  pick(square) {
    if (!this.computerIsDue && this.legal.includes(square)) this.move(square);
  }

  undo() {
    const cursor = [1, 2]
      .map((back) => this.game.cursor - back)
      .find((at) => at >= 0 && this.isPerson(at));
    if (cursor !== undefined) this.set({ cursor });
    else this.swap(this.earlier, this.later);
  }

  redo() {
    const { cursor, moves } = this.game;
    if (cursor < moves.length)
      this.set({ cursor: Math.min(moves.length, cursor + (this.isPerson(cursor + 1) ? 1 : 2)) });
    else this.swap(this.later, this.earlier);
  }

  swap(from, to) {
    if (from.length === 0) return;
    to.push(this.game);
    this.game = from.pop();
  }

  newGame(size) {
    if (this.game.moves.length === 0 && size === this.game.start.length) return;
    this.earlier = [...this.earlier, this.game].slice(-20);
    this.later = [];
    this.set({ start: ".".repeat(size), moves: [], cursor: 0 });
  }

  switchRules() {
    const { start, moves, cursor } = this.game;
    const rules = this.game.rules === "pro" ? "classic" : "pro";
    const bad = moves.findIndex(
      (square, i) => !legalMoves(boardAfter(start, moves.slice(0, i)), rules).includes(square),
    );
    if (bad < 0) this.set({ rules });
    else if (bad >= cursor) this.set({ rules, moves: moves.slice(0, bad) });
  }

  /** What the page and its link should show. */
  expected() {
    const { start, rules, moves, cursor, vs, you } = this.game;
    const drawn = rules === "classic" && start.length < 3;
    const playing = this.legal.length > 0;
    const keys = {
      n: start.length,
      rules,
      moves: moves.slice(0, cursor),
      redo: moves.slice(cursor),
      nim: this.overlay ? 1 : "",
      vs,
      you: you === 2 ? 2 : "",
      seed: 1,
    };
    return {
      keys: Object.fromEntries(
        Object.entries(keys)
          .map(([key, value]) => [key, String(value)])
          .filter(([, value]) => value),
      ),
      states: states(this.board),
      turn: playing ? String((cursor % 2) + 1) : null,
      result: playing ? "playing" : drawn ? "draw" : `win${2 - (cursor % 2)}`,
      ...(this.overlay
        ? solve(this.board, rules)
        : { total: null, runs: [], after: {}, winning: [] }),
    };
  }
}
