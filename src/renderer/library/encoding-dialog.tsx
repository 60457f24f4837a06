import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { OpenedPack } from '../../shared/app/bridge';
import { asSentence, t, textOf } from '../../shared/messages/text';
import type { EncodingPreview } from '../../shared/packs/encodings';
import { ENCODINGS } from '../../shared/packs/encodings';
import { desktop } from '../shell/desktop';
import { closeDialog, Dialog } from '../shell/dialog';
import { jobs } from '../shell/jobs';
import { Button } from '../ui/button';
import { PickList } from '../ui/pick-list';

const AUTOMATIC = { label: null, name: 'Automatic', languages: 'As the file says, or a guess' };
const CHOICES = [
  AUTOMATIC,
  ...ENCODINGS.map(({ label, name, usedFor }) => ({ label, name, languages: t(usedFor) })),
];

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
      if (!outcome.ok) failure.value = `There are no more previews: ${textOf(outcome.error)}.`;
    });
    return () => job.abort();
  }, [packId]);

  const reopen = (): void => {
    closeDialog();
    void desktop.reopenPack(packId, CHOICES[active.value]?.label ?? null);
  };
  return (
    <Dialog title="Reopen with encoding">
      <div class="encodings">
        <PickList
          label="Encodings"
          count={CHOICES.length}
          rowHeight={3.625}
          active={active.value}
          isCurrent={(index) => index === active.value}
          onActivate={(index) => (active.value = index)}
          onDoubleClick={reopen}
          keys={{ Enter: reopen }}
        >
          {(index) => <Choice {...(CHOICES[index] ?? AUTOMATIC)} previews={previews.value} />}
        </PickList>
        <footer>
          <p class={failure.value ? 'note refused' : 'note'} aria-live="polite">
            {failure.value || 'Choose the one whose titles read well. It is remembered for this file.'}
          </p>
          <Button text="Reopen" look="primary" onClick={reopen} />
        </footer>
      </div>
    </Dialog>
  );
}

function Choice({
  label,
  name,
  languages,
  previews,
}: (typeof CHOICES)[number] & { previews: EncodingPreview[] }): JSX.Element {
  const titles = previews.find((preview) => preview.label === label)?.titles;
  return (
    <div class="card">
      <span>
        <b>{name}</b> <small>{languages}</small>
      </span>
      {titles?.ok ? (
        <samp>{titles.value}</samp>
      ) : (
        <small>{titles ? asSentence(titles.error) : 'Reading…'}</small>
      )}
    </div>
  );
}
