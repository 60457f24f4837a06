/** Move 0 of a list leaves everything where it is, so that a position is rated like those that follow it. */
export const STAY = 0;
/** The score of a move that is not to be tried. */
export const DROPPED = -1;

/** The macro moves of one position. Those of one box are side by side, the shortest first. */
export class MoveList {
  count = 0;
  readonly boxes: Int32Array;
  /** Where the box and the player end: `square * 4 + side`. */
  readonly stances: Int32Array;
  /** The move that is the same but for the last push, or `STAY`. */
  readonly previous: Int32Array;
  /** The pushes or pulls that it takes. */
  readonly lengths: Int32Array;
  /** The sides of the box that the player can walk to afterwards. */
  readonly linked: Uint8Array;
  /** Into how many regions the boxes cut the floor afterwards. */
  readonly regions: Int32Array;
  /** How many ways round a wall the boxes block afterwards. */
  readonly blocks: Int32Array;
  /** By box: `regions` and `blocks` if it were taken off the board. */
  readonly regionsWithout: Int32Array;
  readonly blocksWithout: Int32Array;
  /** A guide sets these: higher is better. */
  readonly scores: Float64Array;
  /** A guide may set these: 1 if the box leaves the board at the end of the move. */
  readonly exits: Uint8Array;

  constructor(capacity: number, boxCount: number) {
    this.boxes = new Int32Array(capacity);
    this.stances = new Int32Array(capacity);
    this.previous = new Int32Array(capacity);
    this.lengths = new Int32Array(capacity);
    this.linked = new Uint8Array(capacity);
    this.regions = new Int32Array(capacity);
    this.blocks = new Int32Array(capacity);
    this.regionsWithout = new Int32Array(boxCount);
    this.blocksWithout = new Int32Array(boxCount);
    this.scores = new Float64Array(capacity);
    this.exits = new Uint8Array(capacity);
  }

  boxOf(move: number): number {
    return this.boxes[move] ?? 0;
  }

  targetOf(move: number): number {
    return (this.stances[move] ?? 0) >> 2;
  }

  scoreOf(move: number): number {
    return this.scores[move] ?? 0;
  }

  /** Whether the player gets about at least as well afterwards. */
  keepsWaysOpen(move: number): boolean {
    const { regions, blocks } = this;
    return (regions[move] ?? 0) <= (regions[STAY] ?? 0) && (blocks[move] ?? 0) <= (blocks[STAY] ?? 0);
  }
}
