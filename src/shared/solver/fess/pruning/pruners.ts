import { MatchingCheck } from '../../../sokoban/deadlocks/matching';
import { PlayArea } from '../../../sokoban/deadlocks/play-area';
import { type Board, keyOf } from '../../board/board';
import type { Corrals } from '../../board/corrals';
import type { Course } from '../../board/course';
import type { Effort } from '../../effort';
import { CorralProofs } from './corral-proofs';
import { PiCorral } from './corrals';
import { WalledCourses } from './frozen-walls';
import { Referee } from './referee';

const CACHE_SIZE = 1 << 14;

export class PushReferee extends Referee {
  readonly #playArea: PlayArea;
  readonly #courses: WalledCourses;
  readonly #matching: MatchingCheck;
  readonly #corralProofs: CorralProofs;
  readonly #piCorral: PiCorral;
  readonly #goalSets: Int32Array;
  /** Hashes of the walls and the boxes' sets of goals, where a matching was found. A collision only costs a proof. */
  readonly #matched = new Int32Array(CACHE_SIZE);
  #wallsHash = 0;

  /** `goalSets` has, by square, a hash of the goals that a box can reach from there. */
  constructor(
    corrals: Corrals,
    board: Board,
    courses: readonly [Course, Course],
    goalSets: Int32Array,
    effort: Effort,
  ) {
    const [forward, backward] = courses;
    super(board, forward, effort);
    this.#playArea = new PlayArea(forward.terrain);
    this.#courses = new WalledCourses(board, backward, effort);
    this.#matching = new MatchingCheck(board.level);
    this.#corralProofs = new CorralProofs(board, corrals, this.prover);
    this.#piCorral = new PiCorral(board, corrals, forward.terrain);
    this.#goalSets = goalSets;
  }

  courseAhead(): Course | null {
    const { boxes, player, squares, floorSquares } = this.board;
    this.effort.spend(floorSquares.length * 4);
    if (this.#playArea.findSealedBoxes(boxes, player)) return null;
    const { course, hash, unfillable } = this.#courses.get(this.#playArea.open);
    this.#wallsHash = hash;
    for (let box = 0; box < squares.length; box++)
      if (course.terrain.deadSquares[Math.max(squares[box] ?? 0, 0)]) return null;
    if (this.board.boxCount < squares.length) return course;
    return unfillable.some((goals) => goals.every((goal) => boxes[goal])) ? course : null;
  }

  isLost(): boolean {
    return this.#lacksMatching() || this.#corralProofs.isLost();
  }

  boxesToMove(): Uint8Array {
    return this.#piCorral.find() ?? this.board.boxes;
  }

  #lacksMatching(): boolean {
    const { boxes, player, squares, level } = this.board;
    let hash = this.#wallsHash + 1;
    for (let box = 0; box < squares.length; box++)
      hash = (hash + keyOf(this.#goalSets[Math.max(squares[box] ?? 0, 0)] ?? 0)) | 0;
    if (this.#matched[hash & (CACHE_SIZE - 1)] === hash) return false;
    this.effort.spend(level.size * 20);
    if (this.#matching.find(boxes, player, this.#playArea.open)) return true;
    this.#matched[hash & (CACHE_SIZE - 1)] = hash;
    return false;
  }
}
