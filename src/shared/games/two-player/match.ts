import { fail, ok, type Result } from '../../base/result';
import { History } from '../../history/history';
import type { Message } from '../../messages/message';
import { type Players, type Rules, type Side, sideToMove, type Table } from './rules';

/** One game being played: its moves, with undo and redo, and the table that they lead to. */
export class Match {
  readonly rules: Rules;
  /** A line that is left is forgotten: there is nowhere to choose one. */
  readonly #history = new History<number>(() => false);
  #table: Table;

  constructor(rules: Rules) {
    this.rules = rules;
    this.#table = rules.tableAfter([]);
  }

  get table(): Table {
    return this.#table;
  }

  get moves(): number[] {
    return this.#history.moves();
  }

  /** The moves made and those waiting for redo. */
  get line(): number[] {
    return this.#history.moves(this.#history.length);
  }

  get side(): Side {
    return sideToMove(this.moves);
  }

  refusalOf(move: number): Message | null {
    return this.#table.ending ? { code: 'matchOver' } : this.rules.refusal(this.#table, move);
  }

  /** Every source of moves ends here. A refused move changes nothing. */
  tryMove(move: number): Result<null> {
    const refusal = this.refusalOf(move);
    if (refusal) return fail(refusal);
    this.#history.play(move);
    this.#table = this.rules.tableAfter(this.moves);
    return ok(null);
  }

  goTo(made: number): void {
    while (this.#history.depth > made && this.#history.undo() !== undefined);
    while (this.#history.depth < made && this.#history.redo() !== undefined);
    this.#table = this.rules.tableAfter(this.moves);
  }

  /** Where undo (-1) or redo (1) leads: past the computer's turns, unless it plays both sides. Null if nowhere. */
  stopToward(step: -1 | 1, players: Players): number | null {
    const { depth, length } = this.#history;
    const hasPerson = players.includes('person');
    for (let made = depth + step; made >= 0 && made <= length; made += step)
      if (!hasPerson || players[made % 2] === 'person' || made === length) return made;
    return null;
  }
}

/** The match that a text of moves leads to, or which move of it cannot be made. */
export function parseMatch(rules: Rules, text: string): Result<Match> {
  const moves = rules.parse(text);
  if (!moves.ok) return moves;
  const match = new Match(rules);
  for (const [index, move] of moves.value.entries()) {
    const made = match.tryMove(move);
    if (!made.ok) return fail({ code: 'matchMoveRefused', move: index + 1, cause: made.error });
  }
  return ok(match);
}
