import { effect, signal, untracked } from '@preact/signals';
import { bestsOf, spellScore } from '../../../shared/progress/ranking';
import { stepsOf } from '../../../shared/sokoban/direction';
import { joinLines } from '../../../shared/sokoban/lines/join';
import { scoreOf } from '../../../shared/sokoban/scores';
import { confirm, say } from '../../shell/messages';
import { type OpenLevel, openLevel } from '../../state/level';
import { settledGame } from '../../state/settled';
import { helpIn, keepSolution, unaidedSolutions } from '../solutions/solutions';

/** A solution that joining has just made, for the banner. */
export const joined = signal<string | null>(null);

export function watchForMeetings(): void {
  let last: { open: OpenLevel | null; lurd: string | null } = { open: null, lurd: null };
  effect(() => {
    const open = openLevel.value;
    const isNewLevel = open !== last.open;
    const lurd = settledGame() && open && joinLines(open.forward, open.reverse);
    if (isNewLevel) joined.value = null;
    // What the lines held when the level opened was offered then.
    else if (open && lurd && lurd !== last.lurd) untracked(() => offer(open, lurd));
    last = { open, lurd };
  });
}

function offer({ level, forward }: OpenLevel, lurd: string): void {
  const candidate = { score: scoreOf(level, lurd) };
  const bests = bestsOf([...unaidedSolutions.value, candidate]);
  const meeting = `The lines meet: a solution of ${spellScore(candidate.score)}`;
  if (bests?.byMoves === candidate || bests?.byPushes === candidate) {
    keepSolution(lurd, helpIn(forward.history.originsAlong(stepsOf(lurd))));
    joined.value = lurd;
    confirm(meeting);
  } else say(`${meeting}, no better than yours`);
}
