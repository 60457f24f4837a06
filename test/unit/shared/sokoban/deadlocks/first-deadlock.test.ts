import { expect, test } from 'vitest';
import { firstDeadlock } from '../../../../../src/shared/sokoban/deadlocks/detector';
import { stepsOf } from '../../../../../src/shared/sokoban/direction';
import { levelOf } from '../../../../support/boards';

const firstIn = (picture, lurd) => firstDeadlock(levelOf(picture), stepsOf(lurd));

test('a level that is lost from the start is lost at move 0', () => {
  expect(firstIn('#######|#@-$--#|#----.#|#######', '')).toEqual({ kind: 'dead-square', move: 0 });
  expect(firstIn('#######|#@-$--#|#----.#|#######', 'rR')).toEqual({ kind: 'dead-square', move: 0 });
});

test('a line that can still be finished has none', () => {
  expect(firstIn('#######|#@-$-.#|#-----#|#######', 'rR')).toBeNull();
  expect(firstIn('#######|#@-$-.#|#-----#|#######', 'rRR')).toBeNull();
});

test('it names the push that lost the level, even after the level was solved', () => {
  expect(firstIn('@-$.--', 'rRRRl')).toEqual({ kind: 'corral', move: 3 });
});

test('it finds the very push on a line of 150,000 moves', () => {
  const lurd = `${'RurrdLulld'.repeat(15_000)}urDld${'RurrdLulld'.repeat(50)}`;
  expect(firstIn('------|@$--.-|------', lurd)).toEqual({ kind: 'dead-square', move: 150_003 });
});

test('a step that cannot be made is refused', () => {
  expect(() => firstIn('@$.', 'RR')).toThrow('Step 2');
});
