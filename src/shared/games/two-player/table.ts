import type { Point } from '../../drawing';
import type { Ending, Side, Table } from './rules';

const AXES: readonly Point[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** The sides put pieces on these squares in turn. So many in a row, or more, win. */
export function tableOf(width: number, height: number, inARow: number, placed: readonly number[]): Table {
  const squares = Array<Side | null>(width * height).fill(null);
  for (const [turn, square] of placed.entries()) squares[square] = turn % 2 === 0 ? 0 : 1;
  const lastSquare = placed.at(-1) ?? null;
  if (lastSquare === null) return { squares, lastSquare, ending: null };

  const side = squares[lastSquare] ?? null;
  const ray = (dx: number, dy: number): number[] => {
    const own: number[] = [];
    let [x, y] = [(lastSquare % width) + dx, Math.floor(lastSquare / width) + dy];
    for (; x >= 0 && x < width && squares[y * width + x] === side; x += dx, y += dy) own.push(y * width + x);
    return own;
  };
  const lines = AXES.map(([dx, dy]) => [...ray(-dx, -dy).reverse(), lastSquare, ...ray(dx, dy)]).filter(
    (line) => line.length >= inARow,
  );
  const tie: Ending | null = placed.length === squares.length ? { winner: null, lines } : null;
  return { squares, lastSquare, ending: lines.length > 0 ? { winner: side, lines } : tie };
}
