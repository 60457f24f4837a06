import { effect, signal } from '@preact/signals';
import { statusMessage } from '../shell/messages';
import { isUnfolding } from '../shell/playback';

/** What happens within this many milliseconds is said together. */
const GATHERING = 50;

/** What a screen reader is told. The number makes it say the same text again. */
export const announcement = signal({ text: '', number: 0 });

/** Of each topic, only the latest is said. */
const waiting = new Map<string, string>();

export function announce(topic: 'board' | 'turn' | 'cursor' | 'message', text: string): void {
  if (waiting.size === 0) setTimeout(flush, GATHERING);
  waiting.delete(topic);
  waiting.set(topic, text);
}

function flush(): void {
  announcement.value = { text: [...waiting.values()].join(' '), number: announcement.value.number + 1 };
  waiting.clear();
}

export function announceMessages(): void {
  effect(() => {
    if (statusMessage.value && !isUnfolding.value) announce('message', statusMessage.value);
  });
}
