import fc from 'fast-check';
import { HELPS } from '../../src/shared/progress/credit';
import { toRecord } from '../../src/shared/progress/progress';
import { Game } from '../../src/shared/sokoban/game';
import { puzzleOf } from '../../src/shared/sokoban/identity';
import { levelOf } from './boards';
import { linesOf, perform, scripts } from './progress';

export const ROOM = '######|#@---#|#-$--#|#--.-#|######';
const SOLUTIONS = ['dRurD', 'rDldR', 'rldRurD', 'dudRurD'];

/** Text that a pack could take for something else. */
const text = fc
  .array(
    fc.oneof(
      fc.constantFrom('#####', '#@$.#', 'Title: x', 'Solution', 'rR', '::', ';', 'Maker: solver', '"', ')'),
      fc.constantFrom(
        'Comment:',
        'Comment-End:',
        'by Ann',
        ' ',
        '\n',
        '\n\n',
        '\t',
        '\u2028',
        'Line: {"used":1}',
      ),
      fc.string({ unit: 'grapheme', maxLength: 4 }),
    ),
    { maxLength: 4 },
  )
  .map((parts) => parts.join(''));
const name = fc.option(text.filter((each) => each !== ''));
const time = fc.integer({ min: 1, max: 2 ** 41 });
const point = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 3 }));

const credits = fc.record({
  maker: fc.oneof(fc.constantFrom('player', 'solver'), fc.record({ name: text }, { noNullPrototype: true })),
  help: fc.constantFrom(null, ...HELPS),
});

function played(script: string, isReverse = false) {
  return perform(new Game(levelOf(ROOM), { isReverse }), script);
}

/** Records of `ROOM` with everything that a record can hold. */
export const fullRecords = fc
  .record({
    script: scripts,
    reverseScript: scripts,
    lineName: name,
    solutions: fc.uniqueArray(fc.tuple(fc.constantFrom(...SOLUTIONS), credits, name, time), {
      selector: ([lurd]) => lurd,
    }),
    bookmarks: fc.uniqueArray(
      fc.tuple(
        scripts.map((script) => played(script).lurd()),
        name,
      ),
      { selector: ([lurd]) => lurd, maxLength: 3 },
    ),
    labels: fc.uniqueArray(fc.tuple(point, text), { selector: ([at]) => at.join(), maxLength: 2 }),
    arrows: fc.array(fc.tuple(point, point), { maxLength: 1 }),
    note: text,
    isHinted: fc.boolean(),
    facts: fc.record(
      { playedAt: time, favourite: fc.record({ isSet: fc.boolean(), at: time }, { noNullPrototype: true }) },
      { requiredKeys: [] },
    ),
  })
  .map(({ script, reverseScript, lineName, solutions, bookmarks, labels, arrows, facts, ...rest }) => {
    const history = played(script).storeHistory();
    const progress = {
      ...rest,
      history: {
        ...history,
        runs: history.runs.map((run, index) => (index ? run : { ...run, name: lineName })),
      },
      reverseHistory: played(reverseScript, true).storeHistory(),
      solutions: solutions.map(([lurd, credit, name, foundAt]) => ({ lurd, ...credit, name, foundAt })),
      bookmarks: bookmarks.map(([lurd, name]) => ({ lurd, name })),
      labels: labels.map(([at, text]) => ({ at, text })),
      arrows: arrows.map(([from, to]) => ({ from, to })),
    };
    return { ...toRecord(progress, puzzleOf(levelOf(ROOM))), ...facts };
  });

/** What a player can see of a record, whatever order it is stored in. */
export function seenOf({ history, reverseHistory, solutions, bookmarks, deletions: _, ...rest }) {
  const byMoves = (list) => [...list].sort((a, b) => Number(a.lurd > b.lurd) - Number(a.lurd < b.lurd));
  const treeOf = (stored) => {
    const lines = linesOf(stored).map((lurd, index) => ({ lurd, ...stored.runs[index] }));
    const [current] = [...lines].sort((a, b) => b.lastUsed - a.lastUsed);
    return {
      lines: byMoves(lines).map(({ lurd, name }) => [lurd, name]),
      current: current?.lurd,
      depth: stored.depth,
    };
  };
  return {
    ...rest,
    history: treeOf(history),
    reverseHistory: treeOf(reverseHistory),
    solutions: byMoves(solutions),
    bookmarks: byMoves(bookmarks),
  };
}
