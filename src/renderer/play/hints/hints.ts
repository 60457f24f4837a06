import { sharedStart } from '../../../shared/sokoban/direction';
import { solutionOf } from '../../../shared/sokoban/replay';
import { bestNudge, lastOnRoute, Route } from '../../../shared/solver/hints/route';
import type { SearchOutcome } from '../../../shared/solver/hints/search';
import { ask } from '../../analysis/client';
import { startSearch } from '../../analysis/long-search';
import { stopPlayback } from '../../shell/playback';
import { dropHint, foundRoutes, hint, routes } from '../../state/hint';
import { type OpenLevel, openLevel } from '../../state/level';
import { travel } from '../board/moves';
import { bringIntoView } from '../board/view';
import { changeGame } from '../session';

/** Small levels are answered by the window's own worker, sooner than a process could start. */
const QUICK_SECONDS = 0.06;
const FIRST_SECONDS = 20;
const LONGER = 4;

/** Each press reveals one degree more. */
export async function nextHint(): Promise<void> {
  stopPlayback();
  const open = openLevel.value;
  if (!open) return;
  const shown = hint.value;
  const nudge = bestNudge(routes.value, open.forward.position);
  if (shown?.stage === 'lost') goBack(shown.safeMoves);
  else if (!nudge) {
    if (!shown || shown.stage === 'unknown')
      await investigate(open, 'check', shown ? shown.seconds * LONGER : FIRST_SECONDS);
  } else if (shown?.stage === 'target') {
    dropHint();
    travel(nudge.steps, 'hint');
  } else if (shown?.stage === 'solvable' || shown?.stage === 'box') {
    changeGame((game) => {
      game.isHinted = true;
    });
    hint.value = { stage: shown.stage === 'box' ? 'target' : 'box', nudge };
    bringIntoView(shown.stage === 'box' ? [nudge.box, nudge.target] : [nudge.box]);
  } else {
    dropHint();
    hint.value = { stage: 'solvable' };
  }
}

function goBack(safeMoves: number | null): void {
  dropHint();
  if (safeMoves !== null) changeGame((game) => game.goTo(safeMoves));
}

/** Resolves when there is something to show, which may be that a longer search has begun. */
async function investigate(open: OpenLevel, task: 'check' | 'rewind', seconds: number): Promise<void> {
  const lurd = open.forward.lurd();
  const safeMoves = task === 'rewind' ? lastOnRoute(routes.value, open.forward) : null;
  const conclude = (outcome: SearchOutcome | null, cause: string): Promise<void> | undefined => {
    const solution = outcome?.solution && solutionOf(open.level, outcome.solution);
    if (solution) foundRoutes.value = [...foundRoutes.value, new Route(open.level, solution)];
    const isCertain = outcome !== null && outcome.status !== 'unknown';
    if (task === 'rewind')
      hint.value = {
        stage: 'lost',
        safeMoves: solution ? sharedStart(lurd, solution) : safeMoves,
        isCertain,
      };
    else if (outcome?.status === 'unsolvable') return investigate(open, 'rewind', seconds);
    else hint.value = solution ? { stage: 'solvable' } : { stage: 'unknown', seconds, cause };
  };

  // Shown meanwhile, so that a change of position is noticed and ends this.
  const waiting = { stage: task === 'check' ? 'searching' : 'rewinding', cancel: () => {} } as const;
  hint.value = waiting;
  const { boxes, player } = open.forward.position;
  const isDeadlock = task === 'check' && (await findDeadlock(open.level, { boxes, player }));
  if (isDeadlock && hint.value === waiting) return investigate(open, 'rewind', seconds);
  const quick = await searchQuickly(open.level, { task, lurd, safeMoves, seconds: QUICK_SECONDS });
  if (hint.value !== waiting) return;
  if (quick && quick.status !== 'unknown') return conclude(quick, '');
  const cancel = startSearch(
    { board: open.entry.board, level: open.level },
    { task, lurd, safeMoves, seconds },
    {
      onEnd(outcome) {
        if (!outcome.ok) void conclude(null, outcome.error);
        else void conclude(outcome.value, `it ran out of ${outcome.value.isOutOfMemory ? 'memory' : 'time'}`);
      },
    },
  );
  hint.value = { ...waiting, cancel };
}
