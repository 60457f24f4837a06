import type { JSX } from 'preact';
import { t } from '../../../shared/messages/text';
import { MOST_STARS, movesForStars, type Par } from '../../../shared/progress/par';
import { Stars } from '../../library/stars';

/** What the par is, where it comes from, and what each star takes. */
export function ParCard({ par }: { par: Par }): JSX.Element {
  return (
    <section class="par-card" aria-label={t('parHeading')}>
      <p>{t('parExplained', par)}</p>{' '}
      {[MOST_STARS, 2].map((stars) => (
        <small key={stars}>
          <Stars stars={stars} /> {t('parStep', { moves: movesForStars(stars, par) })}{' '}
        </small>
      ))}
    </section>
  );
}
