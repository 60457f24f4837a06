import type { ValidationError } from 'fast-xml-parser';
import { figure, shorten } from '../words';
import { tidyLine } from './fields';

const MISMATCH = /^Expected closing tag '(.+?)' \(opened in line (\d+), col (\d+)\).* tag '(.+?)'/;

/** The validator's verdict on an element that starts at `firstLine` of the file, as a clause for a player. */
export function describeFault({ err: { code, msg, line } }: ValidationError, firstLine: number): string {
  const at = (ownLine: number): string => `at line ${figure(firstLine + ownLine - 1)}`;
  const [, open, openLine, openColumn, closing] = MISMATCH.exec(msg) ?? [];
  if (open && closing) {
    const isOutermost = openLine === '1' && openColumn === '1';
    return isOutermost
      ? `</${tagName(closing)}> ${at(line)} has no start tag`
      : `<${tagName(open)}> ${at(Number(openLine))} has no end tag`;
  }
  if (/^(?:Unclosed tag|Invalid '\[)/.test(msg)) return `an end tag is missing from what starts ${at(line)}`;
  if (code === 'InvalidChar') return `a character ${at(line)} is out of place`;
  if (code !== 'InvalidAttr') return `a tag ${at(line)} is mistyped`;
  return msg.endsWith('is repeated.')
    ? `an attribute ${at(line)} is given twice`
    : `a tag ${at(line)} has a quotation mark, = or > missing or out of place`;
}

/** Tags are parsed in lower case, and files have them with a capital. */
function tagName(name: string): string {
  return shorten(tidyLine(name), 30).replace(/^./, (first) => first.toUpperCase());
}
