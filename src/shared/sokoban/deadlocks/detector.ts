import type { Level } from '../level';
import { CorralCheck } from './corral';
import { boxesOnDeadSquares, surveyTerrain, type Terrain } from './dead-squares';
import type { Deadlock, DeadlockKind } from './deadlock';
import { findClosedDiagonal } from './diagonal';
import { findObstructingBoxes } from './few-boxes';
import { FreezeCheck } from './freeze';
import { GroupSearch } from './group-search';
import { MatchingCheck } from './matching';
import { PlayArea } from './play-area';
import { SquareSet } from './square-set';

/** Runs every check on positions of one level, the cheapest and plainest first. */
export class DeadlockDetector {
  /** 1 for floor from which no box can reach a goal. */
  readonly deadSquares: Uint8Array;
  readonly #terrain: Terrain;
  readonly #reach: SquareSet;
  readonly #freeze: FreezeCheck;
  readonly #playArea: PlayArea;
  readonly #matching: MatchingCheck;
  readonly #search: GroupSearch;
  readonly #corral: CorralCheck;

  constructor(level: Level) {
    this.#terrain = surveyTerrain(level);
    this.deadSquares = this.#terrain.deadSquares;
    this.#reach = new SquareSet(level);
    this.#freeze = new FreezeCheck(this.#terrain);
    this.#playArea = new PlayArea(this.#terrain);
    this.#matching = new MatchingCheck(level);
    this.#search = new GroupSearch(this.#terrain);
    this.#corral = new CorralCheck(level, this.#search);
  }

  /**
   * A deadlock is a proof that the boxes can never all be on goals; null is no promise that they can. The answer
   * depends only on the boxes and on where the player can walk.
   */
  check(position: { readonly boxes: Uint8Array; readonly player: number }): Deadlock | null {
    const { boxes } = position;
    const { level } = this.#terrain;
    const { open } = this.#playArea;
    const player = this.#reach.flood(position.player, level.floor, boxes);
    return (
      deadlockOf('dead-square', boxesOnDeadSquares(this.#terrain, boxes)) ??
      deadlockOf('frozen', this.#freeze.find(boxes)) ??
      deadlockOf('diagonal', findClosedDiagonal(level, boxes, player)) ??
      deadlockOf('corral', this.#playArea.findSealedBoxes(boxes, player)) ??
      deadlockOf('matching', this.#matching.find(boxes, player, open)) ??
      deadlockOf('corral', this.#corral.find(boxes, player, open)) ??
      deadlockOf('matching', findObstructingBoxes(this.#search, boxes, player, open))
    );
  }
}

function deadlockOf(kind: DeadlockKind, boxes: number[] | null): Deadlock | null {
  return boxes && { kind, boxes: boxes.sort((a, b) => a - b) };
}
