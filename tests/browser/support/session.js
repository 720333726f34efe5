// The Play page as a state machine, for the monkey to check the app against.
import { legalMoves, solve, states, withCross } from "./model.js";

const boardAfter = (start, moves) => moves.reduce(withCross, start);

export class Session {
  /** `game` is { start, rules, moves, cursor, vs, you }. It comes from a link, and is not yet kept. */
  constructor(game) {
    this.game = { ...game, next: {} };
    this.overlay = false;
    /** The latest first. */
    this.kept = [];
    this.later = [];
  }

  reload() {
    this.later = [];
  }

  /** Makes the game on screen the latest. Of those with no move of the person's, 20 stay. */
  keep() {
    const all = [this.game, ...this.kept.filter((game) => game !== this.game)];
    const unplayed = all.filter(({ moved }) => !moved);
    this.kept = all.filter((game) => unplayed.indexOf(game) < 20);
  }

  get board() {
    return boardAfter(this.game.start, this.game.moves.slice(0, this.game.cursor));
  }

  get legal() {
    return legalMoves(this.board, this.game.rules);
  }

  /** Whether the log reaches an end, wherever in it the board stands. */
  get isFinished() {
    const { start, moves, rules } = this.game;
    return legalMoves(boardAfter(start, moves), rules).length === 0;
  }

  isPerson = (cursor) => this.game.vs === "human" || (cursor % 2) + 1 === this.game.you;

  get computerIsDue() {
    const { cursor, moves } = this.game;
    return cursor === moves.length && !this.isPerson(cursor) && this.legal.length > 0;
  }

  set(change) {
    const differs = Object.keys(change).some(
      (key) => String(change[key]) !== String(this.game[key]),
    );
    Object.assign(this.game, change);
    if (differs && this.kept.includes(this.game)) this.keep();
  }

  move(square) {
    const moves = [...this.game.moves.slice(0, this.game.cursor), square];
    this.set({ moves, cursor: moves.length });
    this.later = [];
  }

  pick(square) {
    if (this.computerIsDue || !this.legal.includes(square)) return;
    const { moves, cursor } = this.game;
    const branches = this.isFinished && String(moves.slice(cursor)) !== String(square);
    if (branches) this.game = { ...this.game, next: { ...this.game.next }, previous: this.game };
    this.game.moved = true;
    this.move(square);
    if (branches) {
      const { next } = this.game;
      this.game.vs = next.vs ?? this.game.vs;
      next.vs = undefined;
      if (next.rules && this.firstBad(next.rules) < 0 && !this.wouldEnd(next.rules))
        [this.game.rules, next.rules] = [next.rules, undefined];
    }
    this.keep();
  }

  undo() {
    const cursor = [1, 2]
      .map((back) => this.game.cursor - back)
      .find((at) => at >= 0 && this.isPerson(at));
    if (cursor !== undefined) return this.set({ cursor });
    if (!this.kept.includes(this.game.previous)) return;
    this.later.push(this.game);
    this.takeUp(this.game.previous);
  }

  redo() {
    const { cursor, moves } = this.game;
    if (cursor < moves.length)
      this.set({ cursor: Math.min(moves.length, cursor + (this.isPerson(cursor + 1) ? 1 : 2)) });
    else this.takeUp(this.later.pop());
  }

  takeUp(game) {
    if (!this.kept.includes(game)) return;
    this.game = game;
    this.keep();
  }

  newGame(size) {
    const { start, rules, moves, vs, you, next } = this.game;
    if (!this.kept.includes(this.game)) this.keep();
    if (moves.length > 0 || size !== start.length || next.vs || next.you || next.rules) {
      const players = { vs: next.vs ?? vs, you: next.you ?? you, next: {} };
      this.game = {
        start: ".".repeat(size),
        rules: next.rules ?? rules,
        moves: [],
        cursor: 0,
        ...players,
        previous: this.game,
      };
      this.later = [];
    }
    this.keep();
  }

  chooseOpponent(vs) {
    const waits = this.isFinished && vs !== this.game.vs;
    this.game.next.vs = waits ? vs : undefined;
    if (!waits) this.set({ vs });
  }

  chooseSide(you) {
    const changes = you !== this.game.you;
    const waits = changes && (this.isFinished || this.game.moves.some((_, i) => this.isPerson(i)));
    this.game.next.you = waits ? you : undefined;
    if (changes && !waits) this.set({ you, moves: [], cursor: 0 });
  }

  /** The place of the first move that `rules` forbid, or -1. */
  firstBad(rules) {
    const { start, moves } = this.game;
    return moves.findIndex(
      (square, i) => !legalMoves(boardAfter(start, moves.slice(0, i)), rules).includes(square),
    );
  }

  wouldEnd(rules) {
    const { start, moves, cursor } = this.game;
    const bad = this.firstBad(rules);
    if (bad >= 0 && bad < cursor) return false;
    return legalMoves(boardAfter(start, bad < 0 ? moves : moves.slice(0, bad)), rules).length === 0;
  }

  switchRules() {
    const { moves, cursor, next } = this.game;
    const rules = (next.rules ?? this.game.rules) === "pro" ? "classic" : "pro";
    const changes = rules !== this.game.rules;
    const waits = moves.length > 0 && (this.isFinished || this.wouldEnd(rules));
    next.rules = changes && waits ? rules : undefined;
    if (!changes || waits) return;
    const bad = this.firstBad(rules);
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
