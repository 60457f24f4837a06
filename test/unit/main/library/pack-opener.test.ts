import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PackOpener } from '../../../../src/main/library/pack-opener';
import { fail, ok } from '../../../../src/shared/base/result';
import { inWords } from '../../../support/words';

const settle = () => new Promise(setImmediate);

/** A reading ends only when the test says so, even if it has been aborted. */
function openerStartedOn(...sources: string[]) {
  const readings = [];
  const shown = [];
  const refused = [];
  const opener = new PackOpener({
    read: ({ source }, signal) =>
      new Promise((resolve, reject) => readings.push({ source, signal, resolve, reject })),
    show: (pack) => shown.push(pack),
    refuse: ({ source }, cause) => refused.push(`${source}: ${inWords(cause)}`),
  });
  void opener.start(sources.map((source) => ({ source })));
  const reading = (source: string) => readings.findLast((each) => each.source === source);
  const end = (source: string, result = ok(source)) => {
    reading(source).resolve(result);
    return settle();
  };
  return { opener, readings, reading, end, shown, refused };
}

test('the start falls back past what fails, and says why', async () => {
  const { end, reading, shown, refused } = openerStartedOn('asked', 'last', 'first');
  await end('asked', fail({ code: 'fileIsEmpty' }));
  reading('last').reject(new Error('a fault'));
  await settle();
  await end('first');
  expect({ shown, refused }).toEqual({ shown: ['first'], refused: ['asked: it is empty', 'last: a fault'] });
});

test('a pack that is asked for during the start opens, and no fallback is read', async () => {
  const { opener, readings, end, shown, refused } = openerStartedOn('huge', 'first');
  void opener.open({ source: 'dropped' });
  await end('huge', fail({ code: 'jobCancelled' }));
  await end('dropped');
  expect(readings.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  expect({ shown, refused }).toEqual({ shown: ['dropped'], refused: [] });
});

test('if that one fails, the start takes up what it was reading', async () => {
  const { opener, end, shown } = openerStartedOn('huge', 'first');
  void opener.open({ source: 'dropped' });
  await end('dropped', fail({ code: 'fileIsEmpty' }));
  await end('huge');
  expect(shown).toEqual(['huge']);
});

test('cancelling the start, however often, leaves a board', async () => {
  const { opener, end, shown, refused } = openerStartedOn('huge', 'huge', 'first');
  opener.cancel();
  await end('huge');
  opener.cancel();
  await end('first');
  expect({ shown, refused }).toEqual({ shown: ['first'], refused: [] });
});

test('once a pack is open, it stays through a cancel or a failure', async () => {
  const { opener, readings, end, shown } = openerStartedOn('last', 'first');
  await end('last');
  void opener.open({ source: 'huge' });
  opener.cancel();
  await end('huge');
  void opener.open({ source: 'bad' });
  await end('bad', fail({ code: 'fileIsEmpty' }));
  expect([shown, readings.length, opener.pending]).toEqual([['last'], 3, undefined]);
});

test('a slow paste is kept, but gives way to what was asked for after it', async () => {
  const { opener, end, shown } = openerStartedOn('first');
  const turn = opener.takeTurn();
  void opener.open({ source: 'dropped' });
  const kept = [];
  await opener.open({ source: 'pasted' }, turn, async ({ source }) => ok(kept.push(source)));
  await end('dropped');
  expect({ shown, kept }).toEqual({ shown: ['dropped'], kept: ['pasted'] });
});

test('a fallback does not overtake a slow paste', async () => {
  const { opener, end, shown } = openerStartedOn('bad', 'first');
  const turn = opener.takeTurn();
  await end('bad', fail({ code: 'fileIsEmpty' }));
  await opener.open({ source: 'pasted' }, turn, async () => ok('pasted'));
  await end('first');
  expect(shown).toEqual(['pasted']);
});

test('in whatever order requests arrive and readings end, only the last one asked for opens', () => {
  const sources = ['a', 'b', 'c', 'd'];
  const orderOf = (all: string[]) => fc.shuffledSubarray(all, { minLength: all.length });
  return fc.assert(
    fc.asyncProperty(orderOf(sources), orderOf([...sources, 'huge']), async (arrivals, endings) => {
      const { opener, end, shown } = openerStartedOn('huge', 'first');
      const turns = new Map(sources.map((source) => [source, opener.takeTurn()]));
      for (const source of arrivals) void opener.open({ source }, turns.get(source));
      for (const source of endings) await end(source);
      expect(shown).toEqual(['d']);
    }),
  );
});
