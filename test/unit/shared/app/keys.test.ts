import { expect, test } from 'vitest';
import { COMMAND_IDS, COMMANDS } from '../../../../src/shared/app/commands';
import { commandForKey, keysOf, spellKeys } from '../../../../src/shared/app/keys';

const press = (key: string, more = {}) => ({
  key,
  code: '',
  ctrlKey: false,
  metaKey: false,
  shiftKey: false,
  altKey: false,
  ...more,
});

test('no key has two owners', () => {
  const keys = COMMAND_IDS.flatMap((id) => COMMANDS[id].keys ?? []);
  expect(keys).toEqual([...new Set(keys)]);
});

test('Ctrl means Cmd on macOS, and only there', () => {
  expect(commandForKey(press('z', { metaKey: true }), 'mac')).toBe('undo');
  expect(commandForKey(press('z', { ctrlKey: true }), 'mac')).toBeUndefined();
  expect(commandForKey(press('z', { ctrlKey: true }), 'windows')).toBe('undo');
  expect(commandForKey(press('r', { metaKey: true }), 'windows')).toBeUndefined();
});

test('Caps Lock changes nothing, but Shift and Alt do', () => {
  expect(commandForKey(press('C', { ctrlKey: true }), 'linux')).toBe('copy');
  expect(commandForKey(press('C', { ctrlKey: true, shiftKey: true }), 'linux')).toBe('copyLurd');
  expect(commandForKey(press('r', { altKey: true }), 'linux')).toBeUndefined();
});

test('shortcuts follow the letter on a Latin layout, and the place on others', () => {
  expect(commandForKey(press('z', { code: 'KeyY', ctrlKey: true }), 'linux')).toBe('undo');
  expect(commandForKey(press('я', { code: 'KeyZ', ctrlKey: true }), 'linux')).toBe('undo');
});

test('each platform is shown its own keys', () => {
  expect(keysOf('redo', 'windows')[0]).toBe('Ctrl+Y');
  expect(spellKeys(keysOf('redo', 'mac')[0], 'mac')).toBe('⇧⌘Z');
  expect(spellKeys('PageDown', 'linux')).toBe('PgDn');
});
