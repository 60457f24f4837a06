import { effect } from '@preact/signals';
import { desktop, nextJobId } from '../shell/desktop';
import { reportProblem, say } from '../shell/messages';
import { makeMove } from './play';
import type { Session } from './session';

/** In milliseconds. An answer that came sooner would hide the move that it answers. */
const LEAST_THOUGHT = 450;
const SEEDS = 2 ** 31;

/** Has the computer think whenever it is its turn. Any change meanwhile cancels the thought. Returns what stops it. */
export function letComputerPlay(session: Session): () => void {
  return effect(() => {
    const strength = session.thinker.value;
    const { rules, moves } = session.match;
    if (strength === null) return;
    const thought = new AbortController();
    const turn = {
      game: session.game.name,
      size: rules.width,
      moves,
      strength,
      seed: Math.floor(Math.random() * SEEDS),
    };
    const pause = new Promise((resolve) => setTimeout(resolve, LEAST_THOUGHT));
    void Promise.all([jobs.run('think', turn, { signal: thought.signal }), pause]).then(([move]) => {
      if (thought.signal.aborted) return;
      say('');
      if (move.ok && makeMove(session, move.value)) return;
      session.isPaused.value = true;
      if (!move.ok) reportProblem(`The computer could not move: ${move.error}.`);
    });
    return () => thought.abort();
  });
}
