import { copyOfLine } from '../../../shared/history/move-tree';
import { type Credit, creditOfLine, isOwn, lesserOrigin, type Maker } from '../../../shared/progress/credit';
import { EditedLine } from '../../../shared/progress/edited-line';
import { bestsOf } from '../../../shared/progress/ranking';
import { lurdOf } from '../../../shared/sokoban/direction';
import type { Game } from '../../../shared/sokoban/game';
import { scoreOf } from '../../../shared/sokoban/scores';
import type { PlaySession } from '../session';

/** An edited line, and what it has put into its game. Each edit takes the place of the last, so all of them make one line. */
export class Editing {
  readonly game: Game;
  readonly text: EditedLine;
  readonly #session: PlaySession;
  /** Of the line as it was, if that was a solution. */
  readonly #maker: Maker | undefined;
  /** How much of the current line the history had before it was written, and what it was called. */
  #written: { known: number; name: string | null | undefined } | null = null;
  /** The stored solution that a better edit replaces. */
  #provisional: string | null = null;

  constructor(session: PlaySession) {
    const { game, solutions } = session;
    const { line } = game.history;
    this.#session = session;
    this.game = game;
    this.text = new EditedLine(
      game.level,
      game.isReverse,
      line ? copyOfLine(line) : { moves: [], beginsAction: [], origins: [] },
    );
    this.#maker = solutions.find(game.lurd(game.lineLength))?.maker;
  }

  get isBlocked(): boolean {
    return this.text.playable < this.text.moves.length;
  }

  /** Makes the playable part the game's line, and goes to `place` or as near to it as can be. */
  write(place: number): void {
    const { game, text } = this;
    const { playablePart } = text;
    if (this.#written && this.#written.name === game.history.line?.name)
      game.shortenLine(this.#written.known);
    const known = game.history.knownLength(playablePart.moves);
    game.takeLine(playablePart);
    // Running along another's line for a while is no help.
    game.markShared(known, (mark, index) => lesserOrigin(mark, playablePart.origins[index] ?? null));
    this.#written = known < text.playable ? { known, name: game.history.line?.name } : null;
    game.goTo(Math.min(place, text.playable));
    if (text.solves && !this.#session.isSandbox) this.#keepIfBest(lurdOf(playablePart.moves));
  }

  /** What has been written stays, whatever is edited next. */
  settle(): void {
    this.#written = null;
    this.#provisional = null;
  }

  /** Of the playable part, once it is written. */
  #credit(): Credit {
    const { history } = this.game;
    const { playable } = this.text;
    const credit = creditOfLine(history.origins(playable), history.originAt(playable - 1));
    return typeof credit.maker === 'object' && typeof this.#maker === 'object'
      ? { ...credit, maker: this.#maker }
      : credit;
  }

  #keepIfBest(lurd: string): void {
    const { level, solutions } = this.#session;
    if (solutions.find(lurd)) return;
    const credit = this.#credit();
    // Then it is kept as any game is that the player completes.
    if (this.game.isCompleted && isOwn(credit)) return;
    const candidate = { score: scoreOf(level, lurd) };
    const bests = bestsOf([...(isOwn(credit) ? solutions.own : solutions.all), candidate]);
    const best = [bests?.byMoves, bests?.byPushes];
    if (!best.includes(candidate) && !this.game.isCompleted) return;
    const last = this.#provisional && solutions.find(this.#provisional);
    if (last && !best.includes(last)) solutions.discard(last.lurd);
    solutions.keep(lurd, credit);
    this.#provisional = lurd;
  }
}
