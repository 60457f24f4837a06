import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Dialog } from '../shell/dialog';
import { closeDialog, type Question } from '../state/dialog';

export function QuestionDialog({ title, label, text, maxLength = 80, onAnswer }: Question): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    const answer = field.current?.value.trim() || null;
    closeDialog();
    onAnswer(answer);
  };
  return (
    <Dialog title={title}>
      <form class="inline-form" onSubmit={submit}>
        <input
          ref={field}
          aria-label={label}
          defaultValue={text}
          maxLength={maxLength}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="submit" class="button primary">
          OK
        </button>
      </form>
    </Dialog>
  );
}
