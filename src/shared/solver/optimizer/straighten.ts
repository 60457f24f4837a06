import { Queue } from '../../base/search-collections';
import { DIRECTIONS, type Direction, pushOf } from '../../sokoban/direction';
import { xOf, yOf } from '../../sokoban/grid';
import { offsetOf } from '../../sokoban/paths/spell';
import { compareBy, type Score, scoreOf } from '../../sokoban/scores';
import type { Best } from '../optimal/best';
import { NO_CELL } from '../optimal/layouts';
import type { Task } from '../optimal/search';
import { NO_HEADING, StraightWalks } from './straight-walks';
import { type Kept, type Puzzle, type Stage, sweep, type Tools } from './sweep';

const STAGES: readonly Stage[] = [
  { pushes: 40, reach: [] },
  { pushes: 12, reach: [8] },
  { pushes: 8, reach: [8, 4] },
  { pushes: 40, reach: [24] },
  { pushes: 20, reach: [12, 6] },
  { pushes: 12, reach: [12, 6, 4] },
];

/** Lowers the secondary scores, with no more moves and no more pushes. */
export function* straighten(best: Best, tools: Tools, kept?: Kept): Task {
  for (let index = 0; index < STAGES.length; ) {
    const before = best.lurd;
    yield* sweep(best, STAGES[index], tools, improve, kept);
    index = best.lurd === before ? index + 1 : 0;
  }
}

function* improve(puzzle: Puzzle): Task<string> {
  const { start, lastMove, stretch, by } = puzzle;
  const found = yield* new StraightSearch(puzzle).run();
  const level = { ...start.level, player: start.player - offsetOf(start.level, lastMove) };
  const score = (lurd: string): Score => scoreOf(level, lastMove + lurd);
  return found !== null && compareBy(by)(score(found), score(stretch.lurd)) < 0 ? found : stretch.lurd;
}

/** The position after a push. With that push, it is all that the scores of what follows depend on. */
interface Node {
  readonly previous: Node | null;
  /** The player's cell, and the direction of the push. */
  readonly player: number;
  readonly heading: number;
  readonly hash: number;
  readonly moves: number;
  readonly pushes: number;
  /** At least so many are still needed. */
  readonly pushesLeft: number;
  /** All six scores in one number, the weightiest first. */
  readonly cost: number;
}

const NODE_BYTES = 200;
const NODES_PER_TURN = 100;

/** A* over pushes, within the stretch's vicinity, moves and pushes. */
class StraightSearch {
  readonly #puzzle: Puzzle;
  readonly #weights: Score;
  readonly #walks: StraightWalks;
  /** By cell. */
  readonly #boxes: Uint8Array;
  /** For each border between two columns, then rows: how many more boxes must cross it forwards than backwards. */
  readonly #crossings: Int32Array;
  readonly #nodes: Node[] = [];
  readonly #cheapest = new Map<number, Node>();
  readonly #queue = new Queue();

  constructor(puzzle: Puzzle) {
    const { start, stretch, by } = puzzle;
    this.#puzzle = puzzle;
    this.#weights = weightsFor(by, stretch.lurd.length + 1, stretch.pushes.length + 1);
    this.#boxes = new Uint8Array(stretch.cells.squares.length);
    for (const cell of stretch.start.boxes) this.#boxes[cell] = 1;
    this.#walks = new StraightWalks(stretch.cells, this.#boxes);
    this.#crossings = new Int32Array(start.level.width + start.level.height);
    for (const [from, to] of stretch.pushes)
      this.#crossings[this.#borderOf(from, to)] += Math.sign(to - from);
  }

  *run(): Task<string | null> {
    const { lastMove, stretch } = this.#puzzle;
    this.#add({
      previous: null,
      player: stretch.start.player,
      heading: lastMove ? DIRECTIONS.indexOf(lastMove.toLowerCase() as Direction) : NO_HEADING,
      hash: stretch.cells.hashOf(stretch.start.boxes),
      moves: 0,
      pushes: 0,
      pushesLeft: this.#crossings.reduce((sum, boxes) => sum + Math.abs(boxes), 0),
      cost: 0,
    });
    for (let taken = 0; this.#queue.size > 0; taken++) {
      if (taken % NODES_PER_TURN === 0) yield;
      const node = this.#nodes[this.#queue.take()];
      if (node.previous && this.#cheapest.get(this.#keyOf(node)) !== node) continue;
      const pushes = pushesTo(node);
      for (const push of pushes) this.#moveBox(push, 1);
      const isEnd = this.#isEnd(node);
      if (!isEnd) this.#expand(node);
      for (const push of pushes.toReversed()) this.#moveBox(push, -1);
      if (isEnd) return this.#spell(pushes);
    }
    return null;
  }

  /** If anything follows the stretch, its last push stays, since the scores of that depend on it. */
  #isEnd(node: Node): boolean {
    const { end, pushes } = this.#puzzle.stretch;
    if (!node.previous || node.pushesLeft > 0 || !end.boxes.every((cell) => this.#boxes[cell])) return false;
    return end.player === NO_CELL || (node.player === end.player && this.#boxOf(node) === pushes.at(-1)?.[1]);
  }

  #expand(node: Node): void {
    const { stretch, vicinity } = this.#puzzle;
    const { next, live, keys } = stretch.cells;
    const weights = this.#weights;
    const movesLeft = stretch.lurd.length - node.moves;
    const lastBox = this.#boxOf(node);
    this.#walks.spread(
      node.player,
      node.heading,
      movesLeft - node.pushesLeft,
      (from, heading, walk, lines) => {
        const to = next[from * 4 + heading];
        if (to === NO_CELL || !live[to] || this.#boxes[to]) return;
        const hash = node.hash ^ keys[from] ^ keys[to];
        const isNeeded = this.#crossings[this.#borderOf(from, to)] * (to - from) > 0;
        const pushesLeft = node.pushesLeft + (isNeeded ? -1 : 1);
        const [moves, pushes] = [node.moves + walk + 1, node.pushes + 1];
        if (pushes + pushesLeft > stretch.pushes.length || moves + pushesLeft > stretch.lurd.length) return;
        if (!vicinity.has(hash)) return;
        const isPushingOn = walk === 0 && lastBox !== NO_CELL;
        const cost =
          node.cost +
          (walk + 1) * weights.moves +
          weights.pushes +
          (isPushingOn && heading === node.heading ? 0 : weights.boxLines) +
          (from === lastBox ? 0 : weights.boxChanges) +
          (isPushingOn ? 0 : weights.pushingSessions) +
          lines * weights.playerLines;
        this.#add({ previous: node, player: from, heading, hash, moves, pushes, pushesLeft, cost });
      },
    );
  }

  #add(node: Node): void {
    if (node.previous) {
      const key = this.#keyOf(node);
      if ((this.#cheapest.get(key)?.cost ?? Number.POSITIVE_INFINITY) <= node.cost) return;
      this.#cheapest.set(key, node);
    }
    this.#puzzle.memory.claim(NODE_BYTES);
    const atLeast = node.pushesLeft * (this.#weights.moves + this.#weights.pushes);
    this.#queue.add(this.#nodes.push(node) - 1, node.cost + atLeast);
  }

  /** A collision only loses a way. */
  #keyOf({ hash, player, heading }: Node): number {
    return (player * 4 + heading) * 2 ** 32 + (hash >>> 0);
  }

  /** The cell of the box that was pushed last. */
  #boxOf({ player, heading }: Node): number {
    return heading === NO_HEADING ? NO_CELL : this.#puzzle.stretch.cells.next[player * 4 + heading];
  }

  /** Makes a node's push or, with -1, takes it back. */
  #moveBox(node: Node, sign: 1 | -1): void {
    const [from, to] = [node.player, this.#boxOf(node)];
    this.#boxes[from] ^= 1;
    this.#boxes[to] ^= 1;
    this.#crossings[this.#borderOf(from, to)] -= sign * Math.sign(to - from);
  }

  /** Cells are numbered in the order of their squares. */
  #borderOf(from: number, to: number): number {
    const { level } = this.#puzzle.start;
    const { squares } = this.#puzzle.stretch.cells;
    const first = squares[Math.min(from, to)];
    return Math.abs(squares[from] - squares[to]) === 1 ? xOf(level, first) : level.width + yOf(level, first);
  }

  #spell(pushes: readonly Node[]): string {
    let lurd = '';
    let [previous] = this.#nodes;
    for (const node of pushes) {
      this.#walks.spread(previous.player, previous.heading, node.moves - previous.moves);
      lurd += this.#walks.walkTo(node.player, node.heading) + pushOf(DIRECTIONS[node.heading]);
      this.#moveBox(node, 1);
      previous = node;
    }
    return lurd;
  }
}

function pushesTo(last: Node): Node[] {
  const nodes: Node[] = [];
  for (let node = last; node.previous; node = node.previous) nodes.push(node);
  return nodes.reverse();
}

/** One of each score outweighs all of those after it, since none is above the moves or the pushes. */
function weightsFor(by: Puzzle['by'], moveRange: number, pushRange: number): Score {
  const pushingSessions = moveRange;
  const boxChanges = pushingSessions * pushRange;
  const boxLines = boxChanges * pushRange;
  const second = boxLines * pushRange;
  const first = second * (by === 'moves' ? pushRange : moveRange);
  const [moves, pushes] = by === 'moves' ? [first, second] : [second, first];
  return { moves, pushes, boxLines, boxChanges, pushingSessions, playerLines: 1 };
}
