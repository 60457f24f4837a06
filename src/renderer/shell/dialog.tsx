import type { ReadonlySignal } from '@preact/signals';
import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../shared/messages/text';
import { Button } from '../ui/button';

interface Question {
  title: string;
  label: string;
  text: string;
  maxLength?: number;
  /** Null if the field was left empty. */
  onAnswer(text: string | null): void;
}

const FIRST_CONTROL = 'input:not([type=radio]), :checked, select, [role=listbox]';

const shown = signal<JSX.Element | null>(null);

/** There is one at most, and it has the keys. */
export const openDialog: ReadonlySignal<JSX.Element | null> = shown;

export function showDialog(dialog: JSX.Element): void {
  shown.value = dialog;
}

export function closeDialog(): void {
  shown.value = null;
}

export function askForText(question: Question): void {
  showDialog(<QuestionDialog {...question} />);
}

export function askForName(title: string, name: string | null, onAnswer: Question['onAnswer']): void {
  askForText({ title, label: t('dialogName'), text: name ?? '', onAnswer });
}

/** The ref for a dialog that is open for as long as it exists, and gives the keys to its first control. */
export function useModal(): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    (element?.querySelector<HTMLElement>(FIRST_CONTROL) ?? element)?.focus();
    return () => element?.close();
  }, []);
  return dialog;
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const dialog = useModal();
  return (
    <dialog ref={dialog} aria-label={title} closedby="any" tabIndex={-1} onCancel={closeDialog}>
      <header>
        <h2>{title}</h2>
        <Button icon={X} name={t('dialogClose')} onClick={closeDialog} />
      </header>
      {children}
    </dialog>
  );
}

interface FormProps {
  title: string;
  /** What the main button says. */
  action: string;
  refusal?: string;
  /** Called once the dialog has closed. */
  onSubmit(): void;
  children: ComponentChildren;
}

export function DialogForm({ title, action, refusal, onSubmit, children }: FormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    closeDialog();
    onSubmit();
  };
  return (
    <Dialog title={title}>
      <form class="dialog-form" onSubmit={submit}>
        {children}
        <footer>
          <Button text={refusal ?? t('answerCancel')} look="outlined" onClick={closeDialog} />
          <button type="submit" class="button primary">
            {action}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

function QuestionDialog({ title, label, text, maxLength = 80, onAnswer }: Question): JSX.Element {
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
          {t('dialogOk')}
        </button>
      </form>
    </Dialog>
  );
}
