import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { spellScore } from '../../../shared/progress/ranking';
import type { Measure } from '../../../shared/sokoban/scores';
import { compareByMoves } from '../../../shared/sokoban/scores';
import { act } from '../../shell/commands';
import { preferences, setPreferences } from '../../shell/preferences';
import { openLevel } from '../../state/level';
import { Button } from '../../ui/button';
import { Select } from '../../ui/controls';
import { currentGame } from '../session';
import { fileSolutions, ownSolutions } from '../solutions/solutions';
import { SolverReport } from './report';
import { solverRun, startSolver } from './solver';

const TIME_LIMITS = [
  [10, '10 seconds'],
  [60, '1 minute'],
  [600, '10 minutes'],
  [3600, '1 hour'],
] as const;

/** The solution to optimise, by its moves. The best one, unless another was chosen. */
const chosen = signal('');

export function SolverTab(): JSX.Element {
  const open = openLevel.value;
  if (!open) return <p class="empty">This level cannot be played.</p>;
  const seconds = preferences.value.solverSeconds;
  const isBusy = solverRun.value?.ending === null;
  const solve = (played: () => string) => () =>
    act(() =>
      startSolver({ task: 'solve', lurd: played(), seconds, goodEnough: open.entry.maxMoves }, 'solver'),
    );
  const canSolveFromHere = currentGame() === open.forward && !open.forward.isCompleted;
  return (
    <div class="solver">
      <h2>Solve</h2>
      <div class="button-pair">
        <Button
          text="From here"
          look="outlined"
          disabled={isBusy || !canSolveFromHere}
          onClick={solve(() => open.forward.lurd())}
        />
        <Button text="From the start" look="outlined" disabled={isBusy} onClick={solve(() => '')} />
      </div>
      <h2>Optimise a solution</h2>
      <Optimizer seconds={seconds} isBusy={isBusy} />
      <div class="setting">
        <span aria-hidden="true">Give up after</span>
        <Select
          label="Give up after"
          value={seconds}
          options={TIME_LIMITS}
          onChoose={(solverSeconds) => setPreferences({ solverSeconds })}
        />
      </div>
      {solverRun.value && <SolverReport run={solverRun.value} />}
    </div>
  );
}

function Optimizer({ seconds, isBusy }: { seconds: number; isBusy: boolean }): JSX.Element {
  const known = [...ownSolutions.value, ...fileSolutions.value].sort((a, b) =>
    compareByMoves(a.score, b.score),
  );
  const solution = known.find(({ lurd }) => lurd === chosen.value) ?? known[0];
  if (!solution) return <small>Once this level has a solution, you can have it shortened here.</small>;
  const help = solution.own?.help === 'solver' ? 'solver' : 'optimizer';
  const optimize = (by: Measure) => () =>
    startSolver({ task: 'optimize', lurd: solution.lurd, by, seconds }, help);
  return (
    <>
      <Select
        label="Solution to optimise"
        value={solution.lurd}
        options={known.map(({ lurd, title, score }) => [lurd, `${spellScore(score)} · ${title}`])}
        disabled={isBusy}
        onChoose={(lurd) => (chosen.value = lurd)}
      />
      <div class="button-pair">
        <Button text="Fewer moves" look="outlined" disabled={isBusy} onClick={optimize('moves')} />
        <Button text="Fewer pushes" look="outlined" disabled={isBusy} onClick={optimize('pushes')} />
      </div>
    </>
  );
}
