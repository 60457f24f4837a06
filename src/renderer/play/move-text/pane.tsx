import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../shared/messages/text';
import type { SessionProps } from '../feature';

const loaded = signal<typeof import('./editor') | null>(null);

/** Loads the editor when it is first shown. Until then a field stands in for it, so that no key moves the player. */
export function MovePane({ session }: SessionProps): JSX.Element {
  const standIn = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => void import('./editor').then((editor) => (loaded.value = editor)), []);
  if (!loaded.value)
    return (
      <textarea
        ref={standIn}
        style={{ opacity: 0 }}
        aria-label={t('historyMoves')}
        data-takes-keys
        readOnly
      />
    );
  return <loaded.value.MoveEditor session={session} takesKeys={document.activeElement === standIn.current} />;
}
