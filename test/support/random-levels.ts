import fc from 'fast-check';
import { floodFill, makeGrid, markedSquares, squareAt } from '../../src/shared/sokoban/grid';
import { levelOf } from './boards';

/** Whole numbers below a bound, the same ones for the same seed. */
export function seededRandom(seed: number) {
  let state = seed | 0;
  return (bound: number) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % bound;
  };
}

export type Random = ReturnType<typeof seededRandom>;

export interface LevelShape {
  width: number;
  height: number;
  boxes: number;
  /** The chance that a square is a wall. */
  wallPercent: number;
}

/** `count` different items, each as likely as any other. */
export function pick<T>(random: Random, items: readonly T[], count: number) {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(random(left.length), 1)).flat();
}

/** Walls, player, goals and boxes, all placed evenly at random, with an open border. Most cannot be solved. */
export function randomLevel(random: Random, { width, height, boxes, wallPercent }: LevelShape) {
  const grid = makeGrid(width, height);
  const squares = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => squareAt(grid, x, y)),
  );
  for (;;) {
    const open = new Uint8Array(grid.size);
    for (const square of squares.flat()) open[square] = Number(random(100) >= wallPercent);
    const [player] = pick(random, squares.flat(), 1);
    if (!open[player]) continue;
    const floor = markedSquares(floodFill(grid, open, player));
    if (floor.length < boxes + 2) continue;
    const goals = pick(random, floor, boxes);
    const starts = pick(
      random,
      floor.filter((square) => square !== player),
      boxes,
    );
    const symbolAt = (square: number) => {
      const pair = square === player ? '@+' : starts.includes(square) ? '$*' : ' .';
      return open[square] ? pair[Number(goals.includes(square))] : '#';
    };
    return levelOf(squares.map((row) => row.map(symbolAt).join('')));
  }
}

/** Levels that are small enough for exhaustive search, with a source of further random choices. */
export function smallLevels(maxSide = 6, maxBoxes = 4) {
  const side = fc.integer({ min: 3, max: maxSide });
  return fc
    .record({
      seed: fc.noBias(fc.integer()),
      width: fc.noBias(side),
      height: fc.noBias(side),
      boxes: fc.noBias(fc.integer({ min: 1, max: maxBoxes })),
      wallPercent: fc.constantFrom(0, 10, 20, 30),
    })
    .map(({ seed, ...shape }) => ({ level: randomLevel(seededRandom(seed), shape), seed }));
}
