import type { JSX } from 'preact';
import type { Code, Value, ValuesOf } from '../../shared/messages/message';
import { partsOf, wordsOf } from '../../shared/messages/text';

type Part = Value | JSX.Element;

const TAGS = {
  b: (parts: Part[]) => <b>{parts.map(shown)}</b>,
  small: (parts: Part[]) => <small>{parts.map(shown)}</small>,
};

/** Like `t`, for a sentence with markup in its pattern. Markup in a value stays text. */
export function rich<Each extends Code>(code: Each, values: ValuesOf<Each>): (string | JSX.Element)[] {
  return partsOf<JSX.Element>(code, values, TAGS).map(shown);
}

function shown(part: Part): string | JSX.Element {
  return typeof part === 'object' && !('code' in part) ? part : wordsOf(part);
}
