import type { PackLevel } from '../../../shared/packs/pack';
import type { PlaySession } from '../session';

/** The pack of the level that is pasted into. */
export interface PackAround {
  levels: readonly PackLevel[];
  /** Of the level in play, from 1. */
  number: number;
  open(number: number): Promise<PlaySession | null>;
}

/** The last paste, and the ways to take it back. */
export class Pasting {
  readonly session: PlaySession;
  pack: PackAround | null = null;

  constructor(session: PlaySession) {
    this.session = session;
  }
}
