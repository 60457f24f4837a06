import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DraftFile } from '../../../../src/main/editor/draft-file';
import { writePack } from '../../../../src/main/files/pack-files';
import { withAdded } from '../../../../src/main/library/contents';
import { ContentsFile } from '../../../../src/main/library/contents-file';
import { IndexFile } from '../../../../src/main/library/index-file';
import { cachePack } from '../../../../src/main/library/pack-cache';
import { QueueFile } from '../../../../src/main/optimizer/queue-file';
import { writeBackup } from '../../../../src/main/progress/backup';
import { marksOfPack } from '../../../../src/main/progress/pack-progress';
import { identityOf } from '../../../../src/main/progress/record-files';
import { ProgressStore } from '../../../../src/main/progress/store';
import { textOf } from '../../../../src/shared/messages/text';
import { NO_PROGRESS } from '../../../../src/shared/progress/progress';
import { puzzleOf } from '../../../../src/shared/sokoban/identity';
import { parseLevel } from '../../../../src/shared/sokoban/level';
import { dataFolderAt } from '../../../support/data-folder';

const BOARD = ['#####', '#@$.#', '#####'];
const LEVEL = { title: 'One', author: null, maxMoves: null, board: BOARD, solutions: [], problem: null };
const HEADER = { title: 'Pack', author: null, email: null, url: null, notes: '', warnings: [] };
const storedBoard = (board: string[]) => puzzleOf(parseLevel(board).value).board;
const PUZZLE = storedBoard(BOARD);
const recordWith = (note: string) => ({ ...NO_PROGRESS, version: 1, board: PUZZLE, note });

function storeIn(folder: string, say: (problem: string) => void) {
  const tell = (cause) => say(textOf(cause));
  return new ProgressStore(folder, { failing: tell, unreadable: tell, damaged: tell, merged() {} });
}

/** Everything that writes a file without Electron. Each puts `text` into `file`, and says what goes wrong. */
export const WRITERS = {
  pack: {
    file: 'pack.sok',
    async write(folder, text, say) {
      const written = await writePack(join(folder, 'pack.sok'), {
        ...HEADER,
        levels: [{ ...LEVEL, notes: text }],
      });
      if (!written.ok) say(textOf(written.error));
    },
  },
  backup: {
    file: 'backup.json',
    async write(folder, text, say) {
      const progress = { folder: join(folder, 'none'), flush() {}, unsaved: [recordWith(text)] };
      const written = await writeBackup({ ...dataFolderAt(folder), progress }, join(folder, 'backup.json'));
      if (!written.ok) say(textOf(written.error));
    },
  },
  record: {
    file: `${identityOf(PUZZLE)}.json`,
    async write(folder, text, say) {
      const store = storeIn(folder, say);
      await store.load(PUZZLE);
      await store.save(recordWith(text));
    },
  },
  draft: {
    file: 'draft.json',
    async write(folder, text, say) {
      const draft = new DraftFile(join(folder, 'draft.json'), say);
      await draft.recover();
      const levels = [{ ...LEVEL, notes: text, ancestor: null }];
      await draft.keep(JSON.stringify({ version: 1, file: null, header: HEADER, levels, index: 0 }));
    },
  },
  queue: {
    file: 'optimizer-queue.json',
    async write(folder, text, say) {
      const file = new QueueFile(folder, say);
      await file.read();
      const order = { source: '/pack.sok', title: text, by: 'moves', seconds: 1 };
      await file.write({ order, startedAt: 1, ending: null, levels: null, gains: [], checkpoint: null });
    },
  },
  library: {
    file: 'library.json',
    async write(folder, text, say) {
      const tell = (cause) => say(textOf(cause));
      const changed = await new ContentsFile(folder, tell).change((old) => withAdded(old, [`/${text}`]));
      if (!changed.ok) tell(changed.error);
    },
  },
  index: {
    file: 'index/packs.bin',
    isDerived: true,
    write: (folder, text) => new IndexFile(folder).write([{ bytes: Buffer.from(text) }]),
  },
  cache: {
    file: 'cache',
    isDerived: true,
    write: (folder, text) => cachePack(join(folder, 'cache'), 'key', { header: HEADER, batches: [text] }),
  },
  marks: {
    file: 'index/marks.cache',
    isDerived: true,
    /** It holds no text, but grows with the records. */
    async write(folder, text) {
      const levels = [];
      mkdirSync(join(folder, 'progress'), { recursive: true });
      for (let gap = 0; gap < Math.min(text.length, 80); gap++) {
        const board = ['#'.repeat(gap + 5), `#@${' '.repeat(gap)}$.#`, '#'.repeat(gap + 5)];
        levels.push({ board });
        writeFileSync(join(folder, 'progress', `${identityOf(storedBoard(board))}.json`), '');
      }
      await marksOfPack(folder, levels);
    },
  },
};
