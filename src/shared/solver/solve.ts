import { markedSquares } from '../sokoban/grid';
import type { PositionView } from '../sokoban/position';
import type { Shift } from './board/shift';
import { type Budget, Meter, OverBudget, type Shortage } from './budget';
import { Workshop } from './fess/context';
import { tidy } from './fess/lines';
import { spell } from './fess/spell';
import { findSolution } from './schedule';

export type Answer =
  { status: 'solved'; lurd: string } | { status: 'unsolvable' } | { status: 'unknown'; reason: Shortage };

export { STRATEGY_COUNT } from './schedule';

const TIDYING_WORK = 5_000_000;

/**
 * Solves from any position of a level. `strategy` 0 is the usual mix. The others, below `STRATEGY_COUNT`, each favour
 * one part of it, and are for extra threads.
 */
export function solve(position: PositionView, budget: Budget, strategy = 0): Answer {
  if (position.isSolved) return { status: 'solved', lurd: '' };
  try {
    const level = { ...position.level, boxes: position.boxes, player: position.player };
    const workshop = new Workshop(level, new Meter(budget));
    const shifts = findSolution(workshop, strategy);
    return shifts
      ? { status: 'solved', lurd: spellTidily(workshop, position, shifts) }
      : { status: 'unsolvable' };
  } catch (error) {
    if (error instanceof OverBudget) return { status: 'unknown', reason: error.reason };
    throw error;
  }
}

function spellTidily(workshop: Workshop, position: PositionView, shifts: Shift[]): string {
  const asFound = spell(workshop, position, shifts);
  try {
    const line = { squares: markedSquares(position.boxes), player: position.player, shifts };
    const tidied = spell(workshop, position, tidy(workshop, workshop.forward.course, line, TIDYING_WORK));
    return tidied.length < asFound.length ? tidied : asFound;
  } catch (error) {
    if (error instanceof OverBudget) return asFound;
    throw error;
  }
}
