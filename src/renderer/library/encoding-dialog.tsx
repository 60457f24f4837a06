import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { OpenedPack } from '../../shared/app/bridge';
import type { BareCode } from '../../shared/messages/message';
import { asSentence, t } from '../../shared/messages/text';
import type { EncodingPreview } from '../../shared/packs/encodings';
import { ENCODINGS } from '../../shared/packs/encodings';
import { desktop } from '../shell/desktop';
import { closeDialog, Dialog } from '../shell/dialog';
import { jobs } from '../shell/jobs';
import { Button } from '../ui/button';
import { PickList } from '../ui/pick-list';

interface Choice {
  label: string | null;
  /** Null for the choice that leaves it to the file. */
  name: string | null;
  usedFor: BareCode;
}

const AUTOMATIC: Choice = { label: null, name: null, usedFor: 'reopenAutomaticUse' };
const CHOICES: Choice[] = [AUTOMATIC, ...ENCODINGS];

export function EncodingDialog({
  pack: { id: packId, chosenEncoding = null },
}: {
  pack: OpenedPack;
}): JSX.Element {
  const active = useSignal(CHOICES.findIndex(({ label }) => label === chosenEncoding));
  const previews = useSignal<EncodingPreview[]>([]);
  const failure = useSignal('');
  useEffect(() => {
    const job = new AbortController();
    const onUpdate = (preview: EncodingPreview): void => {
      previews.value = [...previews.value, preview];
    };
    void jobs.run('previewEncodings', { packId }, { signal: job.signal, onUpdate }).then((outcome) => {
      if (!outcome.ok) failure.value = t('reopenPreviewsFailed', { cause: outcome.error });
    });
    return () => job.abort();
  }, [packId]);

  const reopen = (): void => {
    closeDialog();
    void desktop.reopenPack(packId, CHOICES[active.value]?.label ?? null);
  };
  return (
    <Dialog title={t('reopenTitle')}>
      <div class="encodings">
        <PickList
          label={t('reopenChoices')}
          count={CHOICES.length}
          rowHeight={3.625}
          active={active.value}
          isCurrent={(index) => index === active.value}
          onActivate={(index) => (active.value = index)}
          onDoubleClick={reopen}
          keys={{ Enter: reopen }}
        >
          {(index) => <ChoiceCard {...(CHOICES[index] ?? AUTOMATIC)} previews={previews.value} />}
        </PickList>
        <footer>
          <p class={failure.value ? 'note refused' : 'note'} aria-live="polite">
            {failure.value || t('reopenAdvice')}
          </p>
          <Button text={t('reopenSubmit')} look="primary" onClick={reopen} />
        </footer>
      </div>
    </Dialog>
  );
}

function ChoiceCard({
  label,
  name,
  usedFor,
  previews,
}: Choice & { previews: EncodingPreview[] }): JSX.Element {
  const titles = previews.find((preview) => preview.label === label)?.titles;
  return (
    <div class="card">
      <span>
        <b>{name ?? t('reopenAutomatic')}</b> <small>{t(usedFor)}</small>
      </span>
      {titles?.ok ? (
        <samp>{titles.value}</samp>
      ) : (
        <small>{titles ? asSentence(titles.error) : t('reopenReading')}</small>
      )}
    </div>
  );
}
