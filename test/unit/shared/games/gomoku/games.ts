import fc from 'fast-check';
import { Random } from '../../../../../src/shared/base/random';
import { Oracle } from './oracle';

export const SIZES = [20, 15];

/** A diagram turned and mirrored in all eight ways. */
function orientations(rows: string[]) {
  const transposed = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  return [rows, transposed]
    .flatMap((each) => [each, each.toReversed()])
    .flatMap((each) => [each, each.map((row) => [...row].reverse().join(''))]);
}

/** A row of points as it is and along a diagonal, which `placings` turns into all four directions. */
export function lineDiagrams(line: string) {
  return [
    line,
    [...line].map((point, y) => '.'.repeat(y) + point + '.'.repeat(line.length - y - 1)).join(' '),
  ];
}

/**
 * Games that lead to a diagram, on both boards and in every orientation. Its rows are parted by white space; `x` is
 * to move, `o` is the other side, and `*` marks an empty point. Its top left is `inset` points from a corner's edges.
 */
export function placings(diagram: string, [left, top] = [0, 0]) {
  const rows = diagram.trim().split(/\s+/);
  return SIZES.flatMap((size) => {
    const board = Array.from({ length: size }, (_, y) =>
      ('.'.repeat(left) + (rows[y - top] ?? '')).padEnd(size, '.'),
    );
    return orientations(board).map((turned, index) => gameOf(size, turned.join(''), index % 2));
  });
}

/** Whether a row of five could hold both squares. */
export function isInLine(size: number, a: number, b: number) {
  const [dx, dy] = [Math.abs((a % size) - (b % size)), Math.abs(Math.floor(a / size) - Math.floor(b / size))];
  return Math.max(dx, dy) < 5 && (dx === 0 || dy === 0 || dx === dy);
}

function gameOf(size: number, points: string, side: number) {
  const find = (mark: string) => [...points].flatMap((point, square) => (point === mark ? [square] : []));
  const [own, other, marked] = [find('x'), find('o'), find('*')];
  const [black, white] = side === 0 ? [own, other] : [other, own];
  // The side that is short of stones gets some that are too far from all others to matter.
  const used = [...own, ...other, ...marked];
  while (black.length !== white.length + side) {
    const spare = [...points].findIndex((_, square) => !used.some((stone) => isInLine(size, square, stone)));
    (black.length > white.length + side ? white : black).push(spare);
    used.push(spare);
  }
  return {
    size,
    moves: black.flatMap((stone, turn) => [stone, ...white.slice(turn, turn + 1)]),
    marked,
    side,
  };
}

/** A corner, an edge and the middle. */
export const INSETS: [number, number][] = [
  [0, 0],
  [4, 0],
  [4, 4],
];

/** Moves that fill the board with no five: pairs of stones, shifted by two in each row. */
export function tiedGame(size: number) {
  const squares = [...Array(size * size).keys()];
  const sideOf = (square: number) => (((square % size) + 2 * Math.floor(square / size)) >> 1) % 2;
  const [black, white] = [0, 1].map((side) => squares.filter((square) => sideOf(square) === side));
  return black.flatMap((stone, turn) => [stone, ...white.slice(turn, turn + 1)]);
}

/** Stones crowded at random into a part of the board, often at an edge, with no five and no four. */
export const crowdedGames = fc
  .record({
    size: fc.constantFrom(...SIZES),
    stones: fc.noBias(fc.integer({ min: 12, max: 34 })),
    seed: fc.noBias(fc.nat()),
  })
  .map(({ size, stones, seed }) => {
    const random = new Random(seed);
    const [left, top] = [0, 1].map(() => random.pick([0, 3, size - 8]));
    const oracle = new Oracle(size, []);
    const moves: number[] = [];
    for (let tries = 0; tries < 100 && moves.length < stones; tries++) {
      const [square, side] = [(top + random.below(8)) * size + left + random.below(8), moves.length % 2];
      if (moves.includes(square) || oracle.fivesMadeBy(side, square).length > 0) continue;
      oracle.squares[square] = side;
      moves.push(square);
    }
    return { size, moves, seed, oracle, side: moves.length % 2 };
  });
