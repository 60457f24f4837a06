import { type MessageFormatElement, parse } from '@formatjs/icu-messageformat-parser';
import { type Formatters, formatToParts } from 'intl-messageformat';
import { capitalized, figure } from '../base/words';
import { en } from './en';
import type { BareCode, Code, Message, Value, ValuesOf } from './message';

// The library's class is passed over for its two functions: it sets up Intl's number formats, which slows
// start-up and which English does not need.

const LOCALE = 'en';
const NO_STYLES = { number: {}, date: {}, time: {} };
const pluralRules: Partial<Record<Intl.PluralRuleType, Intl.PluralRules>> = {};
const FORMATTERS: Formatters = {
  getNumberFormat: () => ({ format: figure }) as Intl.NumberFormat,
  getDateTimeFormat: (locale, options) => new Intl.DateTimeFormat(locale, options),
  getPluralRules(locale, { type = 'cardinal' } = {}) {
    pluralRules[type] ??= new Intl.PluralRules(locale, { type });
    return pluralRules[type];
  },
};
const compiled = new Map<string, MessageFormatElement[]>();

/** The words for a code, where they are shown at once. What is returned or sent on should be a `Message`. */
export function t(code: BareCode): string;
export function t<Each extends Code>(code: Each, values: ValuesOf<Each>): string;
export function t(code: Code, values: object = {}): string {
  return format(code, values);
}

export function textOf(message: Message): string {
  if (!('items' in message)) return format(message.code, message);
  const texts = message.items.map(wordsOf);
  return message.code === 'listAnd' && texts.length > 2
    ? texts.slice(0, -1).join(en.listCommas) + en.listAnd + texts.at(-1)
    : texts.join(en[message.code]);
}

/** A clause such as "it has no player", standing by itself. */
export function asSentence(clause: Message): string {
  return t('clauseAlone', { clause });
}

export function wordsOf(value: Value): string {
  return typeof value === 'object' ? textOf(value) : String(value);
}

/** With `tags`, the pattern's `<b>…</b>` is given to `tags.b`. Without them it is text. */
export function partsOf<Part = never>(
  code: Code,
  values: object,
  tags?: Record<string, (parts: (Value | Part)[]) => Part>,
): (Value | Part)[] {
  const key = `${Boolean(tags)} ${en[code]}`;
  const elements = compiled.get(key) ?? parse(en[code], { ignoreTag: !tags });
  compiled.set(key, elements);
  const parts = formatToParts<Message | Part>(elements, LOCALE, FORMATTERS, NO_STYLES, {
    ...values,
    ...tags,
  });
  return parts.map(({ value }) => value);
}

function format(code: Code, values: object): string {
  const pattern = en[code];
  if (!/[{']/.test(pattern)) return pattern;
  const text = partsOf(code, values).map(wordsOf).join('');
  return code === 'clauseAlone' ? capitalized(text) : text;
}
