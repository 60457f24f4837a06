import { listOf } from '../../../shared/messages/message';
import { t, textOf } from '../../../shared/messages/text';
import { type Credit, UNKNOWN_MAKER } from '../../../shared/progress/credit';
import { bestOfAll } from '../../../shared/sokoban/lines/splice';
import type { Measure } from '../../../shared/sokoban/scores';
import type { PlaySession } from '../session';
import type { ScoredSolution } from '../solutions/solutions';
import { type Known, knownLines } from './known-lines';

/**
 * Keeps the shortest way through all that the level has. If that takes another's moves, the shortest through the
 * player's own is kept too, since it needs no help. The line in play stays as it is. Returns the news.
 */
export function keepBestOfAll(session: PlaySession, by: Measure): string {
  const { level, entry, forward, solutions } = session;
  const known = knownLines(session, forward.history.lines);
  const inFile = new Set(
    (entry.savedGames ?? []).filter(({ isReverse }) => !isReverse).map(({ lurd, redo = '' }) => lurd + redo),
  );
  for (const { lurd } of known) inFile.delete(lurd);
  const lines = [...known, ...[...inFile].map((lurd): Known => ({ lurd, tag: lurd, isOwn: false }))];
  const creditOf = (lurd: string): Credit =>
    inFile.has(lurd) ? { maker: UNKNOWN_MAKER, help: null } : solutions.creditOf(lurd);

  const best = bestOfAll(level, lines, by);
  if (!best) return t('bestOfAllNone');
  const own = best.isOwn
    ? null
    : bestOfAll(
        level,
        lines.filter(({ isOwn }) => isOwn),
        by,
      );
  const keep = ({ lurd, tags, isOwn }: typeof best) => {
    const before = solutions.find(lurd);
    solutions.keep(lurd, solutions.creditOfSplice(lurd, tags.map(creditOf)));
    const { title, score, maker } = solutions.find(lurd) as ScoredSolution;
    return {
      isNew: (before?.maker === 'player') !== (maker === 'player') || !before,
      title,
      whose: maker !== 'player' ? 'other' : isOwn ? 'own' : 'helped',
      length: t('movesAndPushes', score),
    };
  };
  const [ownKept, kept] = [own && keep(own), keep(best)];
  const news = [
    kept.isNew ? t('bestOfAllKept', kept) : t('bestOfAllKnown', { ...kept, by }),
    ownKept?.isNew === true && t('bestOfOwnKept', ownKept),
  ];
  return textOf(listOf('listSentences', news));
}
