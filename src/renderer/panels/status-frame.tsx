import type { ComponentChildren, JSX } from 'preact';
import { statusMessage } from '../shell/messages';
import { announcement } from '../state/announcement';

/** The status line: `children` on the left, and on the right the latest message or, without one, `hint`. */
export function StatusFrame({ hint, children }: { hint: string; children: ComponentChildren }): JSX.Element {
  const message = statusMessage.value;
  // Not live: a screen reader would repeat all of it after every move.
  return (
    <div class="status-line" role="status" aria-live="off">
      <div class="counts">{children}</div>{' '}
      <div class={message ? 'message' : 'message idle'} title={message}>
        {message || hint}
      </div>
    </div>
  );
}

export function Announcer(): JSX.Element {
  const { text, number } = announcement.value;
  return (
    <div class="announcer" aria-live="polite">
      <span key={number}>{text}</span>
    </div>
  );
}
