import type { PlaySession } from '../session';

/** Two solutions, side by side. */
export class Comparing {
  readonly session: PlaySession;

  constructor(session: PlaySession) {
    this.session = session;
  }

  open(_a: { title: string; lurd: string }, _b: { title: string; lurd: string }): void {}
}
