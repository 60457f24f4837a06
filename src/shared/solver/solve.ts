import { surveyTerrain } from '../sokoban/deadlocks/dead-squares';
import { FreezeCheck } from '../sokoban/deadlocks/freeze';
import { SquareSet } from '../sokoban/deadlocks/square-set';
import { DIRECTIONS, type Direction, vectorOf } from '../sokoban/direction';
import { markedSquares, neighbourOffsets } from '../sokoban/grid';
import { Queue } from '../sokoban/paths/queue';
import { walkPath } from '../sokoban/paths/walk';
import type { PositionView } from '../sokoban/position';
import { type Budget, Meter, OverBudget, type Shortage } from './budget';

export type Answer =
  { status: 'solved'; lurd: string } | { status: 'unsolvable' } | { status: 'unknown'; reason: Shortage };

export const STRATEGY_COUNT = 2;

interface Node {
  readonly parent: Node | null;
  readonly boxes: number[];
  readonly player: number;
  readonly direction: number;
  readonly pushes: number;
}

/** Solves from any position of a level. With a `strategy`, below `STRATEGY_COUNT`, that one takes the lead. */
export function solve(position: PositionView, budget: Budget, strategy = 0): Answer {
  if (position.isSolved) return { status: 'solved', lurd: '' };
  try {
    const end = search(position, new Meter(budget), 3 + 3 * strategy);
    return end ? { status: 'solved', lurd: spell(position, end) } : { status: 'unsolvable' };
  } catch (error) {
    if (error instanceof OverBudget) return { status: 'unknown', reason: error.reason };
    throw error;
  }
}

function search(position: PositionView, meter: Meter, greed: number): Node | null {
  const { level, player } = position;
  const terrain = surveyTerrain(level);
  const freeze = new FreezeCheck(terrain);
  const reach = new SquareSet(level);
  const board = new Uint8Array(level.size);
  const nodes: Node[] = [
    { parent: null, boxes: markedSquares(position.boxes), player, direction: 0, pushes: 0 },
  ];
  const seen = new Set<string>();
  const queue = new Queue();
  queue.add(0, 0);
  while (queue.size > 0) {
    meter.checkTime();
    const parent = nodes[queue.take()] as Node;
    board.fill(0);
    for (const box of parent.boxes) board[box] = 1;
    const key = `${reach.flood(parent.player, level.floor, board)} ${parent.boxes.toSorted()}`;
    if (seen.has(key)) continue;
    seen.add(key);
    meter.positions++;
    for (const [index, from] of parent.boxes.entries()) {
      for (const [direction, offset] of neighbourOffsets(level).entries()) {
        const to = from + offset;
        if (!reach.marks[from - offset] || !level.floor[to] || board[to] || terrain.deadSquares[to]) continue;
        board[from] = 0;
        board[to] = 1;
        const isLost = freeze.isLostAfterPush(board, to);
        board[to] = 0;
        board[from] = 1;
        if (isLost) continue;
        meter.checkTime();
        meter.claim(300 + 16 * level.boxCount);
        const boxes = parent.boxes.with(index, to);
        const child = { parent, boxes, player: from, direction, pushes: parent.pushes + 1 };
        if (boxes.every((box) => level.goals[box])) return child;
        const distance = boxes.reduce((sum, box) => sum + (terrain.goalDistances[box] ?? 0), 0);
        queue.add(nodes.push(child) - 1, child.pushes + greed * distance);
      }
    }
  }
  return null;
}

function spell(start: PositionView, end: Node): string {
  const line: Node[] = [];
  for (let node = end; node.parent; node = node.parent) line.push(node);
  const position = start.clone();
  let lurd = '';
  for (const { player, direction } of line.reverse()) {
    const walk = walkPath(position, player - (neighbourOffsets(start.level)[direction] ?? 0)) ?? [];
    for (const step of [...walk, DIRECTIONS[direction] as Direction])
      lurd += position.tryMove(...vectorOf(step)) ?? '';
  }
  if (!position.isSolved) throw new Error('The solver found moves that do not solve the level');
  return lurd;
}
