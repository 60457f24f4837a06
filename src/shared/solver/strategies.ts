import { markedSquares } from '../sokoban/grid';
import { keyOf } from './board/board';
import { reversed } from './board/shift';
import { AimGuide, type Priority } from './guides/aim-guide';
import { Hotspots } from './guides/hotspots';
import { PackGuide, type PackStyle } from './guides/pack-guide';
import { PlainGuide } from './guides/plain-guide';
import { Plan } from './guides/plan';
import { Sinks } from './guides/sinks';
import { UnpackGuide, type UnpackStyle } from './guides/unpack-guide';
import { tidy } from './lines';
import type { Guide } from './search/guide';
import { Memory } from './search/memory';
import { NONE } from './search/positions';
import { Search } from './search/search';
import { POSITION } from './search/tree';
import type { Front, Workshop } from './search/workshop';

/** Names the search that is to have its next turn, for as long as it has one. */
export type Strategy<Result = void> = Generator<Search, Result, void>;

interface Style extends UnpackStyle, PackStyle {
  readonly sinks: 'largest group' | 'any' | 'none';
  readonly parks: boolean;
}

const USUAL: Style = {
  sinks: 'largest group',
  trip: 6,
  allowsTurns: true,
  isHasty: false,
  shuffle: 0,
  parks: true,
  mindsBlocks: true,
  gathers: false,
};
/** In turns without progress. */
const BACKWARD_PATIENCE = 15;
const FORWARD_PATIENCE = 30;
const TIDYING_WORK = 1_000_000;
const FOREVER = Number.POSITIVE_INFINITY;

/** The ways to go about a level. Each is a search, or a series of them. */
export class Strategies {
  readonly #workshop: Workshop;
  #hotspots: Hotspots | undefined;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
  }

  *plain(): Strategy {
    yield* this.#search(this.#workshop.forward, new PlainGuide(this.#workshop), FOREVER);
  }

  /** Heads straight for the other end. */
  *aim(front: Front, priority: Priority): Strategy {
    const targets = markedSquares(front.course.terrain.level.goals);
    yield* this.#search(front, new AimGuide(this.#workshop, front, targets, priority), FOREVER);
  }

  /** Finds a packing plan backwards, and keeps to it. */
  *packSteadily(): Strategy {
    yield* this.#pack(USUAL, BACKWARD_PATIENCE * 2, FOREVER);
  }

  /** A plan can be hopeless, and nothing shows it. This tries one after another, with growing patience. */
  *packInTurn(seed: number): Strategy {
    for (let attempt = 1; ; attempt++) {
      const patience = Math.sqrt(attempt & -attempt);
      yield* this.#pack(
        styleOf(keyOf(attempt + seed * 65_536)),
        BACKWARD_PATIENCE * patience,
        FORWARD_PATIENCE * patience,
      );
    }
  }

  *#pack(style: Style, backwardPatience: number, forwardPatience: number): Strategy {
    const workshop = this.#workshop;
    const plan = yield* this.#plan(style, backwardPatience);
    if (!plan) return;
    this.#hotspots ??= new Hotspots(workshop);
    yield* this.#search(
      workshop.forward,
      new PackGuide(workshop, plan, this.#hotspots, style),
      forwardPatience,
    );
  }

  *#plan(style: Style, patience: number): Strategy<Plan | null> {
    const workshop = this.#workshop;
    const { backward, level, effort } = workshop;
    const memory = new Memory(effort.meter);
    try {
      const sinks = style.sinks === 'none' ? null : new Sinks(workshop, style.sinks === 'any');
      // Positions that lack some boxes are kept apart from the real ones.
      const front = sinks ? workshop.frontFromGoals(backward.course, backward.referee, memory) : backward;
      const guide = new UnpackGuide(workshop, sinks, style);
      const end = yield* this.#search(front, guide, patience, guide.emptyScore);
      if (end === NONE) return null;
      const line = front.positions.lineTo(end);
      const pulls = tidy(workshop, backward.course, line, TIDYING_WORK);
      const leftOver = front.positions.squaresOf(end);
      const parks = style.parks && leftOver.length < level.boxCount;
      return new Plan(leftOver, front.positions.playerOf(end), reversed(pulls, line.player), !parks);
    } finally {
      memory.release();
    }
  }

  /** Goes on until `patience` turns bring no better cell, or a score is `enough`. Returns the best position. */
  *#search(front: Front, guide: Guide, patience: number, enough = FOREVER): Strategy<number> {
    const search = new Search(this.#workshop, front, guide);
    try {
      for (
        let idle = 0, cell = 0;
        idle < patience && !search.isExhausted && search.bestScore < enough;
        idle++
      ) {
        yield search;
        if (guide.cellOf(search.bestScore) !== cell) idle = 0;
        cell = guide.cellOf(search.bestScore);
      }
      const best = search.tree.findBest();
      return best === NONE ? NONE : search.tree.get(best, POSITION);
    } finally {
      search.memory.release();
    }
  }
}

/** Any style, by the bits of a random number. */
function styleOf(bits: number): Style {
  const roll = (shift: number, sides: number): number => ((bits >>> shift) & 15) % sides;
  const sinks = roll(0, 8);
  return {
    sinks: sinks === 0 ? 'none' : sinks < 4 ? 'any' : 'largest group',
    trip: 2 << roll(4, 4),
    allowsTurns: roll(8, 2) === 0,
    isHasty: roll(12, 2) === 0,
    shuffle: bits & 0xffff,
    parks: roll(16, 4) > 0,
    mindsBlocks: roll(20, 2) === 0,
    gathers: roll(24, 4) === 0,
  };
}
