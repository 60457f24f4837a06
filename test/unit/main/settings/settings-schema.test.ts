import { expect, test } from 'vitest';
import { defaultSettings, parseSettings } from '../../../../src/main/settings/settings-schema';

test('a wrong value costs only itself', () => {
  const { settings, rejected } = parseSettings({ pasteDelay: 'fast', lastLevel: 7 }, defaultSettings('DE'));
  expect(settings).toEqual({ ...defaultSettings('DE'), lastLevel: 7 });
  expect(rejected).toEqual(['pasteDelay']);
});

test('the paper follows the country', () => {
  expect(['US', 'NL', ''].map((country) => defaultSettings(country).paper)).toEqual(['Letter', 'A4', 'A4']);
});
