import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { onTestFinished } from 'vitest';
import { NO_PROGRESS, toRecord } from '../../src/shared/progress/progress';
import { Game } from '../../src/shared/sokoban/game';
import { puzzleOf } from '../../src/shared/sokoban/identity';
import { levelOf } from './boards';

/** `<` undoes, `!` restarts, and letters move. */
export const scripts = fc.string({ unit: fc.constantFrom(...'lurdlurdlurd<<!'), maxLength: 80, size: 'max' });

export function perform(game: Game, script: string) {
  for (const symbol of script) {
    if (symbol === '<') game.goTo(game.moves - 1);
    else if (symbol === '!') game.goTo(0);
    else game.tryStep(symbol);
    // As the window does, so that anything which saving remembers is put to the test.
    game.storeHistory();
  }
  return game;
}

export function recordOf(picture: string | string[], script: string, more = {}) {
  const game = perform(new Game(levelOf(picture)), script);
  const solutions = game.isCompleted
    ? [{ lurd: game.lurd(), name: null, foundAt: 1, maker: 'player', help: null }]
    : [];
  return toRecord({ ...NO_PROGRESS, history: game.storeHistory(), solutions, ...more }, puzzleOf(game.level));
}

/** Every line of a stored history, from the start. */
export function linesOf({ runs }) {
  const lines: string[] = [];
  for (const run of runs) lines.push((lines[run.parent] ?? '').slice(0, run.start) + run.moves);
  return lines;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sokoban-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
