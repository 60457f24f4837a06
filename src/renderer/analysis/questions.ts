import type { Deadlock } from '../../shared/sokoban/deadlocks/deadlock';
import type { Level } from '../../shared/sokoban/level';
import type { SearchOutcome, SearchRequest } from '../../shared/solver/hints/search';

export interface Questions {
  deadlock(position: { boxes: Uint8Array; player: number }): Deadlock | null;
  lastSafeMove(lurd: string): number | null;
  /** Only for searches that are over in a moment: the other questions wait meanwhile. */
  search(request: SearchRequest): Promise<SearchOutcome | null>;
}

export type Topic = keyof Questions;

/** The level goes along only when it differs from the last one. */
export interface Question<Name extends Topic = Topic> {
  level: Level | null;
  topic: Name;
  subject: Parameters<Questions[Name]>[0];
}
