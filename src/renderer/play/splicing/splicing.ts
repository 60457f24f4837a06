import type { PlaySession } from '../session';

/** Where the line in play meets known lines. */
export class Splicing {
  readonly session: PlaySession;

  constructor(session: PlaySession) {
    this.session = session;
  }
}
