import { expect, test } from 'vitest';
import { rangeTyped } from '../../../../src/renderer/play/solver/typed-range';
import { sessionOn } from '../../../support/session';

const HALL = '#########|#@-$---.#|#########';
const creditsOf = ({ solutions }) => solutions.all.map(({ lurd, maker, help }) => [lurd, maker, help]);

test.each([
  ['', '', undefined],
  ['1', '9', undefined],
  [' 3 ', '', { from: 3, to: 9 }],
  ['', '４', { from: 1, to: 4 }],
  ...['0', '10', '-1', '2.5', 'x'].map((from) => [from, '', null]),
  ['5', '4', null],
  ['', '10', null],
])('the range from “%s” to “%s” of 9 pushes', (from, to, range) => {
  expect(rangeTyped({ from, to }, 9)).toEqual(range);
});

function withAnns(lurd: string) {
  const { session, play } = sessionOn(HALL, { entry: { solutions: [{ title: 'Solution by Ann', lurd }] } });
  play('rlrrrlrrr');
  return { session, mine: session.solutions.own[0] };
}

test('a range changes only its own pushes, and the original stays', async () => {
  const { session, mine } = withAnns('rRRRR');
  await session.solver.optimize(mine, 'moves', { range: { from: 3, to: 4 } });
  expect(creditsOf(session).slice(0, 2)).toEqual([
    ['rlrRRlrRR', 'player', null],
    ['rlrRRRR', 'player', 'optimizer'],
  ]);
});

test("what may have parts of another's solution is marked", async () => {
  const { session, mine } = withAnns('rRRRlrR');
  await session.solver.optimize(mine, 'moves', { others: ['rRRRlrR'] });
  expect(creditsOf(session)).toEqual([
    ['rlrRRlrRR', 'player', null],
    ['rRRRR', 'player', 'file'],
    ['rRRRlrR', { name: 'Ann' }, null],
  ]);
});

test("another's solution that only comes back stays theirs", async () => {
  const { session, mine } = withAnns('rRRRR');
  await session.solver.optimize(mine, 'moves', { others: ['rRRRR'] });
  expect([session.solver.run.solution, creditsOf(session).slice(1)]).toEqual([
    'rRRRR',
    [['rRRRR', { name: 'Ann' }, null]],
  ]);
});

test('a solution that is as short as can be still gets neater', async () => {
  const { session, play } = sessionOn('#######|#@----#|#-----#|#---$.#|#######');
  play('rdrdr');
  await session.solver.optimize(session.solutions.own[0], 'moves');
  const scores = session.solutions.own.map(({ score }) => [score.moves, score.playerLines]);
  expect(scores).toEqual([
    [5, 5],
    [5, 2],
  ]);
});
