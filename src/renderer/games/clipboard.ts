import { batch } from '@preact/signals';
import { count } from '../../shared/base/words';
import { parseMatch } from '../../shared/games/two-player/match';
import { copyMoveText } from '../play/clipboard/copy';
import { desktop } from '../shell/desktop';
import { confirm, reportProblem, say } from '../shell/messages';
import { startPlayback } from '../shell/playback';
import { preferences } from '../shell/preferences';
import { makeMove, startMatch } from './play';
import type { Session } from './session';

export function copyMoves({ match: { rules, moves } }: Session): Promise<void> {
  return copyMoveText(rules.spell(moves), moves.length);
}

/** The text is a whole game from its start. If any move of it cannot be made, none is. */
export async function pasteMoves(session: Session): Promise<void> {
  const text = await desktop.readClipboard();
  const pasted = parseMatch(session.match.rules, text);
  if (!pasted.ok) return reportProblem(`Could not paste: ${pasted.error}.`);
  const { moves } = pasted.value;
  if (moves.length === 0) return say('The clipboard holds no moves');
  let made = 0;
  // In one batch, so that the computer does not begin on the empty board.
  batch(() => {
    startMatch(session);
    startPlayback({
      delay: () => preferences.value.pasteDelay,
      advance(due) {
        batch(() => {
          for (const move of moves.slice(made, made + due)) made += Number(makeMove(session, move));
        });
        return made < moves.length;
      },
      end: () => confirm(`Pasted ${made < moves.length ? `${made} of ` : ''}${count(moves.length, 'move')}`),
    });
  });
}
