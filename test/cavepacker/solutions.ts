import { expect } from 'vitest';
import { readPack } from '../../src/main/files/pack-files';
import { textOf } from '../../src/shared/messages/text';
import { DeadlockDetector } from '../../src/shared/sokoban/deadlocks/detector';
import { isPush, stepsOf, vectorOf } from '../../src/shared/sokoban/direction';
import { Position } from '../../src/shared/sokoban/position';
import { levelOf } from '../support/boards';

/** Checks the start and every push of every other solution, so that two workers can share them. */
export async function expectNoWarnings(half: 0 | 1) {
  const folder = process.env.CAVEPACKER_MAPS;
  if (!folder) throw new Error('Run this through .ci/with-cavepacker, which fetches the levels');
  const pack = await readPack(folder);
  if (!pack.ok) throw new Error(textOf(pack.error));
  const solutions = pack.value.levels.flatMap(({ title, board, solutions }) =>
    solutions.map(({ lurd }) => ({ title, board, lurd })),
  );
  expect(solutions).toHaveLength(1011);

  for (const { title, board, lurd } of solutions.filter((_, index) => index % 2 === half)) {
    const position = new Position(levelOf(board));
    const detector = new DeadlockDetector(position.level);
    expect(detector.check(position), `${title}, at the start`).toBeNull();
    for (const [index, step] of stepsOf(lurd).entries()) {
      position.tryMove(...vectorOf(step));
      const deadlock = isPush(step) && detector.check(position);
      if (deadlock) expect.fail(`${title}, move ${index + 1}: ${JSON.stringify(deadlock)}`);
    }
    expect(position.isSolved, title).toBe(true);
  }
}
