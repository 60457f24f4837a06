import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { asSentence } from '../../shared/base/words';
import { ENCODINGS, type EncodingPreview } from '../../shared/formats/encodings';
import { desktop, nextJobId } from '../shell/desktop';
import { Dialog } from '../shell/dialog';
import { closeDialog } from '../state/dialog';
import { Button } from '../ui/button';
import { PickList } from '../ui/pick-list';
import { shownPack } from './open-pack';

const AUTOMATIC = { label: null, name: 'Automatic', languages: 'As the file says, or a guess' };
const CHOICES = [AUTOMATIC, ...ENCODINGS];

const previews = signal<EncodingPreview[]>([]);

export function EncodingDialog(): JSX.Element {
  const { id: packId = 0, chosenEncoding = null } = shownPack.value ?? {};
  const active = useSignal(CHOICES.findIndex(({ label }) => label === chosenEncoding));
  const failure = useSignal('');
  useEffect(() => {
    const job = new AbortController();
    const onUpdate = (preview: EncodingPreview): void => {
      previews.value = [...previews.value, preview];
    };
    void jobs.run('previewEncodings', { packId }, { signal: job.signal, onUpdate }).then((outcome) => {
      if (!outcome.ok) failure.value = `There are no more previews: ${outcome.error}.`;
    });
    return () => {
      previews.value = [];
      job.abort();
    };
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
          {(index) => <Choice {...(CHOICES[index] ?? AUTOMATIC)} />}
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

function Choice({ label, name, languages }: (typeof CHOICES)[number]): JSX.Element {
  const titles = previews.value.find((preview) => preview.label === label)?.titles;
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
