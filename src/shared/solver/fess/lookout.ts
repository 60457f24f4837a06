import { Speller } from '../../sokoban/paths/spell';
import type { PositionView } from '../../sokoban/position';
import { Board } from '../board/board';
import { MoveGenerator } from '../board/macro-moves';
import { Effort, Meter } from '../budget';
import type { SolverContext } from './context';
import { type MoveTools, spellMove } from './lines';

/** The best position that a search has come to. */
export interface Furthest {
  /** The moves that lead to it. */
  lurd: string;
  /** Higher for more boxes on goals, and then for the others being nearer to one. */
  merit: number;
}

/** About a tenth of a second. */
const WORK_BETWEEN_LOOKS = 10_000_000;
/** Of the search's work: the most that is spent on spelling. */
const SHARE = 1 / 100;

/**
 * Watches a search for its best position. It only reads what the search knows, and has a board and a count of work
 * of its own, so the search takes the same course with it as without.
 */
export class Lookout {
  readonly #context: SolverContext;
  readonly #start: PositionView;
  readonly #steps = this.#watch();

  constructor(context: SolverContext, start: PositionView) {
    this.#context = context;
    this.#start = start;
  }

  /** To be called between turns. */
  look(report: (furthest: Furthest) => void): void {
    const { value } = this.#steps.next();
    if (value) report(value);
  }

  /** Yields null after each small step. */
  *#watch(): Generator<Furthest | null, never> {
    const { level, forward } = this.#context;
    const { positions, direction } = forward;
    yield* this.#rest();
    const board = new Board(level);
    const effort = new Effort(new Meter({ seconds: Number.POSITIVE_INFINITY }));
    const tools = { board, generator: new MoveGenerator(board, direction, effort), effort };
    const { goalDistances } = direction.terrain;
    const home = level.size * level.boxCount;
    const values = Float64Array.from(goalDistances, (distance, square) =>
      level.goals[square] ? home : -distance,
    );
    /** Each that was the best in its time, since the latest may yet prove lost. */
    const records = [0];
    for (let seen = 1, shown = -1; ; yield* this.#rest()) {
      while (records.length > 1 && positions.isOnLostLine(records[records.length - 1])) records.pop();
      let best = records[records.length - 1];
      let merit = positions.sumOver(best, values);
      for (; seen < positions.count; seen++) {
        const its = positions.sumOver(seen, values);
        if (its <= merit || positions.isOnLostLine(seen)) continue;
        [best, merit] = [seen, its];
        records.push(best);
      }
      if (best !== shown) yield { lurd: yield* this.#spell(best, tools), merit };
      shown = best;
    }
  }

  *#rest(): Generator<null> {
    const { effort } = this.#context;
    for (const until = effort.work + WORK_BETWEEN_LOOKS; effort.work < until; ) yield null;
  }

  /** It pauses whenever it has had its share. */
  *#spell(position: number, tools: MoveTools): Generator<null, string> {
    const { forward, effort } = this.#context;
    const { squares, player, macros } = forward.positions.lineTo(position);
    const speller = new Speller(this.#start);
    tools.board.load(squares);
    tools.board.putPlayer(player);
    for (const macro of macros) {
      spellMove(tools, forward.direction, macro, speller);
      while (tools.effort.work > effort.work * SHARE) yield null;
    }
    return speller.lurd;
  }
}
