import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { figure } from '../../shared/base/words';
import { closeDialog, Dialog } from '../shell/dialog';
import type { OpenPack } from './open-pack';

export function GoToLevelDialog({
  pack,
  onChoose,
}: {
  pack: OpenPack;
  onChoose(number: number): void;
}): JSX.Element {
  const typed = useSignal('');
  const isRefused = useSignal(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    const number = Number(typed.value.replace(/,/g, ''));
    isRefused.value = !Number.isInteger(number) || number < 1 || number > pack.levels.length;
    if (isRefused.value) return;
    closeDialog();
    onChoose(number);
  };
  return (
    <Dialog title="Go to level">
      <form class="inline-form" onSubmit={submit}>
        <input
          aria-label="Level number"
          aria-describedby="level-range"
          aria-invalid={isRefused.value}
          inputMode="numeric"
          placeholder={String(pack.levelNumber)}
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
        />
        <button type="submit" class="button primary">
          Go
        </button>
      </form>
      <p id="level-range" class={isRefused.value ? 'note refused' : 'note'} aria-live="polite">
        {isRefused.value && 'No such level. '}Type a number from 1 to {figure(pack.levels.length)}.
      </p>
    </Dialog>
  );
}
