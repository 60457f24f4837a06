import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { spellScore } from '../../../shared/progress/ranking';
import type { Measure } from '../../../shared/sokoban/paths/box-route';
import { compareByMoves } from '../../../shared/sokoban/scores';
import { act } from '../../commands/run';
import { giveKeysToBoard } from '../../focus';
import { currentGame } from '../../state/game';
import { openLevel } from '../../state/level';
import { preferences, setPreferences } from '../../state/preferences';
import { fileSolutions, ownSolutions } from '../../state/solutions';
import { solverRun, startSolver } from '../../state/solver';
import { Button } from '../buttons';
import { SolverReport } from './solver-report';

const TIME_LIMITS = { '10 seconds': 10, '1 minute': 60, '10 minutes': 600, '1 hour': 3600 };

/** The solution to optimise, by its moves. The best one, unless another was chosen. */
const chosen = signal('');

export function SolverTab(): JSX.Element {
  const open = openLevel.value;
  if (!open) return <p class="empty">This level cannot be played.</p>;
  const seconds = preferences.value.solverSeconds;
  const isBusy = solverRun.value?.ending === null;
  const solve = (played: () => string) => () =>
    act(() =>
      startSolver({ task: 'solve', lurd: played(), seconds, maxMoves: open.entry.maxMoves }, 'solver'),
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
      <label>
        Give up after
        <select
          value={seconds}
          onChange={({ currentTarget }) => {
            setPreferences({ solverSeconds: Number(currentTarget.value) });
            giveKeysToBoard();
          }}
        >
          {Object.entries(TIME_LIMITS).map(([text, value]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      </label>
      {solverRun.value && <SolverReport run={solverRun.value} />}
    </div>
  );
}

function Optimizer({ seconds, isBusy }: { seconds: number; isBusy: boolean }): JSX.Element {
  const known = [...ownSolutions.value, ...fileSolutions.value].sort((a, b) =>
    compareByMoves(a.score, b.score),
  );
  const index = Math.max(
    0,
    known.findIndex(({ lurd }) => lurd === chosen.value),
  );
  const solution = known[index];
  if (!solution) return <small>Once this level has a solution, you can have it shortened here.</small>;
  const help = solution.own?.help === 'solver' ? 'solver' : 'optimizer';
  const optimize = (by: Measure) => () =>
    startSolver({ task: 'optimize', lurd: solution.lurd, by, seconds }, help);
  return (
    <>
      <select
        aria-label="Solution to optimise"
        value={index}
        disabled={isBusy}
        onChange={({ currentTarget }) => {
          chosen.value = known[currentTarget.selectedIndex]?.lurd ?? '';
        }}
      >
        {known.map(({ title, score }, place) => (
          <option key={place} value={place}>
            {spellScore(score)} · {title}
          </option>
        ))}
      </select>
      <div class="button-pair">
        <Button text="Fewer moves" look="outlined" disabled={isBusy} onClick={optimize('moves')} />
        <Button text="Fewer pushes" look="outlined" disabled={isBusy} onClick={optimize('pushes')} />
      </div>
    </>
  );
}
