import { signal } from '@preact/signals';

export const isTyping = signal(false);

function isTextField(element: EventTarget | null): boolean {
  return (
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && element.selectionStart !== null)
  );
}

/** Read afresh, because a field that is removed while it has the focus sends no event. */
export function checkTyping(): boolean {
  isTyping.value = isTextField(document.activeElement);
  return isTyping.value;
}

document.addEventListener('focusin', checkTyping);
document.addEventListener('focusout', () => queueMicrotask(checkTyping));
