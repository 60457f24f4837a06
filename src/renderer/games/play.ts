import { batch } from '@preact/signals';
import { REFUSAL } from '../../shared/app/sound';
import { MATCH_SOUNDS } from '../../shared/games/two-player/board-game';
import { Match } from '../../shared/games/two-player/match';
import type { Player, Side } from '../../shared/games/two-player/rules';
import { dismissProblem, say } from '../shell/messages';
import { isPlayingBack, stopPlayback } from '../shell/playback';
import { playSound } from '../shell/sound';
import { celebrate } from '../state/celebration';
import type { Session } from './session';

function refuse(clause: string): void {
  playSound(REFUSAL);
  say(`No move: ${clause}`);
}

/** A person's move, the computer's or a pasted one. Says whether it was made. */
export function makeMove(session: Session, move: number): boolean {
  const { side } = session.match;
  const refusal = session.match.refusalOf(move);
  if (refusal) refuse(refusal);
  else {
    session.change((match) => match.tryMove(move));
    playSound(session.game.moveSounds[side]);
    soundEnding(session);
  }
  return !refusal;
}

function soundEnding({ match, players }: Session): void {
  const { ending } = match.table;
  if (!ending) return;
  if (ending.winner === null) playSound(MATCH_SOUNDS.tie);
  else if (players.value[ending.winner] === 'person') celebrate(MATCH_SOUNDS.win);
  else playSound(players.value.includes('person') ? MATCH_SOUNDS.loss : MATCH_SOUNDS.win);
}

export function playByHand(session: Session, move: number): void {
  if (isPlayingBack.value) refuse('a paste is still running');
  else if (!session.isPersonsTurn && !session.match.table.ending) refuse('it is the computer’s turn');
  // As one change, or the computer would start to think twice.
  else batch(() => makeMove(session, move) && session.show(session.match, null));
}

export function startMatch(session: Session, rules = session.match.rules): void {
  const { match, replaced } = session;
  batch(() => {
    stopPlayback();
    dismissProblem();
    // An opening move that the computer made by itself is not worth going back to.
    const isWorthKeeping = match.line.length > (session.players.value[0] === 'person' ? 0 : 1);
    session.show(new Match(rules), isWorthKeeping ? match : replaced.value);
  });
}

export function newGame(session: Session, size = session.match.rules.width): void {
  startMatch(session, session.game.rulesFor(size));
  playSound(MATCH_SOUNDS.start);
  if (session.replaced.value) say('New game. Undo brings the last one back');
}

export function canTravel({ match, players, replaced }: Session, step: -1 | 1): boolean {
  return match.stopToward(step, players.value) !== null || (step < 0 && replaced.value !== null);
}

/** Undo (-1) or redo (1). */
export function travel(session: Session, step: -1 | 1): void {
  batch(() => {
    stopPlayback();
    const made = session.match.stopToward(step, session.players.value);
    if (made !== null) session.change((match) => match.goTo(made));
    else if (session.replaced.value) {
      session.show(session.replaced.value, null);
      say('The game before is back');
    }
    // Left to itself, the computer would play on at once.
    session.isPaused.value = !session.players.value.includes('person');
  });
}

/** As in Sokoban, the moves stay for Redo. */
export function restart(session: Session): void {
  batch(() => {
    while (session.match.stopToward(-1, session.players.value) !== null) travel(session, -1);
    say('Restarted. Redo replays the moves');
  });
}

export function setPlayer({ players, isPaused }: Session, side: Side, player: Player): void {
  batch(() => {
    players.value = side === 0 ? [player, players.value[1]] : [players.value[0], player];
    isPaused.value = false;
  });
}
