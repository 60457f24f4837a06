import { COMMANDS, type CommandId } from './commands';
import { type ChangedKeys, DEFAULT_PREFERENCES, type Preferences } from './preferences';

export type KeySet = Pick<Preferences, 'keys' | 'mouse'>;

/** Quick for one who knows them, and a trap for anyone else. They come before the standard keys. */
const BARE_KEYS: Partial<Record<CommandId, string[]>> = {
  undoPush: ['Z'],
  redoPush: ['Y'],
  replay: ['Space'],
  replayBackwards: ['Shift+Space'],
  toggleCursor: ['C'],
  backOut: ['B'],
  takeShorterWay: ['J'],
  label: ['L'],
  showNote: ['N'],
  zoomIn: ['Plus', '='],
  zoomOut: ['-'],
  fitBoard: ['0'],
  rotate: ['T'],
  mirror: ['M'],
  upright: ['Shift+T'],
};

const standardKeysOf = (id: CommandId): string[] => [...(COMMANDS[id].keys ?? [])];

const EXPERT_KEYS: ChangedKeys = {
  ...Object.fromEntries(
    Object.entries(BARE_KEYS).map(([id, keys]) => [id, [...keys, ...standardKeysOf(id as CommandId)]]),
  ),
  copy: standardKeysOf('copyLurd'),
  copyLurd: standardKeysOf('copy'),
};

/** The choices that set every key and mouse button at once. */
export const KEY_SETS = {
  standard: { keys: {}, mouse: DEFAULT_PREFERENCES.mouse },
  expert: { keys: EXPERT_KEYS, mouse: { ...DEFAULT_PREFERENCES.mouse, right: 'undoAction', middle: 'menu' } },
} satisfies Record<string, KeySet>;

export type KeySetName = keyof typeof KEY_SETS;

/** Null for a set of the player's own. */
export function nameOfKeySet(set: KeySet): KeySetName | null {
  const spelled = ({ keys, mouse }: KeySet): string =>
    JSON.stringify([keys, mouse].map((part) => Object.entries(part).toSorted()));
  return (
    (Object.keys(KEY_SETS) as KeySetName[]).find((name) => spelled(KEY_SETS[name]) === spelled(set)) ?? null
  );
}
