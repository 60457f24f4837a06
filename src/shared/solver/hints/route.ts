import { isPush, type Step, stepsOf, vectorOf } from '../../sokoban/direction';
import type { Game } from '../../sokoban/game';
import type { Level } from '../../sokoban/level';
import { hashOfBoxes, Trace } from '../../sokoban/lines/trace';
import { walkPath } from '../../sokoban/paths/walk';
import type { PositionView } from '../../sokoban/position';

/** The next thing to do: take one box somewhere. */
export interface Nudge {
  /** The squares that the box passes, from where it stands to where it stops. None comes twice. */
  path: number[];
  steps: Step[];
  pushesLeft: number;
}

interface Push {
  /** Its index in the solution. */
  move: number;
  /** Where the player and the box are before it. */
  player: number;
  box: number;
}

/** A solution, looked up by the positions that it passes through. */
export class Route {
  readonly #steps: Step[];
  readonly #pushes: Push[] = [];
  /** By the hash of the boxes: the pushes that start from there. */
  readonly #starts = new Map<number, number[]>();

  /** `lurd` solves the level from its start. */
  constructor(level: Level, lurd: string) {
    this.#steps = stepsOf(lurd);
    const trace = new Trace(level, false);
    for (const [move, step] of this.#steps.entries()) {
      const { player, boxesHash } = trace;
      trace.enter(step);
      if (!isPush(step)) continue;
      this.#starts.set(boxesHash, [...(this.#starts.get(boxesHash) ?? []), this.#pushes.length]);
      this.#pushes.push({ move, player, box: trace.player });
    }
  }

  /** Null if the position is not on the route. If it is there twice, the later counts. */
  nudgeFrom(position: PositionView): Nudge | null {
    for (const first of this.#starts.get(hashOfBoxes(position.boxes))?.toReversed() ?? []) {
      const { player, move } = this.#pushes[first];
      const walk = walkPath(position, player);
      if (!walk) continue;
      const path = this.#pathFrom(first);
      const last = this.#pushes[first + path.length - 2];
      const steps = [...walk, ...this.#steps.slice(move, last.move + 1)];
      if (isLegal(position, steps)) return { path, steps, pushesLeft: this.#pushes.length - first };
    }
    return null;
  }

  /** The pushes of one box in a row, short of any that cross its own track, which a line could not show. */
  #pathFrom(first: number): number[] {
    let square = this.#pushes[first].box;
    const path = new Set([square]);
    for (let index = first; ; index++) {
      const push = this.#pushes.at(index);
      if (push?.box !== square || path.has(arrivalOf(push))) return [...path];
      square = arrivalOf(push);
      path.add(square);
    }
  }
}

/** Always taking the route with the fewest pushes left is what keeps hints from going in circles. */
export function bestNudge(routes: readonly Route[], position: PositionView): Nudge | null {
  const nudges = routes.flatMap((route) => route.nudgeFrom(position) ?? []);
  return nudges.sort((a, b) => a.pushesLeft - b.pushesLeft)[0] ?? null;
}

/** Looking further back than this would hold up the window. */
const PUSHES_LOOKED_BACK = 500;

/** How many of the moves made lead to the last position that is on a route. */
export function lastOnRoute(routes: readonly Route[], game: Game): number | null {
  const position = game.position.clone();
  for (
    let moves = game.moves - 1;
    moves >= 0 && game.position.pushes - position.pushes < PUSHES_LOOKED_BACK;
    moves--
  ) {
    const step = game.history.moveAt(moves) as Step;
    position.takeBack(step);
    if (isPush(step) && bestNudge(routes, position)) return moves;
  }
  return null;
}

/** Where the box stands now that was the first to be pushed after so many moves. */
export function firstPushedAfter(moves: number, game: Game): number | null {
  const trace = new Trace(game.level, false);
  let box: number | null = null;
  for (const [move, step] of stepsOf(game.lurd()).entries()) {
    const { player } = trace;
    trace.enter(step);
    if (move >= moves && isPush(step) && (box === null || box === trace.player))
      box = arrivalOf({ move, player, box: trace.player });
  }
  return box;
}

function arrivalOf({ player, box }: Push): number {
  return 2 * box - player;
}

function isLegal(position: PositionView, steps: readonly Step[]): boolean {
  const trial = position.clone();
  return steps.every((step) => trial.tryMove(...vectorOf(step)) === step);
}
