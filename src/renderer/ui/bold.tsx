import type { ComponentChildren } from 'preact';

/** For the words of a message that has `<b>` and `</b>` in it, and no user's text. */
export function withBold(text: string): ComponentChildren {
  return text.split(/<\/?b>/).map((part, index) => (index % 2 === 1 ? <b key={part}>{part}</b> : part));
}
