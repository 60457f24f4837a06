import { Check, Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { listOf } from '../../shared/messages/message';
import { t, textOf } from '../../shared/messages/text';
import { MOST_STARS, movesForStars, movesOverLimit, type Par, starsFor } from '../../shared/progress/par';
import type { Mark } from '../../shared/progress/ranking';
import './stars.css';

type Best = NonNullable<Mark['best']>;

export function Stars({ stars, tip }: { stars: number; tip?: string }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t('starsEarned', { stars, most: MOST_STARS })} title={tip}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <Star key={index} class={index < stars ? 'earned' : undefined} aria-hidden="true" />
      ))}
    </span>
  );
}

/** Null once a solution has every star. */
export function describeNextStar(moves: number, par: Par): string | null {
  const stars = starsFor(moves, par) + 1;
  return stars > MOST_STARS ? null : t('starsNeed', { stars, moves: movesForStars(stars, par) });
}

/** The lines of a card's tooltip that tell of the score and the par. */
export function scoreTips(best: Best | null | undefined, par: Par | null): (string | null | undefined)[] {
  return [
    best && t('markBest', best),
    par && t('parExplained', par),
    best && par && describeNextStar(best.moves, par),
  ];
}

/** Stars or, without a par, a tick. */
export function Reward({ moves, par }: { moves: number; par: Par | null }): JSX.Element {
  if (par) return <Stars stars={starsFor(moves, par)} />;
  return <Check class="success" aria-label={t('markSolved')} role="img" />;
}

/** The player's best, on a level's card. What qualifies it is a tag on the card's picture. */
export function BestScore({ best, par }: { best: Best; par: Par | null }): JSX.Element {
  const { moves, help } = best;
  const over = movesOverLimit(moves, par);
  const remarks = [over > 0 && t('markOverLimit', { over }), help && t('markHelped', { help })];
  return (
    <span class={over > 0 ? 'best-score over' : 'best-score'}>
      <Reward moves={moves} par={par} /> {t('moveCount', { moves })}{' '}
      {remarks.some(Boolean) && <span class="tag">{textOf(listOf('listCommas', remarks))}</span>}
    </span>
  );
}
