import { expect, test } from 'vitest';
import { settingsGained } from '../../../../src/main/settings/merge-settings';
import { defaultSettings } from '../../../../src/main/settings/settings-schema';

test("a backup's macros join the player's, once each", () => {
  const defaults = defaultSettings('');
  const [round, back] = [
    { name: 'Round', lurd: 'urdL' },
    { name: 'Back', lurd: 'dlU' },
  ];
  const theirs = { ...defaults, macros: [{ ...round, name: 'Old name' }, back] };
  expect(settingsGained({ ...defaults, macros: [round] }, theirs, defaults).macros).toEqual([round, back]);
});
