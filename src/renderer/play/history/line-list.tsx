import { Check, CornerDownRight, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import type { BareCode } from '../../../shared/messages/message';
import { t } from '../../../shared/messages/text';
import { sharedStart } from '../../../shared/sokoban/direction';
import { Thumbnail } from '../../canvas/thumbnail';
import { askForName } from '../../shell/dialog';
import { ActionList } from '../action-list';
import type { SessionProps } from '../feature';
import type { TitledLine } from './line-titles';

const AUTHORS: Record<string, BareCode> = {
  solver: 'lineBySolver',
  optimizer: 'lineByOptimizer',
  file: 'lineFromFile',
};

export function LineList({ session }: SessionProps): JSX.Element {
  const { lines, isReverse } = session;
  const summaries = lines.summaries.value;
  const longest = summaries.reduce((most, { moves }) => Math.max(most, moves), 1);
  if (summaries.length === 0) return <p class="empty">{t('linesEmpty', { isReverse })}</p>;
  return (
    <ActionList
      label={t('historyLines')}
      items={summaries}
      keyOf={({ line }) => line}
      rowHeight={summaries.some(({ author }) => author) ? 7 : 6}
      use={{ text: t('historyGoThere'), icon: CornerDownRight, run: (summary) => lines.goToEndOf(summary) }}
      onName={(summary) =>
        askForName(t('lineNaming'), summary.line.name, (name) => lines.rename(summary, name))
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
}: SessionProps & { summary: TitledLine; longest: number }): JSX.Element {
  const game = lines.settledGame;
  const { line, title, variants, moves, pushes, boxesOnGoals, isSolved } = summary;
  const ending = lines.endingOf(summary);
  const [top = summary] = lines.summaries.value;
  const shared = top === summary ? 0 : sharedStart(ending.lurd, lines.endingOf(top).lurd);
  const isPlaying = [line, ...variants].some((each) => each === game.history.line);
  const author = AUTHORS[summary.author ?? ''];
  return (
    <div class="card picture-card">
      <Thumbnail subject={ending} position={() => ending.position} />
      <div>
        <div class="card-heading">
          <b title={title}>{title}</b> {isPlaying && <small>{t('linePlaying')}</small>}
        </div>{' '}
        <span>{t(game.isReverse ? 'movesCommaPulls' : 'movesCommaPushes', { moves, pushes })}</span>{' '}
        {author && <small>{t(author)} </small>}
        {isSolved ? (
          <small class="success">
            <Check aria-hidden="true" /> {t('markSolved')}
          </small>
        ) : ending.isLost.value && preferences.deadlockWarnings ? (
          <small class="danger">
            <TriangleAlert aria-hidden="true" /> {t('lineLost')}
          </small>
        ) : (
          <small>{t('lineOnGoals', { boxesOnGoals, boxes: game.level.boxCount })}</small>
        )}
        <div class="branch" style={{ '--shared': shared / longest, '--length': moves / longest }} />
      </div>
    </div>
  );
}
