import type { PlaySession } from '../session';

/** The line in play as text, and the range of it that is selected. */
export class MoveText {
  readonly session: PlaySession;

  constructor(session: PlaySession) {
    this.session = session;
  }
}
