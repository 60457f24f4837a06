import { Check, CornerDownRight, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { count, figure } from '../../../shared/base/words';
import { sharedStart } from '../../../shared/sokoban/direction';
import type { LineSummary } from '../../../shared/sokoban/lines/summary';
import { Thumbnail } from '../../canvas/thumbnail';
import { askForName } from '../../shell/dialog';
import { ActionList } from '../action-list';
import type { SessionProps } from '../feature';

const AUTHORS: Record<string, string> = {
  solver: 'By the solver',
  optimizer: 'By the optimiser',
  file: 'From a file',
};

export function LineList({ session }: SessionProps): JSX.Element {
  const { lines, isReverse } = session;
  const summaries = lines.summaries.value;
  const longest = summaries.reduce((most, { moves }) => Math.max(most, moves), 1);
  if (summaries.length === 0) {
    return (
      <p class="empty">
        Every line that you try is kept here, from its first {isReverse ? 'pull' : 'push'} on.
      </p>
    );
  }
  return (
    <ActionList
      label="Lines"
      items={summaries}
      keyOf={({ line }) => line}
      rowHeight={6}
      use={{ text: 'Go there', icon: CornerDownRight, run: (summary) => lines.goToEndOf(summary) }}
      onName={(summary) =>
        askForName('Name the line', summary.line.name, (name) => lines.rename(summary, name))
      }
      onDelete={(summary) => lines.delete(summary)}
    >
      {(summary) => <LineCard session={session} summary={summary} longest={longest} />}
    </ActionList>
  );
}

function LineCard({
  session: { lines, preferences },
  summary,
  longest,
}: SessionProps & { summary: LineSummary; longest: number }): JSX.Element {
  const game = lines.settledGame;
  const { line, variants, moves, pushes, boxesOnGoals, isSolved } = summary;
  const ending = lines.endingOf(summary);
  const [top = summary] = lines.summaries.value;
  const shared = top === summary ? 0 : sharedStart(ending.lurd, lines.endingOf(top).lurd);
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
        ) : ending.isLost.value && preferences.deadlockWarnings ? (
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
