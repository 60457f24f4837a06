import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countPushes, DIRECTIONS, vectorOf } from '../../../../src/shared/sokoban/direction';
import { markedSquares } from '../../../../src/shared/sokoban/grid';
import { compareSolutions, takeSides } from '../../../../src/shared/sokoban/lines/compare';
import { JoinIndex } from '../../../../src/shared/sokoban/lines/joins';
import { bestOfAll, counted, cutLoops } from '../../../../src/shared/sokoban/lines/splice';
import { walkPath } from '../../../../src/shared/sokoban/paths/walk';
import { Position } from '../../../../src/shared/sokoban/position';
import { replay, solutionOf } from '../../../../src/shared/sokoban/scores';
import { levelOf } from '../../../support/boards';
import { keyOf } from '../../../support/exhaustive';
import { pushesOf, wanderedLevels } from '../../../support/wandering';

/** Two boxes, each two pushes from its goal. */
const PAIR = levelOf('#######|#-----#|#@$-.-#|#-$-.-#|#-----#|#######');
const TOP_FIRST = 'RRlldRR';
const HOME = levelOf('#######|#-----#|#-@*--#|#-----#|#######');
const RUNS = { numRuns: 60 };

const own = (lurd, tag = lurd) => ({ lurd, tag, isOwn: true });
const theirs = (lurd, tag = lurd) => ({ lurd, tag, isOwn: false });
const after = (level, lurd) => replay(level, lurd).position;
const scoreIn = ({ moves, pushes }) => ({ moves, pushes });
const order = (by) => (a, b) => a[by] - b[by] || a.moves - b.moves || a.pushes - b.pushes;

/** Step by step, the best score with only the pushes that the lines make. */
function bestWithPushesOf(level, lurds, by) {
  const allowed = new Set(lurds.flatMap((lurd) => pushesOf(level, lurd)));
  const pending = [{ position: new Position(level), moves: 0, pushes: 0 }];
  const seen = new Set();
  for (let state = pending.shift(); state; state = pending.sort(order(by)).shift()) {
    const { position, moves, pushes } = state;
    if (position.isSolved) return { moves, pushes };
    const place = `${markedSquares(position.boxes)} ${position.player}`;
    if (seen.has(`${place} ${pushes > 0}`)) continue;
    seen.add(`${place} ${pushes > 0}`);
    for (const direction of DIRECTIONS) {
      const next = position.clone();
      const step = next.tryMove(...vectorOf(direction));
      if (step === direction || allowed.has(`${place} ${step}`))
        pending.push({ position: next, moves: moves + 1, pushes: next.pushes });
    }
  }
  return null;
}

describe('best of all', () => {
  test.each(['moves', 'pushes'] as const)('by %s, it is what exhaustive search finds', (by) => {
    fc.assert(
      fc.property(wanderedLevels(), ({ level, wander, random }) => {
        const lurds = [wander(), wander(), wander(), wander().slice(0, -1), wander().slice(0, random(20))];
        const lines = lurds.map((lurd, tag) => ({ lurd, tag, isOwn: random(2) === 0 }));
        const best = bestOfAll(level, lines, by);
        expect(solutionOf(level, best.lurd)).toBe(best.lurd);
        expect(best).toMatchObject(counted(best.lurd));
        expect(scoreIn(best)).toEqual(bestWithPushesOf(level, lurds, by));
        const credited = best.tags.flatMap((tag) => pushesOf(level, lurds[tag]));
        expect(credited).toEqual(expect.arrayContaining(pushesOf(level, best.lurd)));
        expect(best.isOwn).toBe(best.tags.every((tag) => lines[tag].isOwn));
        const ownLurds = lurds.filter((_, tag) => lines[tag].isOwn);
        const alone = bestWithPushesOf(level, ownLurds, by);
        expect(best.isOwn).toBe(alone !== null && order(by)(alone, best) === 0);
      }),
      RUNS,
    );
  });

  test("it takes the better half of each, and says that one is another's", () => {
    const lines = [own('dRluRRldRdrruLdlluR', 'mine'), theirs('RRlldR', 'theirs')];
    expect(bestOfAll(PAIR, lines, 'moves')).toEqual({
      ...counted(TOP_FIRST),
      tags: ['theirs', 'mine'],
      isOwn: false,
    });
  });

  test('a known solution that cannot be beaten comes back as it is', () => {
    const lines = [theirs(TOP_FIRST, 'theirs'), own(TOP_FIRST, 'mine')];
    expect(bestOfAll(PAIR, lines, 'moves')).toMatchObject({ lurd: TOP_FIRST, tags: ['mine'], isOwn: true });
  });

  test('without a solution there is none', () => {
    expect(bestOfAll(PAIR, [own('RR')], 'moves')).toBeNull();
    expect(bestOfAll(PAIR, [], 'moves')).toBeNull();
    expect(bestOfAll(HOME, [own('ud')], 'moves')).toBeNull();
  });
});

describe('cutting loops', () => {
  test('all that follows a loop stays, and so does the place in it', () => {
    expect(cutLoops(PAIR, `udud${TOP_FIRST}`, 7)).toEqual({ lurd: TOP_FIRST, at: 3 });
  });

  test('a loop may end on another square than it began', () => {
    expect(cutLoops(PAIR, 'RurrdLulldRRll', 3)).toEqual({ lurd: 'RRll', at: 1 });
  });

  test('a level that starts solved keeps its pushes', () => {
    expect(cutLoops(HOME, 'udRdrruL').lurd).toBe('RdrruL');
  });

  test('a line ends as it did, is never longer, and has nothing more to cut', () => {
    fc.assert(
      fc.property(wanderedLevels(), ({ level, wander, random }) => {
        const whole = wander(80);
        const lurd = whole.slice(0, random(2) ? whole.length : random(whole.length));
        const at = random(lurd.length + 1);
        const cut = cutLoops(level, lurd, at);
        const [was, is] = [replay(level, lurd), replay(level, cut.lurd)];
        expect(is).toMatchObject({
          lurd: cut.lurd,
          solved: was.solved,
          position: { boxes: was.position.boxes },
        });
        if (was.solved) expect(scoreIn(counted(cut.lurd))).toEqual(bestWithPushesOf(level, [lurd], 'moves'));
        else expect(is.position.player).toBe(was.position.player);
        expect(cut.lurd.length).toBeLessThanOrEqual(lurd.length);
        expect(countPushes(cut.lurd)).toBeLessThanOrEqual(countPushes(lurd));
        expect(cut.at).toBeLessThanOrEqual(cut.lurd.length);
        expect(cutLoops(level, cut.lurd, cut.at)).toEqual(cut);
      }),
      RUNS,
    );
  });
});

describe('joins', () => {
  const joinsAfter = (level, lines, played) =>
    new JoinIndex(level, lines).joinsAt(after(level, played), played.length);

  test('a shorter way to a position of a solution keeps the rest of it', () => {
    const [join] = joinsAfter(PAIR, [own('RurrdLulldRRlldRR', 'best')], 'RR');
    expect(join).toMatchObject({ tag: 'best', push: 4, moves: 7, pushes: 4, movesSaved: 10, pushesSaved: 2 });
    expect(join.splice('RR')).toEqual({ ...counted(TOP_FIRST), tags: ['best'], isOwn: true });
  });

  test('the same boxes with the player shut out are another position', () => {
    const level = levelOf('#######|#@$-.-#|#-###-#|#-----#|#######');
    const blocked = levelOf('#######|#@$-.-#|#######');
    expect(joinsAfter(level, [own('RR')], 'dd')).toMatchObject([{ movesSaved: -4 }]);
    const beyond = Object.assign(new Position(blocked), { player: blocked.player + 3 });
    expect(new JoinIndex(blocked, [own('RR')]).joinsAt(beyond, 0)).toEqual([]);
  });

  test('a line that came sooner or later gives its part, with the walk between', () => {
    fc.assert(
      fc.property(wanderedLevels(), ({ level, wander, random }) => {
        const lurds = [wander(), wander().slice(0, -1), wander().slice(0, -1)];
        const index = new JoinIndex(
          level,
          lurds.map((lurd) => own(lurd)),
        );
        const line = wander();
        const played = line.slice(0, random(line.length));
        const position = after(level, played);
        for (const { spell, movesSaved } of index.soonerAt(position, played.length)) {
          expect(spell()).toHaveLength(played.length - movesSaved);
          expect(after(level, spell())).toMatchObject({ boxes: position.boxes, player: position.player });
        }
        for (const { tag, spell, movesSaved } of index.laterAt(position, played.length)) {
          const { boxes, player } = after(level, tag);
          expect(played + spell()).toHaveLength(tag.length - movesSaved);
          expect(after(level, played + spell())).toMatchObject({ boxes, player });
        }
      }),
      RUNS,
    );
  });

  test('an unfinished line leads on to a solution, through another if need be', () => {
    const lines = [own(TOP_FIRST, 'best'), theirs('dRluRR', 'second'), own('dRRlluRl', 'first')];
    const withReturn = [...lines, own('dRRdrruLdlluluR', 'back')];
    expect(joinsAfter(PAIR, lines, 'dRR')).toEqual([]);
    const [join] = joinsAfter(PAIR, withReturn, 'dRR');
    expect(join).toMatchObject({ tag: 'best', push: 3, isOwn: false });
    expect(join.splice('dRR')).toMatchObject({ tags: ['back', 'second', 'best'], isOwn: false });
  });

  test('after every move, each solution that is met is found, with the best place to join it', () => {
    fc.assert(
      fc.property(wanderedLevels(), ({ level, wander }) => {
        const lurds = [wander(), wander(), wander()];
        const index = new JoinIndex(level, lurds.map(own));
        const starts = lurds.flatMap((lurd, tag) =>
          [...lurd.matchAll(/[A-Z]/g)].map(({ index: move }) => {
            const there = after(level, lurd.slice(0, move));
            return { tag, key: keyOf(level, there), player: there.player, rest: lurd.length - move };
          }),
        );
        const line = wander();
        for (let moves = 0; moves < line.length; moves++) {
          const position = after(level, line.slice(0, moves));
          const key = keyOf(level, position);
          const expected = new Map();
          for (const { tag, player, rest } of starts.filter((start) => start.key === key)) {
            const whole = moves + walkPath(position, player).length + rest;
            expected.set(tag, Math.min(whole, expected.get(tag) ?? whole));
          }
          const joins = index.joinsAt(position, moves);
          expect(new Map(joins.map((join) => [join.tag, join.moves]))).toEqual(expected);
        }
      }),
      { numRuns: 30 },
    );
  });

  test.each(['moves', 'pushes'] as const)('by %s, a join tells the truth about its splice', (by) => {
    fc.assert(
      fc.property(wanderedLevels(), ({ level, wander, random }) => {
        const lurds = [wander(), wander(), ...[1, 2, 3].map(() => wander().slice(0, -1))];
        const lines = lurds.map((lurd, tag) => ({ lurd, tag, isOwn: random(3) > 0 }));
        const played = lurds[4].slice(0, random(lurds[4].length + 1));
        const joins = new JoinIndex(level, lines, by).joinsAt(after(level, played), played.length);
        expect(joins.map(scoreIn)).toEqual(joins.map(scoreIn).sort(order(by)));
        for (const { tag, moves, pushes, movesSaved, pushesSaved, push, isOwn, splice } of joins) {
          const whole = splice(played);
          expect(whole).toMatchObject({ moves, pushes, isOwn });
          expect(solutionOf(level, whole.lurd)).toBe(whole.lurd);
          expect(whole.lurd.startsWith(played)).toBe(true);
          expect(whole.lurd.endsWith(lurds[tag].slice([...lurds[tag].matchAll(/[A-Z]/g)][push].index))).toBe(
            true,
          );
          expect(counted(lurds[tag])).toMatchObject({
            moves: moves + movesSaved,
            pushes: pushes + pushesSaved,
          });
        }
      }),
      RUNS,
    );
  });
});

describe('comparing', () => {
  const textsOf = ({ sections }) => sections.map(({ a, b, differs }) => [a.lurd, b.lurd, differs]);

  test('a solution and itself are one section', () => {
    expect(textsOf(compareSolutions(PAIR, TOP_FIRST, 'rrlldrr'))).toEqual([[TOP_FIRST, TOP_FIRST, false]]);
  });

  test('each difference is a section, and either side of it can be taken', () => {
    const comparison = compareSolutions(PAIR, 'udRRlldRR', 'RRlldRlrR');
    expect(textsOf(comparison)).toEqual([
      ['udR', 'R', true],
      ['RlldR', 'RlldR', false],
      ['R', 'lrR', true],
    ]);
    expect(comparison.sections[2].a).toMatchObject({ movesBefore: 8, pushesBefore: 3 });
    expect(takeSides(PAIR, comparison.sections, ['b']).lurd).toBe(TOP_FIRST);
    expect(comparison.spliced.lurd).toBe(TOP_FIRST);
  });

  test('moves that are no solution are refused', () => {
    expect(compareSolutions(PAIR, TOP_FIRST, 'RR')).toBeNull();
  });

  test('one position that comes 20,000 times takes no longer than others', () => {
    const [loop, ending] = ['RurrdLulld'.repeat(10_000), TOP_FIRST];
    const { sections, spliced } = compareSolutions(PAIR, loop + ending, `${loop}ud${ending}`);
    expect(sections.map(({ differs }) => differs)).toEqual([false, true, false]);
    expect(spliced.lurd).toBe(TOP_FIRST);
  });

  test('the sides join up, meet in shared positions, and can be mixed at will', () => {
    fc.assert(
      fc.property(wanderedLevels(), ({ level, wander, random }) => {
        // A solution may go on after the level is solved.
        const [a, b] = [wander(), wander()].map(
          (lurd) => solutionOf(level, lurd + DIRECTIONS[random(4)]) ?? lurd,
        );
        const { sections, spliced } = compareSolutions(level, a, b);
        const made = { a: '', b: '' };
        for (const section of sections) {
          expect(keyOf(level, after(level, made.a))).toBe(keyOf(level, after(level, made.b)));
          expect(section.differs).toBe(section.a.lurd !== section.b.lurd);
          for (const name of ['a', 'b']) {
            const { player, pushes } = after(level, made[name]);
            const { lurd } = section[name];
            expect(section[name]).toEqual({
              ...counted(lurd),
              movesBefore: made[name].length,
              pushesBefore: pushes,
              player,
            });
            made[name] += lurd;
          }
        }
        expect(made).toEqual({ a, b });
        const taken = (pick) => takeSides(level, sections, sections.map(pick));
        expect([taken(() => 'a').lurd, taken(() => 'b').lurd]).toEqual([a, b]);
        const mixed = taken(() => (random(2) ? 'a' : 'b'));
        expect(solutionOf(level, mixed.lurd)).toBe(mixed.lurd);
        expect(solutionOf(level, spliced.lurd)).toBe(spliced.lurd);
        for (const other of [counted(a), counted(b), mixed])
          expect(order('moves')(spliced, other)).toBeLessThanOrEqual(0);
      }),
      { numRuns: 100 },
    );
  });
});
