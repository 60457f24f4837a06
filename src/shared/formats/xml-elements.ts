import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { fail, ok, type Result } from '../result';
import { figure } from '../words';
import { tidyLine } from './fields';
import { describeFault } from './xml-faults';

/** Attributes and children by lower-case name, since files differ in case and in which of the two they use. */
export type Element = Record<string, unknown>;

const parser = new XMLParser({
  ignoreAttributes: false,
  ignorePiTags: true,
  attributeNamePrefix: '@',
  trimValues: false,
  parseTagValue: false,
  htmlEntities: true,
  alwaysCreateTextNode: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  transformAttributeName: (name) => name.toLowerCase(),
});

/** Parses one whole element, forgiving a bare `&` and tags in any letter case. It starts at `line` of the file. */
export function parseElement(source: string, line: number): Result<Element> {
  const repaired = source
    .replace(/&(?!\w+;|#\d+;|#x[\da-f]+;)/gi, '&amp;')
    .replace(/<\/?[a-z][\w.:-]*/gi, (tag) => tag.toLowerCase());
  const verdict = XMLValidator.validate(repaired);
  if (verdict !== true) return fail(describeFault(verdict, line));
  try {
    const [element] = Object.values<Element[]>(parser.parse(repaired)).filter(Array.isArray).flat();
    return element ? ok(element) : fail('it is not an element');
  } catch {
    return fail(`what starts at line ${figure(line)} cannot be read as XML`);
  }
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

export function children(element: Element, name: string): Element[] {
  const found = element[name];
  return Array.isArray(found) ? found : [];
}

export function childNames(element: Element): string[] {
  return Object.keys(element).filter((name) => Array.isArray(element[name]));
}

export function textOf(element: Element): string {
  return String(element['#text'] ?? '');
}

/** The text of an attribute or else of a child. */
export function rawField(element: Element, name: string): string | undefined {
  const [child] = children(element, name);
  const value = element[`@${name}`] ?? (child && textOf(child));
  return typeof value === 'string' ? value : undefined;
}

export function field(element: Element, name: string): string | undefined {
  const value = rawField(element, name);
  return value === undefined ? value : tidyLine(value);
}
