import { STAY } from '../../board/move-list';

export const MAX_ADVISORS = 7;
/** If an advisor's first choice proves lost, its next takes over. */
export const CHOICES = 3;

/** The moves that the advisors like best in one position. */
export class Advice {
  readonly #moves = new Int32Array(MAX_ADVISORS * CHOICES);
  readonly #merits = new Float64Array(MAX_ADVISORS * CHOICES);

  clear(): void {
    this.#moves.fill(STAY);
    this.#merits.fill(Number.NEGATIVE_INFINITY);
  }

  /** The advisor's choice of that rank, or `STAY` if it has none. */
  choiceOf(advisor: number, rank: number): number {
    return this.#moves[advisor * CHOICES + rank] ?? STAY;
  }

  /** Whether a move of that merit would become the advisor's first choice. */
  wouldLead(advisor: number, merit: number): boolean {
    return merit > (this.#merits[advisor * CHOICES] ?? 0);
  }

  offer(advisor: number, move: number, merit: number): void {
    const moves = this.#moves;
    const merits = this.#merits;
    const first = advisor * CHOICES;
    let slot = first + CHOICES - 1;
    if (merit <= (merits[slot] ?? 0)) return;
    for (; slot > first && merit > (merits[slot - 1] ?? 0); slot--) {
      moves[slot] = moves[slot - 1] ?? STAY;
      merits[slot] = merits[slot - 1] ?? 0;
    }
    moves[slot] = move;
    merits[slot] = merit;
  }
}
