import { computed, signal } from '@preact/signals';
import type { LucideIcon } from 'lucide-preact';
import { CircleAlert, Info, TriangleAlert, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Loading } from '../../shared/app/bridge';
import { t } from '../../shared/messages/text';
import { Button } from '../ui/button';
import { runCommand } from './commands';
import { desktop } from './desktop';
import type { Problem } from './messages';
import { dismissProblem, problems, showProblem } from './messages';
import { type Offer, offer, showOffer } from './offer';
import { nameOf } from './shortcuts';

/** At once. The others follow as these are dismissed. */
const MOST_PROBLEMS = 5;
const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

/** A pack that is slow to open, and a file that is slow to write. */
const loading = signal<Loading | null>(null);
const saving = signal<Loading | null>(null);
/** Why progress cannot be saved, until it can again or the player has seen enough. */
const savingProblem = signal<string | null>(null);

export const hasNotices = computed(
  () =>
    Boolean(loading.value || saving.value || offer.value || savingProblem.value) || problems.value.length > 0,
);

export function followNotices(): void {
  desktop.on('problem', showProblem);
  desktop.on('loading', (latest) => (loading.value = latest));
  desktop.on('saving', (latest) => (saving.value = latest));
  desktop.on('savingProblem', (text) => (savingProblem.value = text));
}

export function endLoading(): void {
  loading.value = null;
}

/** What Esc does in any mode that has nothing of its own to stop. False if there is nothing here either. */
export function stopNotices(): boolean {
  if (loading.value) void desktop.cancelOpening();
  else if (offer.value?.work) offer.value.work.stop();
  else if (problems.value.length > 0) dismissProblem();
  else if (offer.value) showOffer(null);
  else return false;
  return true;
}

/** The strip above any board: slow work, then the mode's own banner, then problems. */
export function Notices({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="banners" aria-live="polite">
      {loading.value && (
        <Banner name={t('noticeOpening')}>
          <p>{t('noticeOpeningFile', { name: loading.value.name })}</p>
          <progress value={loading.value.share} aria-label={t('noticeReadSoFar')} />
          <Button text={t('noticeCancel')} look="outlined" onClick={() => desktop.cancelOpening()} />
        </Banner>
      )}
      {saving.value && (
        <Banner name={t('noticeSaving')}>
          <p>{t('noticeSavingFile', { name: saving.value.name })}</p>
          <progress value={saving.value.share} aria-label={t('noticeWrittenSoFar')} />
        </Banner>
      )}
      {offer.value && <OfferBanner {...offer.value} />}
      {children}
      {problems.value.slice(0, MOST_PROBLEMS).map((problem) => (
        <ProblemBanner key={problem.text} {...problem} onDismiss={() => dismissProblem(problem)} />
      ))}
      {savingProblem.value && (
        <ProblemBanner
          text={savingProblem.value}
          remedy="backUpProgress"
          onDismiss={() => (savingProblem.value = null)}
        />
      )}
    </div>
  );
}

interface BannerProps {
  name: string;
  icon?: LucideIcon;
  tone?: 'completed' | 'problem';
  onDismiss?(): void;
  children: ComponentChildren;
}

export function Banner({ name, icon: Icon, tone, onDismiss, children }: BannerProps): JSX.Element {
  return (
    <section class={tone ? `banner ${tone}` : 'banner'} aria-label={name}>
      {Icon && <Icon aria-hidden="true" />}
      {children}
      {onDismiss && <Button icon={X} name={t('noticeDismiss')} onClick={onDismiss} />}
    </section>
  );
}

function OfferBanner({ text, work, buttons = [] }: Offer): JSX.Element {
  return (
    <Banner name={t('noticeOffer')} onDismiss={work ? undefined : () => showOffer(null)}>
      <p>{text}</p>
      {work && <progress value={work.share} aria-label={t('noticeDoneSoFar')} />}
      {work && <Button text={t('noticeCancel')} look="outlined" onClick={work.stop} />}
      {buttons.map((button) => (
        <Button key={button.text} text={button.text} look="outlined" onClick={button.run} />
      ))}
    </Banner>
  );
}

function ProblemBanner({
  text,
  remedy,
  severity = 'error',
  onDismiss,
}: Problem & { onDismiss(): void }): JSX.Element {
  const Icon = ICONS[severity];
  return (
    <div class="banner problem" role="alert" data-severity={severity}>
      <Icon aria-hidden="true" />
      <p>{text}</p>
      {remedy && (
        <Button
          text={nameOf(remedy)}
          look="outlined"
          onClick={() => {
            onDismiss();
            runCommand(remedy);
          }}
        />
      )}
      <Button icon={X} name={t('noticeDismiss')} onClick={onDismiss} />
    </div>
  );
}
