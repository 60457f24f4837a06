import { Check, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { asSentence } from '../../../shared/base/words';
import type { PackLevel } from '../../../shared/packs/pack';
import { spellScore } from '../../../shared/progress/ranking';
import { parseLevel } from '../../../shared/sokoban/level';
import { Position } from '../../../shared/sokoban/position';
import { Thumbnail } from '../../canvas/thumbnail';
import { markOfLevel } from '../../library/marks';

function startOf({ board }: PackLevel): Position | null {
  const level = parseLevel(board);
  return level.ok ? new Position(level.value) : null;
}

export function LevelCard({ number, entry }: { number: number; entry: PackLevel }): JSX.Element {
  const { title, author, problem } = entry;
  const isOnlyNumbered = title === String(number) || title === `Level ${number}`;
  return (
    <div
      class="card level-card"
      title={[title, author && `by ${author}`, problem && asSentence(problem)].filter(Boolean).join('\n')}
    >
      {problem ? (
        <p class="reason">{asSentence(problem)}</p>
      ) : (
        <Thumbnail subject={entry} position={() => startOf(entry)} />
      )}
      <b>{isOnlyNumbered ? `Level ${number}` : `${number} ${title}`}</b>
      {problem ? (
        <small class="warning">
          <TriangleAlert aria-hidden="true" /> Cannot be played
        </small>
      ) : (
        <LevelMark number={number} />
      )}
    </div>
  );
}

function LevelMark({ number }: { number: number }): JSX.Element {
  const mark = markOfLevel(number);
  if (!mark?.best) return <small>{mark && 'In progress'}</small>;
  return (
    <small class="success">
      <Check aria-label="Solved" role="img" /> {spellScore(mark.best)}
      {mark.best.isHelped && ' with help'}
    </small>
  );
}
