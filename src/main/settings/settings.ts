import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { app } from 'electron';
import Store from 'electron-store';
import { setAside } from '../files/atomic-write';
import { causeOf } from '../files/file-errors';
import { parseJson } from '../files/json';
import { log, reportProblem } from '../ipc/log';
import { defaultSettings, parseSettings, type Settings } from './settings-schema';

const STORE_OPTIONS = {
  name: 'settings',
  accessPropertiesByDotNotation: false,
  deserialize: parseObject,
  serialize: textThatFits,
};

const settingsPath = (): string => join(app.getPath('userData'), `${STORE_OPTIONS.name}.json`);

/** Held here, because electron-store reads its file again on every access. */
let current = defaultSettings('');
/** What is not yet in the file. Nothing else is written, so what a newer version or an editor has put there stays. */
let unsaved: Partial<Settings> = {};
let store: Store | null = null;
let isFailing = false;

export function settings(): Readonly<Settings> {
  return current;
}

export function loadSettings(): void {
  current = defaultSettings(app.getLocaleCountryCode());
  let stored: Record<string, unknown> = {};
  try {
    store = unlessDamaged(() => new Store(STORE_OPTIONS));
    stored = store.store;
  } catch (error) {
    reportProblem(`Your settings cannot be read or saved: ${causeOf(error)}.`);
  }
  const { settings, rejected } = parseSettings(stored, current);
  current = settings;
  unsaved = Object.fromEntries(Object.entries(current).filter(([name]) => rejected.includes(name)));
  for (const name of rejected)
    log('warning', `The setting “${name}” could not be used, and is back at its default.`);
}

export function updateSettings(changes: Partial<Settings>): void {
  const next = { ...current, ...changes };
  if (!isFailing && isDeepStrictEqual(next, current)) return;
  current = next;
  unsaved = { ...unsaved, ...changes };
  try {
    unlessDamaged(() => {
      if (store) store.store = { ...current, ...store.store, ...unsaved };
    });
    unsaved = {};
    isFailing = false;
  } catch (error) {
    if (!isFailing) log('error', `Your settings could not be saved: ${causeOf(error)}.`);
    isFailing = true;
  }
}

/** If `use` finds the file damaged, it is set aside, and `use` runs again. */
function unlessDamaged<Value>(use: () => Value): Value {
  try {
    return use();
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const aside = setAside(settingsPath(), 'damaged');
    const fate = store ? 'it has been written anew' : 'the settings are back at their defaults';
    reportProblem(`Your settings file was damaged, so ${fate}. It was set aside as ${aside}.`);
    return use();
  }
}

/** Throws if the disk has no room: electron-store would put the part that fits in place of the old file. */
function textThatFits(value: object): string {
  const [text, trial] = [JSON.stringify(value, null, '\t'), `${settingsPath()}.trial`];
  try {
    writeFileSync(trial, text);
  } finally {
    rmSync(trial, { force: true });
  }
  return text;
}

function parseObject(text: string): Record<string, unknown> {
  const value = parseJson(text);
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new SyntaxError('Not an object');
  return { ...value };
}
