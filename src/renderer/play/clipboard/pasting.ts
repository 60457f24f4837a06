import type { PlaySession } from '../session';

/** The last paste, and the ways to take it back. */
export class Pasting {
  readonly session: PlaySession;

  constructor(session: PlaySession) {
    this.session = session;
  }
}
