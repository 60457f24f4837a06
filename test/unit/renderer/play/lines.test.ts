import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { mergeRecords } from '../../../../src/shared/progress/merge';
import { parseRecord } from '../../../../src/shared/progress/parse-record';
import { fromRecord, toRecord } from '../../../../src/shared/progress/progress';
import { squareAt } from '../../../../src/shared/sokoban/grid';
import { puzzleOf } from '../../../../src/shared/sokoban/identity';
import { lurdTo } from '../../../../src/shared/sokoban/lines/visits';
import { sessionOn } from '../../../support/session';

const YARD = '#########|#@------#|#-$--$--#|#--..---#|#-------#|#########';

test('a line can be deleted and brought back with its name', () => {
  const {
    session: { lines, deletions },
    play,
  } = sessionOn(YARD);
  const names = () => {
    vi.runAllTimers();
    return lines.summaries.value.map(({ line }) => line.name);
  };
  play('rdd');
  lines.restart();
  play('dr');
  names();
  lines.rename(lines.summaries.value[0], 'Too far');
  lines.delete(lines.summaries.value[0]);
  expect(names()).toEqual([null]);
  deletions.undoLatest();
  expect(names()).toEqual(['Too far', null]);
});

test('a replay starts from the far end if it has to, and the same command pauses it', () => {
  const {
    session: { lines, forward },
    play,
  } = sessionOn(YARD);
  play('rrrr');
  lines.toggleReplay(1);
  vi.advanceTimersByTime(100);
  lines.toggleReplay(1);
  vi.runAllTimers();
  expect([forward.moves, lines.replayDirection]).toEqual([2, null]);
});

test('a click walks, or picks a box and sends it, as one action', () => {
  const {
    session: { pointing, lines, forward, level },
    heard,
  } = sessionOn(YARD);
  pointing.click(squareAt(level, 1, 2));
  pointing.click(squareAt(level, 2, 2));
  pointing.click(squareAt(level, 3, 3));
  expect([forward.lurd(), pointing.selection]).toEqual(['dRurD', null]);
  lines.undo('action');
  expect([forward.lurd(), heard.problems]).toEqual(['d', []]);
});

test('an arrow follows the cursor, and cleared markings come back under newer ones', () => {
  const {
    session: { annotations, deletions, level },
    play,
  } = sessionOn(YARD);
  const square = squareAt(level, 1, 1);
  annotations.drawArrow();
  play('rr');
  annotations.drawArrow();
  annotations.setLabel(square, 'old');
  annotations.clearMarkings();
  annotations.setLabel(square, 'new');
  deletions.undoLatest();
  expect(annotations.plan).toMatchObject({
    labels: [{ text: 'new' }],
    arrows: [{ from: [1, 1], to: [3, 1] }],
  });
});

describe('the names of lines', () => {
  /** By the moves of each line. */
  const titlesIn = ({ lines }) => {
    vi.runAllTimers();
    return Object.fromEntries(lines.summaries.value.map((entry) => [lurdTo(entry), entry.title]));
  };
  const recordOf = ({ progress, level }) => toRecord(progress, puzzleOf(level));
  const reopened = ({ level }, record) => {
    const stored = parseRecord(JSON.parse(JSON.stringify(record))).value;
    return sessionOn(YARD, { progress: fromRecord(stored, puzzleOf(level)) }).session;
  };
  const entry = ({ lines }, title) => lines.summaries.value.find((each) => each.title === title);

  test('stay as lines grow, come and go, and a number is not used twice', () => {
    const { session, play } = sessionOn(YARD);
    play('drr');
    expect(titlesIn(session)).toEqual({ dRR: 'Line 1' });
    session.lines.undo('step');
    play('urdd');
    expect(titlesIn(session)).toEqual({ dRR: 'Line 1', dRurDD: 'Line 2' });
    session.lines.delete(entry(session, 'Line 1'));
    expect(titlesIn(session)).toEqual({ dRurDD: 'Line 2' });
    session.lines.restart();
    play('rd');
    session.deletions.undoLatest();
    expect(titlesIn(session)).toEqual({ dRR: 'Line 1', dRurDD: 'Line 2', rD: 'Line 3' });
    session.lines.delete(entry(session, 'Line 3'));
    session.lines.restart();
    play('rrrrrdl');
    const [saved, titles] = [recordOf(session), titlesIn(session)];
    expect(titles).toMatchObject({ rrrrrdL: 'Line 4' });
    expect(titlesIn(reopened(session, saved))).toEqual(titles);
  });

  test('stay when a walk is redone, or the same pushes are made in fewer moves', () => {
    const { session, play } = sessionOn(YARD);
    play('rlrdl');
    expect(titlesIn(session)).toEqual({ rlrDl: 'Line 1' });
    session.lines.undo('step');
    play('rrr');
    expect(titlesIn(session)).toEqual({ rlrDrrR: 'Line 1' });
    session.lines.restart();
    play('rdrrrr');
    expect(titlesIn(session)).toEqual({ rDrrRR: 'Line 1' });
  });

  test('are never alike, whatever is typed or merged in', () => {
    const [ours, theirs] = [sessionOn(YARD), sessionOn(YARD)];
    for (const [{ session, play }, lurd] of [
      [ours, 'rd'],
      [theirs, 'drr'],
    ] as const) {
      play(lurd);
      titlesIn(session);
      session.lines.rename(entry(session, 'Line 1'), 'Plan');
    }
    const { session, play } = ours;
    session.lines.restart();
    play('rrrrrdl');
    titlesIn(session);
    const merged = reopened(session, mergeRecords(recordOf(session), recordOf(theirs.session)));
    expect(titlesIn(merged)).toEqual({ rD: 'Plan', dRR: 'Plan (2)', rrrrrdL: 'Line 2' });
    merged.lines.rename(entry(merged, 'Plan'), 'Line 2');
    expect(titlesIn(merged)).toEqual({ rD: 'Line 2 (2)', dRR: 'Plan (2)', rrrrrdL: 'Line 2' });
  });

  test('stay through any play, and through a restart of the app', () => {
    const steps = fc.array(fc.string({ unit: fc.constantFrom(...'lurdrdzRX'), maxLength: 8, minLength: 1 }), {
      minLength: 10,
      maxLength: 30,
    });
    fc.assert(
      fc.property(steps, (bursts) => {
        const { session, play } = sessionOn(YARD, { preferences: { deadlockWarnings: false } });
        let before = {};
        for (const burst of bursts) {
          const [top] = session.lines.summaries.value;
          if (burst[0] === 'X' && top) session.lines.delete(top);
          else
            for (const key of burst.replaceAll('X', ''))
              if (key === 'z') session.lines.undo('step');
              else if (key === 'R') session.lines.restart();
              else play(key);
          const titles = titlesIn(session);
          expect(new Set(Object.values(titles)).size).toBe(Object.keys(titles).length);
          for (const lurd in before) expect(titles[lurd] ?? before[lurd]).toBe(before[lurd]);
          before = titles;
        }
        expect(titlesIn(reopened(session, recordOf(session)))).toEqual(before);
      }),
      { numRuns: 40 },
    );
  });
});

test('the keys for bookmarks go through them in order, across lines, and leave the rest for Redo', () => {
  const { session, play, heard } = sessionOn(YARD);
  const { bookmarks, lines, forward } = session;
  const go = (way) => {
    bookmarks.goToNext(way);
    return forward.lurd();
  };
  go(1);
  expect(heard.status).toBe('This level has no bookmarks yet; <bookmark> makes one');
  for (const lurd of ['rD', 'dR', 'dRurD']) bookmarks.put({ lurd, name: null });
  play('drurdr');
  expect([go(-1), forward.lineLength, heard.status]).toEqual(['dRurD', 6, 'Bookmark 3 of 3: Move 5']);
  expect([go(-1), go(-1), go(-1)]).toEqual(['dR', 'rD', 'rD']);
  expect(heard.status).toBe('There is no bookmark before this move');
  lines.restart();
  expect([go(1), go(1), go(1), go(1)]).toEqual(['rD', 'dR', 'dRurD', 'dRurD']);
});
