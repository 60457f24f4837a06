import { describe, expect, test } from 'vitest';
import { markedSquares, squareAt, squareName } from '../../../../src/shared/sokoban/grid';
import { endless, failing, sessionOn, settled } from '../../../support/session';

const ROOM = '########|#------#|#@$--.-#|#-$--.-#|#------#|########';
/** The box in the door can be pushed into the right room, walked round, and pushed back. */
const DOOR = '#########|#---#---#|#.@-$---#|#---#---#|#---#####|#########';
const LOOP = '#######|#@$--.#|#-----#|#######';

describe('ghosts', () => {
  test('show the forward position in reverse play, and the reverse one once a box is pulled', () => {
    const { session, play } = sessionOn(ROOM);
    const { reverse } = session;
    play('R');
    expect(reverse.ghosts).toBeNull();
    reverse.toggle();
    expect([reverse.ghosts, reverse.agreeing]).toEqual([session.forward, 0]);
    play('rrr');
    reverse.toggle();
    expect(reverse.ghosts).toBeNull();
    reverse.toggle();
    play('LL');
    expect(reverse.agreeing).toBe(1);
    reverse.toggle();
    expect([reverse.ghosts, reverse.agreeing]).toEqual([session.backward, 1]);
    play('R');
    expect(reverse.agreeing).toBe(0);
  });

  test('stay hidden until they are asked for, or reverse play begins again', () => {
    const { session, play } = sessionOn(ROOM);
    const { reverse } = session;
    reverse.toggle();
    play('rrrL');
    reverse.showGhosts(false);
    reverse.toggle();
    expect([reverse.ghosts, reverse.hasHiddenGhosts]).toEqual([null, true]);
    reverse.toggle();
    expect(reverse.ghosts).toBe(session.forward);
  });
});

describe('a picked box', () => {
  test('has its lost targets marked, and the cursor says so', async () => {
    const { session, heard, prefer } = sessionOn(LOOP);
    const { pointing, level } = session;
    pointing.select(squareAt(level, 2, 1));
    await settled(() => pointing.lostTargets);
    expect(markedSquares(pointing.lostTargets).map((square) => squareName(level, square))).toEqual(['B2']);
    pointing.placeCursor(squareAt(level, 1, 1));
    expect(heard.spoken.at(-1)).toContain('would be lost');
    pointing.placeCursor(squareAt(level, 3, 1));
    expect(heard.spoken.at(-1)).toMatch(/the box can go here\.$/);
    prefer({ deadlockWarnings: false });
    expect(pointing.lostTargets).toBeNull();
  });
});

describe('a picked square', () => {
  test('shows the boxes that can get there, and a click sends one as one action', async () => {
    const { session, heard } = sessionOn(ROOM);
    const { pointing, level } = session;
    await pointing.showBoxesFor(null);
    pointing.click(squareAt(level, 5, 2));
    await settled(() => pointing.destination.boxes);
    expect(heard.spoken.at(-1)).toBe('2 boxes can get to F3: C3, C4.');
    pointing.click(squareAt(level, 2, 3));
    expect(session.game.position.boxes[squareAt(level, 5, 2)]).toBe(1);
    expect(pointing.destination).toBeNull();
    session.lines.undo('action');
    expect(session.game.moves).toBe(0);
  });

  test('says when no box can, or it is no square for a box', async () => {
    const { session, heard } = sessionOn(LOOP);
    await session.pointing.showBoxesFor(squareAt(session.level, 3, 2));
    expect([heard.status, session.pointing.destination]).toEqual([
      expect.stringMatching(/^No box can/),
      null,
    ]);
    await session.pointing.showBoxesFor(squareAt(session.level, 0, 0));
    expect(heard.status).toMatch(/^Choose a square/);
  });

  test('takes no late answer after a move, and tells of a failure', async () => {
    const { session, play, heard } = sessionOn(ROOM, { jobs: { boxesThatReach: failing } });
    const asked = session.pointing.showBoxesFor(squareAt(session.level, 5, 2));
    play('u');
    await asked;
    expect([session.pointing.destination, heard.problems]).toEqual([null, []]);
    await session.pointing.showBoxesFor(squareAt(session.level, 5, 2));
    expect([session.pointing.destination, heard.problems.length]).toEqual([null, 1]);
  });
});

describe('walking through boxes', () => {
  test('leaves every box where it was, and is one action', async () => {
    const { session, heard, prefer } = sessionOn(DOOR);
    const target = squareAt(session.level, 7, 1);
    await session.pointing.walkTo(target);
    expect([heard.status, session.game.moves]).toEqual(['Boxes block every way there', 0]);
    prefer({ walkThrough: true });
    await session.pointing.walkTo(target);
    expect(session.game.position).toMatchObject({ player: target, boxes: session.level.boxes, pushes: 4 });
    session.lines.undo('action');
    expect(session.game.moves).toBe(0);
  });

  test('is called off by other input', async () => {
    const { session, play } = sessionOn(DOOR);
    const walk = session.pointing.walkTo(squareAt(session.level, 7, 1), true);
    play('u');
    await walk;
    expect(session.game.lurd()).toBe('u');
  });
});

describe('the lower bound', () => {
  test('is never that of another position, and a walk does not ask again', async () => {
    const { session, play, prefer, signals } = sessionOn(ROOM, { preferences: { deadlockWarnings: false } });
    const answer = async () => {
      await settled(() => session.pushesLeft.bound !== 'awaited');
      return session.pushesLeft.bound;
    };
    expect([session.pushesLeft.bound, signals.length]).toEqual([null, 0]);
    prefer({ lowerBound: true });
    expect(await answer()).toBe(6);
    play('RR');
    expect(session.pushesLeft.bound).toBe('awaited');
    expect(await answer()).toBe(4);
    const asked = signals.length;
    play('ud');
    expect([session.pushesLeft.bound, signals.length]).toEqual([4, asked]);
    play('RR');
    expect(await answer()).toBeNull();
    session.lines.restart();
    expect(await answer()).toBe(6);
    session.reverse.toggle();
    expect(session.pushesLeft.bound).toBeNull();
  });

  test('holds no move back', () => {
    const { session, play } = sessionOn(ROOM, {
      preferences: { lowerBound: true },
      jobs: { pushesLeft: endless },
    });
    play('RR');
    expect([session.game.moves, session.pushesLeft.bound]).toEqual([2, 'awaited']);
  });
});
