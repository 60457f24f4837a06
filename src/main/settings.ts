import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { app } from 'electron';
import Store from 'electron-store';
import { causeOf } from './file-errors';
import { parseJson } from './json';
import { log, reportProblem } from './log';
import { defaultSettings, parseSettings, type Settings } from './settings-schema';

const NAME = 'settings';

/** Held here, because electron-store reads its file again on every access. */
let current = defaultSettings('');
/** What the file held, so that the settings of a newer version are written back. */
let stored: Record<string, unknown> = {};
let store: Store | null = null;
let isFailing = false;

export function settings(): Readonly<Settings> {
  return current;
}

export function loadSettings(): void {
  current = defaultSettings(app.getLocaleCountryCode());
  try {
    store = openStore();
    stored = store.store;
  } catch (error) {
    reportProblem(`Your settings cannot be read or saved: ${causeOf(error)}.`);
  }
  const { settings, rejected } = parseSettings(stored, current);
  current = settings;
  for (const name of rejected)
    log('warning', `The setting “${name}” could not be used, and is back at its default.`);
}

export function updateSettings(changes: Partial<Settings>): void {
  const next = { ...current, ...changes };
  if (!isFailing && isDeepStrictEqual(next, current)) return;
  current = next;
  try {
    if (store) store.store = { ...stored, ...current };
    isFailing = false;
  } catch (error) {
    if (!isFailing) log('error', `Your settings could not be saved: ${causeOf(error)}.`);
    isFailing = true;
  }
}

function openStore(): Store {
  const options = { name: NAME, accessPropertiesByDotNotation: false, deserialize: parseObject };
  try {
    return new Store(options);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const folder = app.getPath('userData');
    const backup = join(folder, `${NAME}.damaged-${Date.now()}.json`);
    renameSync(join(folder, `${NAME}.json`), backup);
    reportProblem(
      `Your settings file was damaged, so the settings are back at their defaults. It was set aside as ${backup}.`,
    );
    return new Store(options);
  }
}

function parseObject(text: string): Record<string, unknown> {
  const value = parseJson(text);
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new SyntaxError('Not an object');
  return { ...value };
}
