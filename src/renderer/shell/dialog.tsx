import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeDialog } from '../state/dialog';
import { Button } from '../ui/button';

export function Dialog({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    (element?.querySelector<HTMLElement>('input, select, [role=listbox]') ?? element)?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} closedby="any" tabIndex={-1} onCancel={closeDialog}>
      <header>
        <h2>{title}</h2>
        <Button icon={X} name="Close" onClick={closeDialog} />
      </header>
      {children}
    </dialog>
  );
}
