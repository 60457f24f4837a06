import type { Meter } from '../budget';
import { type Cells, NO_CELL } from '../optimal/layouts';
import type { Prices, Task } from '../optimal/search';
import type { Stretch } from './vicinity';

/** What a box that has strayed from the script is expected to cost, in pushes. */
export interface Outlook {
  /** For each push that would bring it back to its path. */
  readonly perPush: number;
  /** For going to it once more. */
  readonly perVisit: number;
  /** For having strayed at all. */
  readonly perStray: number;
}

const UNREACHED = 1000;
const ROLES_PER_TURN = 32;

/**
 * A stretch as its box lines, numbered from 0. At any time each box has a *role*: the number of its next line or,
 * after its last, a number from `lineCount` up.
 */
export class Script {
  readonly lineCount: number;
  /** By role: the cell on which the box waits. */
  readonly homes: number[] = [];
  /** By line: the role of its box afterwards. */
  readonly sequels: number[] = [];
  /** The roles at the start. */
  readonly firstRoles: number[];
  /** By `role * cells + cell`: a guess at how much more the rest costs with the box there than at home. */
  readonly penalties: Int32Array;
  /** By line: the cell that the player pushes from. After the last comes the one to end on. */
  readonly #stands: number[] = [];
  /** By line: its pushes. */
  readonly #lengths: number[] = [];
  readonly #cells: Cells;
  readonly #walks = new Map<number, Uint16Array>();

  constructor({ cells, start, end, pushes, lurd }: Stretch, memory: Meter) {
    this.#cells = cells;
    const { homes } = this;
    const walks = lurd.split(/[LURD]/);
    const ends: number[] = [];
    for (const [index, [from, to]] of pushes.entries()) {
      if (walks[index] !== '' || ends.at(-1) !== from) {
        const direction = cells.next.indexOf(to, from * 4) & 3;
        homes.push(from);
        this.#stands.push(cells.next[from * 4 + (direction ^ 2)]);
        this.#lengths.push(0);
      }
      ends[homes.length - 1] = to;
      this.#lengths[homes.length - 1]++;
    }
    this.lineCount = ends.length;
    this.#stands.push(end.player);
    const roles = new Int32Array(cells.squares.length);
    for (const cell of end.boxes) roles[cell] = homes.push(cell) - 1;
    for (let line = ends.length - 1; line >= 0; line--) {
      this.sequels.push(roles[ends[line]]);
      roles[homes[line]] = line;
    }
    this.sequels.reverse();
    this.firstRoles = start.boxes.map((cell) => roles[cell]);
    // The penalties, and the two tables of distances.
    memory.claim(homes.length * cells.squares.length * 8);
    this.penalties = new Int32Array(homes.length * cells.squares.length);
  }

  /** Fills `penalties`. A stray may join its own path again at any later line, and is credited with those it skips. */
  *judge({ perPush, perVisit, perStray }: Outlook, { push }: Prices): Task {
    const { homes, sequels, penalties, lineCount } = this;
    const count = this.#cells.squares.length;
    const tables: (Uint16Array | undefined)[] = [];
    const pushesLeft = new Int32Array(homes.length);
    for (let role = homes.length - 1; role >= 0; role--) {
      const home = homes[role];
      const distances = tables[home] ?? distancesTo(this.#cells, home, 'box');
      tables[home] = distances;
      const isLine = role < lineCount;
      if (isLine) pushesLeft[role] = pushesLeft[sequels[role]] + this.#lengths[role];
      for (let cell = 0; cell < count; cell++) {
        const cost = (pushesLeft[role] + (cell === home ? 0 : distances[cell] * perPush + perVisit)) * push;
        penalties[role * count + cell] = isLine
          ? Math.min(cost, penalties[sequels[role] * count + cell])
          : cost;
      }
      if (role % ROLES_PER_TURN === 0) yield;
    }
    for (const [role, home] of homes.entries()) {
      const shift = Math.round(perStray * push) - penalties[role * count + home];
      for (let cell = 0; cell < count; cell++) penalties[role * count + cell] += shift;
      penalties[role * count + home] = 0;
    }
  }

  /** By cell: the steps to where the player begins that line, if no box is in the way. */
  walksTo(line: number): Uint16Array {
    const stand = this.#stands[line];
    if (stand === NO_CELL) return new Uint16Array(this.#cells.squares.length);
    const walks = this.#walks.get(stand) ?? distancesTo(this.#cells, stand, 'player');
    this.#walks.set(stand, walks);
    return walks;
  }
}

/** By cell: the steps of the player, or the pushes of a lone box, to `target`. */
function distancesTo({ next, squares }: Cells, target: number, mover: 'player' | 'box'): Uint16Array {
  const distances = new Uint16Array(squares.length).fill(UNREACHED);
  distances[target] = 0;
  const pending = [target];
  for (const cell of pending) {
    if (distances[cell] + 1 === UNREACHED) break;
    for (let direction = 0; direction < 4; direction++) {
      const from = next[cell * 4 + direction];
      if (from === NO_CELL || distances[from] !== UNREACHED) continue;
      if (mover === 'box' && next[from * 4 + direction] === NO_CELL) continue;
      distances[from] = distances[cell] + 1;
      pending.push(from);
    }
  }
  return distances;
}
