import { fail, ok, type Result } from '../../shared/base/result';
import { LONG_JOBS } from '../../shared/jobs/table';
import type { EncodingChoice } from '../../shared/packs/encodings';
import type { Credited } from '../../shared/progress/optimized';
import { makerInFile, signatureOf } from '../../shared/progress/signature';
import { puzzleOf } from '../../shared/sokoban/identity';
import { parseLevel } from '../../shared/sokoban/level';
import { orientMoves } from '../../shared/sokoban/orientation';
import { readPack } from '../files/pack-files';
import { giveWayToPlay } from '../jobs/priority';
import { readMarks } from '../progress/marks';
import { identityOfEntry } from '../progress/pack-progress';
import { identityOf } from '../progress/record-files';

export interface PackFile {
  path: string;
  encoding?: EncodingChoice;
}

/** A level that has a solution. Its board and moves are turned as its record's are. */
export interface QueuedLevel {
  identity: string;
  number: number;
  title: string;
  board: string[];
  /** The solutions in the pack's file. */
  offered: Credited[];
}

export const QUEUE_JOBS = {
  /** Each puzzle once, in the pack's order. They are JSON, which the main process need only parse as it gets to them. */
  async planQueue(input: PackFile & { dataFolder: string; done: string[] }): Promise<Result<string[]>> {
    giveWayToPlay();
    const pack = await readPack(input.path, { encoding: input.encoding });
    if (!pack.ok) return pack;
    const levels = new Map<string, QueuedLevel>();
    for (const [index, { title, board: rows, solutions }] of pack.value.levels.entries()) {
      const level = parseLevel(rows);
      if (!level.ok) continue;
      const { board, orientation } = puzzleOf(level.value);
      const identity = identityOf(board);
      const queued = levels.get(identity) ?? { identity, number: index + 1, title, board, offered: [] };
      levels.set(identity, queued);
      for (const solution of solutions) {
        const signature = signatureOf(solution);
        const lurd = orientMoves(orientation, solution.lurd);
        queued.offered.push({ lurd, maker: makerInFile(signature), help: signature.help });
      }
    }
    for (const identity of input.done) levels.delete(identity);
    const marks = await readMarks(input.dataFolder, (identity) => levels.has(identity));
    const hasSolution = ({ identity, offered }: QueuedLevel): boolean =>
      offered.length > 0 || Boolean(marks.get(identity)?.best ?? marks.get(identity)?.others);
    return ok([...levels.values()].filter(hasSolution).map((level) => JSON.stringify(level)));
  },

  searchInBackground(...order: Parameters<typeof LONG_JOBS.search>): ReturnType<typeof LONG_JOBS.search> {
    giveWayToPlay();
    return LONG_JOBS.search(...order);
  },

  /** The number that a puzzle has now. `number` is tried first. */
  async findPuzzle(input: PackFile & { identity: string; number: number }): Promise<Result<number>> {
    const pack = await readPack(input.path, { encoding: input.encoding });
    if (!pack.ok) return pack;
    const { levels } = pack.value;
    const expected = levels[input.number - 1];
    if (expected && identityOfEntry(expected) === input.identity) return ok(input.number);
    const index = levels.findIndex((entry) => identityOfEntry(entry) === input.identity);
    return index >= 0 ? ok(index + 1) : fail({ code: 'queueLevelGone' });
  },
};
