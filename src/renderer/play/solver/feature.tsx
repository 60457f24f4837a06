import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { spellScore } from '../../../shared/progress/ranking';
import type { Measure } from '../../../shared/sokoban/scores';
import { compareByMoves } from '../../../shared/sokoban/scores';
import { act } from '../../shell/commands';
import { setPreferences } from '../../shell/preferences';
import { showTab } from '../../shell/side-panel';
import { Button } from '../../ui/button';
import { Select } from '../../ui/controls';
import type { PlayFeature, SessionProps } from '../feature';
import { SolverReport } from './report';

import './solver.css';

const TIME_LIMITS = [
  [10, '10 seconds'],
  [60, '1 minute'],
  [600, '10 minutes'],
  [3600, '1 hour'],
] as const;

/** The solution to optimise, by its moves. The best one, unless another was chosen. */
const chosen = signal('');

export const SOLVER: PlayFeature = {
  stop({ solver }) {
    const { isBusy } = solver;
    solver.stop();
    return isBusy;
  },
  tab: {
    id: 'solver',
    label: 'Solver',
    command: 'showSolver',
    show: () => showTab('solver', '.solver button:enabled'),
    Content: SolverTab,
  },
};

function SolverTab({ session }: SessionProps): JSX.Element {
  const {
    solver,
    forward,
    game,
    entry,
    preferences: { solverSeconds: seconds },
  } = session;
  const { isBusy } = solver;
  const solve = (played: () => string) => () =>
    act(
      () =>
        void solver.start({ task: 'solve', lurd: played(), seconds, goodEnough: entry.maxMoves }, 'solver'),
    );
  const canSolveFromHere = game === forward && !forward.isCompleted;
  return (
    <div class="solver">
      <h2>Solve</h2>
      <div class="button-pair">
        <Button
          text="From here"
          look="outlined"
          disabled={isBusy || !canSolveFromHere}
          onClick={solve(() => forward.lurd())}
        />
        <Button text="From the start" look="outlined" disabled={isBusy} onClick={solve(() => '')} />
      </div>
      <h2>Optimise a solution</h2>
      <Optimizer session={session} />
      <div class="setting">
        <span aria-hidden="true">Give up after</span>
        <Select
          label="Give up after"
          value={seconds}
          options={TIME_LIMITS}
          onChoose={(solverSeconds) => setPreferences({ solverSeconds })}
        />
      </div>
      {solver.run && <SolverReport session={session} run={solver.run} />}
    </div>
  );
}

function Optimizer({ session: { solver, solutions, preferences } }: SessionProps): JSX.Element {
  const [{ isBusy }, seconds] = [solver, preferences.solverSeconds];
  const known = solutions.all.sort((a, b) => compareByMoves(a.score, b.score));
  const solution = known.find(({ lurd }) => lurd === chosen.value) ?? known[0];
  if (!solution) return <small>Once this level has a solution, you can have it shortened here.</small>;
  const help = solution.own?.help === 'solver' ? 'solver' : 'optimizer';
  const optimize = (by: Measure) => () =>
    solver.start({ task: 'optimize', lurd: solution.lurd, by, seconds }, help);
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
