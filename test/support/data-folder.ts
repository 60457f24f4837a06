import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DraftFile } from '../../src/main/editor/draft-file';
import { ContentsFile } from '../../src/main/library/contents-file';
import { ProgressStore } from '../../src/main/progress/store';
import { defaultSettings } from '../../src/main/settings/settings-schema';

/** A data folder with the owners that the app gives it. Its settings are only in memory. */
export function dataFolderAt(path: string, choices = {}) {
  const heard: unknown[] = [];
  const hear = (problem) => void heard.push(problem);
  const defaults = defaultSettings('');
  const values = { ...defaults, ...choices };
  mkdirSync(path, { recursive: true });
  return {
    path,
    heard,
    progress: new ProgressStore(join(path, 'progress'), {
      damaged: hear,
      unreadable: hear,
      failing: hear,
      newer: () => hear('newer'),
      merged() {},
      recovered() {},
    }),
    settings: { values: () => values, defaults, update: (changes) => void Object.assign(values, changes) },
    draft: new DraftFile(join(path, 'editor-draft.json'), hear),
    library: new ContentsFile(path, hear),
  };
}

/** The bytes of every file, a character for each, by its path in the folder. */
export function filesIn(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name), 'latin1')]),
  );
}

export function writeFiles(folder: string, files: Record<string, string>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, 'latin1');
  }
}
