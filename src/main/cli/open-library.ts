import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { projectRoot } from '../../../build/setup/paths.js';
import type { Result } from '../../shared/base/result';
import { figure } from '../../shared/base/words';
import { textOf } from '../../shared/messages/text';
import type { EncodingChoice } from '../../shared/packs/encodings';
import { parseJson } from '../files/file-system';
import { Library } from '../library/library';
import { jobsInThisProcess } from '../library/library-jobs';
import { defaultSettings, parseSettings, type Settings } from '../settings/settings-schema';
import { BadInput, ProgressBar, tell } from './output';

export type LibraryChange = (library: Library) => Promise<Result<unknown>>;

/** They are the window's to write, and to set aside if they are damaged. */
export async function storedSettings(dataFolder: string): Promise<Settings> {
  const stored = await readFile(join(dataFolder, 'settings.json'), 'utf8')
    .then(parseJson)
    .catch(() => null);
  return parseSettings(Object(stored), defaultSettings('')).settings;
}

/** The library, up to date. `change`, such as adding a folder, is made first. */
export async function openLibrary(
  dataFolder: string,
  { change, encoding }: { change?: LibraryChange; encoding?: EncodingChoice } = {},
): Promise<Library> {
  const settings = await storedSettings(dataFolder);
  const told = new Set<string>();
  const library = await Library.open({
    dataFolder,
    shippedFolder: join(projectRoot, 'levels'),
    jobs: jobsInThisProcess(),
    settings: () => settings,
    encoding: encoding && { ...encoding, yieldsToUnicode: true },
    onChange() {},
    tell(problem) {
      if (!told.has(textOf(problem))) tell('warning', textOf(problem));
      told.add(textOf(problem));
    },
  });
  const bar = new ProgressBar(() => {
    const { done = 0, total = 0 } = library.reading ?? {};
    return { share: done / (total || 1), text: total > 0 ? `${figure(done)} of ${figure(total)} files` : '' };
  });
  try {
    const changed = await change?.(library);
    if (changed?.ok === false) throw new BadInput(textOf(changed.error));
    await library.refresh();
    return library;
  } finally {
    bar.close();
  }
}
