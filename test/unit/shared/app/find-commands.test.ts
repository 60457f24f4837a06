import { expect, test } from 'vitest';
import { COMMAND_IDS, labelOf } from '../../../../src/shared/app/commands';
import { findCommands } from '../../../../src/shared/app/find-commands';

const first = (search: string) => findCommands(COMMAND_IDS, search)[0];

test('every command is the first that its own name finds', () => {
  expect(COMMAND_IDS.filter((id) => first(labelOf(id)) !== id)).toEqual([]);
});

test.for([
  ['SETTINGS', 'preferences'],
  ['flip', 'mirror'],
  ['save game', 'bookmark'],
  ['start over', 'restart'],
  ['solve', 'showSolver'],
  ['pull mode', 'toggleReverse'],
  ['paste speed', 'preferences'],
  ['please rot', 'rotate'],
  ['xyzzy', undefined],
])('“%s” finds %s', ([search, id]) => {
  expect(first(search)).toBe(id);
});
