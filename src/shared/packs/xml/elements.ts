import type { ValidationError } from 'fast-xml-parser';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { fail, ok, type Result } from '../../base/result';
import { shorten } from '../../base/words';
import type { Message } from '../../messages/message';
import { tidyLine } from '../fields';

/** Names are in lower case, since files differ in that. */
export interface Element {
  name: string;
  /** By name, behind `@`. */
  attributes: Record<string, string>;
  children: Element[];
  text: string;
}

/** The parser's form of a text, or of an element, whose content is under its name. */
type Node = { '#text'?: string; ':@'?: Record<string, string> } & Record<string, Node[]>;

// Keeping the order saves the parser a second pass, and `jPath` would spell out the path of every node.
const parser = new XMLParser({
  preserveOrder: true,
  jPath: false,
  ignoreAttributes: false,
  ignorePiTags: true,
  attributeNamePrefix: '@',
  trimValues: false,
  parseTagValue: false,
  htmlEntities: true,
  transformAttributeName: (name) => name.toLowerCase(),
});
const NO_ATTRIBUTES = Object.freeze({});

export function emptyElement(name = ''): Element {
  return { name, attributes: NO_ATTRIBUTES, children: [], text: '' };
}

/** Parses one whole element, forgiving a bare `&` and tags in any letter case. It starts at `line` of the file. */
export function parseElement(source: string, line: number): Result<Element> {
  const repaired = withAmpersandsEscaped(source).replace(/<\/?[a-z][\w.:-]*/gi, (tag) => tag.toLowerCase());
  const verdict = XMLValidator.validate(repaired);
  if (verdict !== true) return fail(describeFault(verdict, repaired, line));
  const element = parseValid(repaired);
  return element ? ok(element) : fail({ code: 'xmlUnreadable', line });
}

/** Parses many elements in one call, as the parser is slow to start. Null if any of them has a fault. */
export function parseTogether(sources: string[]): Element[] | null {
  const source = withAmpersandsEscaped(`<all>${sources.join('')}</all>`);
  const all = XMLValidator.validate(source) === true ? parseValid(source) : undefined;
  return all?.children.length === sources.length ? all.children : null;
}

/** Parses the attributes of a start tag, forgiving values without quotes. */
export function parseStartTag(tag: string, line: number): Result<Element> {
  const quoted = tag
    .replace(/\/?>$/, '')
    .replace(/"[^"]*"|'[^']*'|=([^\s"']+)/g, (text, bare?: string) =>
      bare ? `="${bare}"` : text.replaceAll('<', '&lt;'),
    );
  return parseElement(`${quoted}/>`, line);
}

function withAmpersandsEscaped(source: string): string {
  return source.replace(/&(?!\w+;|#\d+;|#x[\da-f]+;)/gi, '&amp;');
}

function parseValid(source: string): Element | undefined {
  try {
    return elementOf('', parser.parse(source)).children[0];
  } catch {
    return undefined;
  }
}

function elementOf(
  name: string,
  content: Node[],
  attributes: Element['attributes'] = NO_ATTRIBUTES,
): Element {
  const element: Element = { name: name.toLowerCase(), attributes, children: [], text: '' };
  for (const node of content) {
    for (const key in node) {
      if (key === '#text') element.text += node[key];
      else if (key !== ':@') element.children.push(elementOf(key, node[key] ?? [], node[':@']));
    }
  }
  return element;
}

export function child(element: Element, name: string): Element | undefined {
  return element.children.find((other) => other.name === name);
}

/** The text of an attribute or else of a child, since files differ in which of the two they use. */
export function rawField(element: Element, name: string): string | undefined {
  return element.attributes[`@${name}`] ?? child(element, name)?.text;
}

export function field(element: Element, name: string): string | undefined {
  const value = rawField(element, name);
  return value === undefined ? value : tidyLine(value);
}

const TAG = /<(\/?)([^\s<>/!?]+)(?:\s[^<>]*)?>/g;

/**
 * The validator's verdict on an element that starts at `firstLine` of the file, as a clause for a player. Its
 * code gives the kind of fault, and the source at its place gives the rest.
 */
function describeFault({ err }: ValidationError, source: string, firstLine: number): Message {
  const lineAt = (offset: number): number => firstLine + source.slice(0, offset).split('\n').length - 1;
  const linesAbove = source.split('\n', err.line - 1);
  const place = linesAbove.reduce((sum, line) => sum + line.length + 1, 0) + (err.col ?? 1) - 1;
  const [before, after] = [source.slice(0, place), source.slice(place)];
  const line = lineAt(place);

  if (err.code === 'InvalidChar') return { code: 'xmlStrayCharacter', line };
  if (err.code === 'InvalidAttr')
    return isRepeatedAttribute(before, after)
      ? { code: 'xmlAttributeTwice', line }
      : { code: 'xmlBadAttribute', line };
  const closing = /^<\/([^\s<>]+)\s*>/.exec(after)?.[1];
  if (closing) {
    const open = openTagsIn(before).slice(1).at(-1);
    return open
      ? { code: 'xmlNoEndTag', tag: tagName(open.name), line: lineAt(open.offset) }
      : { code: 'xmlNoStartTag', tag: tagName(closing), line };
  }
  // A fault of the whole element is reported at its start.
  return place === 0 ? { code: 'xmlEndTagMissing', line } : { code: 'xmlTagMistyped', line };
}

function isRepeatedAttribute(before: string, after: string): boolean {
  const name = /^([^\s=]+)\s*=/.exec(after)?.[1];
  const tag = before.slice(before.lastIndexOf('<')).replace(/"[^"]*"|'[^']*'/g, ' ');
  return name !== undefined && tag.split(/[\s=]+/).includes(name);
}

/** Outermost first. The source is valid as far as it goes. */
function openTagsIn(source: string): { name: string; offset: number }[] {
  const open: { name: string; offset: number }[] = [];
  for (const { 0: tag, 1: slash, 2: name = '', index } of source.matchAll(TAG)) {
    if (slash) open.pop();
    else if (!tag.endsWith('/>')) open.push({ name, offset: index });
  }
  return open;
}

/** Tags are parsed in lower case, and files have them with a capital. */
function tagName(name: string): string {
  return shorten(tidyLine(name), 30).replace(/^./, (first) => first.toUpperCase());
}
