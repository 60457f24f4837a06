import { t } from '../messages/text';
import { COMMAND_IDS, COMMANDS, type CommandId } from './commands';

export type Platform = 'windows' | 'mac' | 'linux';

/** The part of a DOM keyboard event that matters here. */
export interface KeyPress {
  key: string;
  code: string;
  ctrlKey: boolean;
  metaKey: boolean;
  shiftKey: boolean;
  altKey: boolean;
}

const OWNERS = new Map(
  COMMAND_IDS.flatMap((id) => (COMMANDS[id].keys ?? []).map((keys) => [keys, id] as const)),
);

export function commandForKey(press: KeyPress, platform: Platform): CommandId | undefined {
  const [primary, foreign] =
    platform === 'mac' ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  if (foreign) return undefined;
  const name = keyName(press);
  // Some layouts need Shift to type a digit or a sign at all.
  const isShifted = press.shiftKey && /^(?!Plus)[A-Z]/.test(name);
  return OWNERS.get(
    `${primary ? 'Ctrl+' : ''}${press.altKey ? 'Alt+' : ''}${isShifted ? 'Shift+' : ''}${name}`,
  );
}

const KEY_NAMES: Record<string, string> = { ' ': 'Space', '+': 'Plus' };

function keyName({ key, code }: KeyPress): string {
  if (key.length > 1) return key.replace('Arrow', '');
  // On a layout without Latin letters, shortcuts go by the key's place.
  if (key > '~' && code.startsWith('Key')) return code.slice('Key'.length);
  return KEY_NAMES[key] ?? key.toUpperCase();
}

/** A command's keys, with the one that the platform's users expect first. */
export function keysOf(id: CommandId, platform: Platform): readonly string[] {
  const keys = COMMANDS[id].keys ?? [];
  return id === 'redo' && platform !== 'windows' ? keys.toReversed() : keys;
}

const KEY_CAPS: Record<string, string> = {
  Left: '←',
  Up: '↑',
  Right: '→',
  Down: '↓',
  Plus: '+',
};
const MAC_MODIFIERS: Record<string, string> = { Alt: '⌥', Shift: '⇧', Ctrl: '⌘' };

/** An accelerator as it is written for people. */
export function spellKeys(keys: string, platform: Platform): string {
  const names = keys.split('+');
  const parts = names.map((key) => KEY_CAPS[key] ?? t('keyCap', { key }));
  if (platform !== 'mac') return parts.join('+');
  const modifiers = Object.entries(MAC_MODIFIERS).filter(([name]) => names.includes(name));
  return modifiers.map(([, symbol]) => symbol).join('') + parts.at(-1);
}
