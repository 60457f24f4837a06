import { MAX_MOVES } from '../base/limits';
import { listOf } from '../messages/message';
import { t, textOf } from '../messages/text';
import { lurdOf, type Step, stepsOf, vectorOf } from './direction';
import type { Game } from './game';
import type { MoveString } from './move-string';
import { Position, type PositionView } from './position';

/** A pasted string on its way into a game. It is lenient: a blocked move is skipped and counted. */
export class Paste {
  /** Whether the moves were meant for the start of the level rather than for the current position. */
  readonly isFromStart: boolean;
  readonly #game: Game;
  readonly #steps: Step[];
  readonly #badCharacters: number;
  #next = 0;
  #played = 0;

  constructor(game: Game, { letters, strayCount }: MoveString) {
    this.#game = game;
    this.#steps = stepsOf(letters);
    this.#badCharacters = strayCount;
    this.isFromStart = game.moves > 0 && belongsAtStart(game.position, this.#steps);
  }

  get isOver(): boolean {
    return this.#next === this.#steps.length || this.#game.isCompleted || this.#game.isLineFull;
  }

  /** The whole line that playing it will make. Ask before any of it is played. */
  get outcome(): string {
    const game = this.#game;
    const [position, made] = this.isFromStart
      ? [new Position(game.level), '']
      : [game.position.clone(), game.lurd()];
    return made + lurdOf(rehearse(position, this.#steps).made);
  }

  /** Makes up to `limit` more moves. Together they are one action. `origin` marks those that the history lacks. */
  play(limit: number, origin: string | null = null): void {
    for (const target = this.#played + limit; this.#played < target && !this.isOver; this.#next++) {
      const marks = { beginsAction: this.#played === 0, origin, onlyIfNew: origin !== null };
      if (this.#game.tryStep(this.#steps[this.#next], marks)) this.#played++;
    }
  }

  get progress(): string {
    return t('pasteProgress', { move: this.#next, moves: this.#steps.length, isFromStart: this.isFromStart });
  }

  get summary(): string {
    const blocked = this.#next - this.#played;
    const left = this.#steps.length - this.#next;
    const skipped = listOf('listCommas', [
      blocked > 0 && { code: 'skippedBlocked', moves: blocked },
      this.#badCharacters > 0 && { code: 'skippedCharacters', characters: this.#badCharacters },
      left > 0 && this.#game.isCompleted && { code: 'skippedAfterEnd', moves: left },
      left > 0 && this.#game.isLineFull && { code: 'skippedPastLimit', moves: left, limit: MAX_MOVES },
    ]);
    return t(this.isOver ? 'pasteDone' : 'pasteStopped', {
      moves: this.#played,
      isFromStart: this.isFromStart,
      skipped: textOf(skipped) || t('skippedNone'),
    });
  }
}

function belongsAtStart(current: PositionView, steps: readonly Step[]): boolean {
  const here = rehearse(current.clone(), steps);
  const atStart = rehearse(new Position(current.level), steps);
  return (atStart.fits && !here.fits) || (atStart.solves && !here.solves);
}

function rehearse(
  position: Position,
  steps: readonly Step[],
): { fits: boolean; solves: boolean; made: Step[] } {
  const made: Step[] = [];
  if (position.isSolved) return { fits: false, solves: false, made };
  let fits = true;
  for (const step of steps) {
    const taken = position.tryMove(...vectorOf(step));
    if (taken) made.push(taken);
    else fits = false;
    if (position.isSolved) break;
  }
  return { fits, solves: position.isSolved, made };
}
