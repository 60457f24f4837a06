import { computed, signal } from '@preact/signals';
import { type CommandId, labelOf } from '../../shared/app/commands';
import { Keymap } from '../../shared/app/keymap';
import { isPadButton, type KeyboardLayout, spellKeys } from '../../shared/app/keys';
import { t } from '../../shared/messages/text';
import { desktop } from './desktop';
import { preferences } from './preferences';

const changedKeys = computed(() => preferences.value.keys);
const layout = signal<KeyboardLayout | undefined>(undefined);

export const keymap = computed(() => new Keymap(changedKeys.value, desktop.platform));

/** The layout may have been switched while another window had the keys. */
export function followKeyboardLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<KeyboardLayout> } };
  const look = async (): Promise<void> => {
    layout.value = await keyboard?.getLayoutMap();
  };
  window.addEventListener('focus', look);
  void look();
}

export function spell(keys: string): string {
  return spellKeys(keys, desktop.platform, /Key[A-Z]$/.test(keys) ? layout.value : undefined);
}

/** A command's label outside a menu. */
export function nameOf(id: CommandId): string {
  return labelOf(id).replace('…', '');
}

/** Those of the keyboard, as they are written for people. */
export function shortcutsOf(id: CommandId): string[] {
  return keymap.value
    .keysOf(id)
    .filter((keys) => !isPadButton(keys))
    .map(spell);
}

/** For a sentence. A command that has no key goes by its name. */
export function shortcutOf(id: CommandId): string {
  return shortcutsOf(id)[0] ?? t('commandWithoutKey', { name: nameOf(id) });
}

/** Each set of keys that the four ways of one kind have, such as `Shift+Arrows` or `W A S D`. */
export function directionKeysOf(kind: 'move' | 'run' | 'pull'): string[] {
  const ways = (['Up', 'Left', 'Down', 'Right'] as const).map((way) => shortcutsOf(`${kind}${way}`));
  return Array.from({ length: Math.max(...ways.map(({ length }) => length)) }, (_, index) => {
    const keys = ways.flatMap((each) => each[index] ?? []);
    const modifiers = /^(.*[+⌥⇧⌘])./.exec(keys[0] ?? '')?.[1] ?? '';
    if (!keys.every((each) => each.startsWith(modifiers))) return keys.join(' ');
    const caps = keys.map((each) => each.slice(modifiers.length)).join(' ');
    return modifiers + (caps === '↑ ← ↓ →' ? t('keysArrows') : caps);
  });
}
