import type { Message } from '../messages/message';
import { compareCredits, isOwn, type Maker, withCredit } from './credit';
import { applyChanges, mergeRecords } from './merge';
import { emptyRecord, type ProgressRecord } from './progress';
import type { Claim } from './sok/read';

/** Work on many records at once. Each `id` is a time, by which the work can be undone. */
export type ProgressTask =
  | { task: 'survey'; paths: string[] }
  | { task: 'import'; id: number; paths: string[]; claim: Claim }
  | { task: 'reset'; id: number; source: string; number?: number }
  /** Of the latest, unless it says which. */
  | { task: 'undo'; id: number; of?: number };

/** Something that was left out, and a sentence that says why. */
export interface Omission {
  path: string;
  reason: Message;
}

/** What a task did, or for a survey what importing as the player's own would do. */
export interface Tally {
  /** Those whose records changed. */
  levels: number;
  /** These two count solutions. */
  added: number;
  known: number;
  rejected: Omission[];
  savedGames: number;
  unreadable: Omission[];
  /** Whom the files name, with how many solutions, the most first. */
  makers: [Maker, number][];
}

export function emptyTally(): Tally {
  return { levels: 0, added: 0, known: 0, rejected: [], savedGames: 0, unreadable: [], makers: [] };
}

/**
 * Unlike a merge, an import brings back what was deleted, and tells nothing new of a solution that is the player's
 * already: a file that does not mention hints does not show that there were none.
 */
export function withImported(record: ProgressRecord, imported: ProgressRecord): ProgressRecord {
  const known = new Map(record.solutions.map((solution) => [solution.lurd, solution]));
  const solutions = imported.solutions.flatMap((solution) => {
    const same = known.get(solution.lurd);
    if (same) return !isOwn(same) && compareCredits(solution, same) < 0 ? withCredit(same, solution) : [];
    known.set(solution.lurd, solution);
    return solution;
  });
  const isHinted = record.history.runs.length > 0 ? record.isHinted : imported.isHinted;
  return mergeRecords({ ...record, isHinted }, { ...imported, solutions, deletions: record.deletions });
}

/** Without the player's work. What others made stays, and so does a favourite. */
export function withoutOwnWork(record: ProgressRecord): ProgressRecord {
  const solutions = record.solutions.filter((solution) => !isOwn(solution));
  return applyChanges(record, record, { ...emptyRecord(record.board), solutions });
}

/** Takes back the change from `before` to `after`, and keeps what has been done since. */
export function withoutChange(
  record: ProgressRecord,
  { before, after }: { before: ProgressRecord; after: ProgressRecord },
): ProgressRecord {
  const undone = applyChanges(record, after, before);
  const wasFavourite = before.favourite?.isSet ?? false;
  const isByChange = after.favourite && after.favourite.at === record.favourite?.at;
  return isByChange && after.favourite?.isSet !== wasFavourite ? withFavourite(undone, wasFavourite) : undone;
}

export function withFavourite(record: ProgressRecord, isSet: boolean): ProgressRecord {
  return { ...record, favourite: { isSet, at: Math.max(Date.now(), (record.favourite?.at ?? 0) + 1) } };
}
