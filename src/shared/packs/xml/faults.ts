import type { ValidationError } from 'fast-xml-parser';
import { figure, shorten } from '../../base/words';
import { tidyLine } from '../fields';

const TAG = /<(\/?)([^\s<>/!?]+)(?:\s[^<>]*)?>/g;

/**
 * The validator's verdict on an element that starts at `firstLine` of the file, as a clause for a player. Its
 * code gives the kind of fault, and the source at its place gives the rest.
 */
export function describeFault({ err }: ValidationError, source: string, firstLine: number): string {
  const at = (offset: number): string =>
    `at line ${figure(firstLine + source.slice(0, offset).split('\n').length - 1)}`;
  const linesAbove = source.split('\n', err.line - 1);
  const place = linesAbove.reduce((sum, line) => sum + line.length + 1, 0) + (err.col ?? 1) - 1;
  const [before, after] = [source.slice(0, place), source.slice(place)];

  if (err.code === 'InvalidChar') return `a character ${at(place)} is out of place`;
  if (err.code === 'InvalidAttr')
    return isRepeatedAttribute(before, after)
      ? `an attribute ${at(place)} is given twice`
      : `a tag ${at(place)} has a quotation mark, = or > missing or out of place`;
  const closing = /^<\/([^\s<>]+)\s*>/.exec(after)?.[1];
  if (closing) {
    const open = openTagsIn(before).slice(1).at(-1);
    return open
      ? `<${tagName(open.name)}> ${at(open.offset)} has no end tag`
      : `</${tagName(closing)}> ${at(place)} has no start tag`;
  }
  // A fault of the whole element is reported at its start.
  return place === 0 ? `an end tag is missing from what starts ${at(0)}` : `a tag ${at(place)} is mistyped`;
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
