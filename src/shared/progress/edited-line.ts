import { type MarkedMoves, sliceMoves } from '../history/move-tree';
import { isPush, type Step, stepsOf, vectorOf } from '../sokoban/direction';
import { type Rules, startOf } from '../sokoban/game';
import type { Level } from '../sokoban/level';
import { greaterHelp, type Help, helpIn } from './credit';

/** The moves between two places in a line. Place 0 is before its first move. */
export interface MoveRange {
  from: number;
  to: number;
}

type Replacement = MoveRange & { marked: MarkedMoves<Step> };

/**
 * A line that is edited as text. Unlike a history it can hold moves that cannot be made. Each move keeps its origin
 * wherever it ends up, and what takes the place of helped moves is helped too, so that no edit changes whose they are.
 */
export class EditedLine {
  /** After the playable part. */
  readonly #position: Rules;
  readonly #past: Record<'undo' | 'redo', Replacement[]> = { undo: [], redo: [] };
  /** As they were written, so that a passing edit leaves the capitals after a blocked move alone. */
  #marked: MarkedMoves<Step>;
  #moves: Step[] = [];
  #removedHelp: Help | null = null;
  #playable = 0;

  constructor(level: Level, isReverse: boolean, marked: MarkedMoves<Step>) {
    this.#position = startOf(level, isReverse);
    this.#marked = marked;
    this.#replayFrom(0);
  }

  get moves(): readonly Step[] {
    return this.#moves;
  }

  /** How many moves come before the first that is blocked, or that follows the end of the level. */
  get playable(): number {
    return this.#playable;
  }

  get playablePart(): MarkedMoves<Step> {
    return sliceMoves({ ...this.#marked, moves: this.#moves }, 0, this.#playable);
  }

  /** Whether the playable part does. */
  get solves(): boolean {
    return this.#position.isSolved;
  }

  can(way: 'undo' | 'redo'): boolean {
    return this.#past[way].length > 0;
  }

  replace({ from, to }: MoveRange, letters: string, origin: Help | null = null): void {
    this.#removedHelp = greaterHelp(this.#removedHelp, helpIn(new Set(this.#marked.origins.slice(from, to))));
    const moves = stepsOf(letters);
    const help = greaterHelp(origin, this.#removedHelp);
    const marked = {
      moves,
      beginsAction: moves.map((_, index) => index === 0),
      origins: moves.map(() => help),
    };
    this.#past.undo.push(this.#apply({ from, to, marked }));
    this.#past.redo = [];
  }

  /** Takes an edit back or makes it again, and returns the place after what that has put in. */
  revisit(way: 'undo' | 'redo'): number | null {
    const replacement = this.#past[way].pop();
    if (!replacement) return null;
    const opposite = this.#apply(replacement);
    this.#past[way === 'undo' ? 'redo' : 'undo'].push(opposite);
    return opposite.to;
  }

  /** Returns what takes it back. */
  #apply({ from, to, marked }: Replacement): Replacement {
    const old = this.#marked;
    const spliced = <Item>(items: Item[], added: Item[]): Item[] =>
      items.slice(0, from).concat(added, items.slice(to));
    this.#marked = {
      moves: spliced(old.moves, marked.moves),
      beginsAction: spliced(old.beginsAction, marked.beginsAction),
      origins: spliced(old.origins, marked.origins),
    };
    this.#replayFrom(Math.min(from, this.#playable));
    return { from, to: from + marked.moves.length, marked: sliceMoves(old, from, to) };
  }

  /** Gives capitals to the pushes. Backwards, it is the capitals that ask for a pull. */
  #replayFrom(start: number): void {
    const position = this.#position;
    let made = this.#playable;
    while (made > start) position.takeBack(this.#moves[--made] as Step);
    const moves = this.#moves.slice(0, start).concat(this.#marked.moves.slice(start));
    for (; made < moves.length && !position.isSolved; made++) {
      const written = moves[made] as Step;
      const [dx, dy] = vectorOf(written);
      const step = position.tryMove(dx, dy, isPush(written));
      if (!step) break;
      moves[made] = step;
    }
    this.#moves = moves;
    this.#playable = made;
  }
}
