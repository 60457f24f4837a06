import { computed, type Signal, signal } from '@preact/signals';
import { Check, CornerDownRight, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { count, figure } from '../../../shared/base/words';
import type { Run } from '../../../shared/history/move-tree';
import { isPush, type Step, sharedStart, stepsOf, vectorOf } from '../../../shared/sokoban/direction';
import { type Game, startOf } from '../../../shared/sokoban/game';
import { type LineSummary, summarizeLines } from '../../../shared/sokoban/lines/summary';
import { lurdTo } from '../../../shared/sokoban/lines/visits';
import type { PositionView } from '../../../shared/sokoban/position';
import { ask } from '../../analysis/client';
import { Thumbnail } from '../../canvas/thumbnail';
import { preferences } from '../../shell/preferences';
import { askForName } from '../../state/dialog';
import { settledGame } from '../../state/settled';
import { ActionList } from '../action-list';
import { deleteLine, goToLine, nameLine } from './lines';

interface Ending {
  lurd: string;
  position: PositionView;
  isLost: Signal<boolean>;
}

const AUTHORS: Record<string, string> = {
  solver: 'By the solver',
  optimizer: 'By the optimiser',
  file: 'From a file',
};

const lines = computed(() => {
  const game = settledGame();
  return game ? summarizeLines(game) : [];
});
const longestLine = computed(() => lines.value.reduce((most, { moves }) => Math.max(most, moves), 1));
/** A line only ever grows, so its ending holds for as long as its length does. */
const endings = new WeakMap<Run<Step>, Ending>();

function endingOf({ level, isReverse }: Game, { line, moves }: LineSummary): Ending {
  const known = endings.get(line);
  if (known?.lurd.length === moves) return known;
  const lurd = lurdTo({ line, moves });
  const position = startOf(level, isReverse);
  for (const step of stepsOf(lurd)) position.tryMove(...vectorOf(step), isPush(step));
  const isLost = signal(false);
  const { boxes, player } = position;
  if (!isReverse)
    void findDeadlock(level, { boxes, player }).then((found) => (isLost.value = found !== null));
  endings.set(line, { lurd, position, isLost });
  return endings.get(line) as Ending;
}

export function LineList(): JSX.Element {
  const game = settledGame();
  if (!game || lines.value.length === 0) {
    return (
      <p class="empty">
        Every line that you try is kept here, from its first {game?.isReverse ? 'pull' : 'push'} on.
      </p>
    );
  }
  return (
    <ActionList
      label="Lines"
      items={lines.value}
      keyOf={({ line }) => line}
      rowHeight={6}
      use={{ text: 'Go there', icon: CornerDownRight, run: goToLine }}
      onName={(summary) => askForName('Name the line', summary.line.name, (name) => nameLine(summary, name))}
      onDelete={deleteLine}
    >
      {(summary) => <LineCard game={game} summary={summary} />}
    </ActionList>
  );
}

function LineCard({ game, summary }: { game: Game; summary: LineSummary }): JSX.Element {
  const { line, variants, moves, pushes, boxesOnGoals, isSolved } = summary;
  const ending = endingOf(game, summary);
  const [top = summary] = lines.value;
  const shared = top === summary ? 0 : sharedStart(ending.lurd, endingOf(game, top).lurd);
  const longest = longestLine.value;
  const isPlaying = [line, ...variants].some((each) => each === game.history.line);
  const title =
    line.name ??
    AUTHORS[summary.author ?? ''] ??
    (top === summary ? 'Main line' : shared > 0 ? `From move ${figure(shared)}` : 'From the start');
  return (
    <div class="card picture-card">
      <Thumbnail subject={ending} position={() => ending.position} />
      <div>
        <div class="card-heading">
          <b title={title}>{title}</b> {isPlaying && <small>Playing</small>}
        </div>{' '}
        <span>
          {count(moves, 'move')}, {game.isReverse ? count(pushes, 'pull') : count(pushes, 'push', 'pushes')}
        </span>{' '}
        {isSolved ? (
          <small class="success">
            <Check aria-hidden="true" /> Solved
          </small>
        ) : ending.isLost.value && preferences.value.deadlockWarnings ? (
          <small class="danger">
            <TriangleAlert aria-hidden="true" /> Lost
          </small>
        ) : (
          <small>
            {figure(boxesOnGoals)} of {figure(game.level.boxCount)} on goals
          </small>
        )}
        <div class="branch" style={{ '--shared': shared / longest, '--length': moves / longest }} />
      </div>
    </div>
  );
}
