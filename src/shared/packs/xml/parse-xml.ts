import { fail, ok, type Result } from '../../base/result';
import type { Message } from '../../messages/message';
import { tidyBoard } from '../../sokoban/board';
import { problemOf } from '../../sokoban/level';
import type { Owner } from '../fields';
import { otherGameIn, readMaxMoves, tidyNotes } from '../fields';
import type { Draft } from '../merge';
import type { PackLevel } from '../pack';
import type { Reading } from '../reading';
import { replaceVoid, withUsualSquares } from '../squares';
import {
  child,
  type Element,
  emptyElement,
  field,
  parseElement,
  parseStartTag,
  parseTogether,
  rawField,
} from './elements';
import { type LevelSource, outlineXml } from './outline';

type Defaults = Pick<PackLevel, 'author' | 'maxMoves' | 'problem'>;

/** How many levels go to the parser in one call. */
const BATCH = 256;
const BETWEEN_ROWS = /<\/l>(?<=<l>[^<]*<\/l>)\s*<l>/gi;
const AFTER_ROWS = /(<\/l>)\s*(<\/level>)$/i;
const SIZES = / (?:Width|Height)="\d+"(?=[\s/>])/g;
/** A character that XML does not allow. */
const ROW_END = '\uffff';

/** Reads the structure that Sokoban Pro's `.xml` files and `.slc` files share. */
export function parseXml(text: string, reading: Reading): Result<Draft> {
  if (/<!ENTITY\s/.test(text)) reading.warn({ code: 'xmlEntities' });
  const { root, levels: sources } = outlineXml(text, reading);
  if (sources.length === 0)
    return fail(
      /<\/sokobanlevels|<sokobanlevels\s*\/>/i.test(text)
        ? { code: 'fileHasNoLevels' }
        : { code: 'fileEndsBeforeLevel' },
    );

  const notes = notesIn(rawField(root, 'description') ?? '');
  const author =
    field(child(root, 'levelcollection') ?? root, 'copyright') || field(root, 'copyright') || null;
  const packDefaults: Defaults = {
    author,
    maxMoves: readMaxMoves(field(root, 'maxmoves'), null, 'pack', reading),
    problem: otherGameIn(notes),
  };
  const defaults = new Map<Element, Defaults>([[root, packDefaults]]);
  let batch: Element[] | null = null;
  const levels = sources.map((source, index) => {
    if (index % BATCH === 0) batch = parseTogether(sources.slice(index, index + BATCH).map(withFewerNodes));
    reading.report(index / sources.length);
    const { collection } = source;
    const inherited = defaults.get(collection) ?? inherit(collection, packDefaults, 'collection', reading);
    defaults.set(collection, inherited);
    const parsed = batch?.[index % BATCH];
    const { element, isBroken } =
      parsed && !faultInRows(parsed)
        ? { element: parsed, isBroken: false }
        : parseAlone(source, index + 1, reading);
    const fault: Message | null = isBroken ? { code: 'xmlBroken', line: source.line } : null;
    return readLevel(element, fault, index + 1, inherited, reading);
  });
  const [title = '', email, url] = ['title', 'email', 'url'].map((name) => field(root, name));
  return ok({ title, author, email: email || null, url: url || null, notes, levels });
}

function inherit(element: Element, defaults: Defaults, owner: Owner, reading: Reading): Defaults {
  return {
    author: field(element, 'copyright') || defaults.author,
    maxMoves: readMaxMoves(field(element, 'maxmoves'), defaults.maxMoves, owner, reading),
    problem: defaults.problem,
  };
}

/**
 * The parser's time goes by the number of nodes. So rows that are plain text reach it as one element, without the
 * padding around them or the sizes, which are measured anyway.
 */
function withFewerNodes({ startTag, rest }: LevelSource): string {
  const tag = startTag.includes("'") ? startTag : startTag.replace(SIZES, '');
  return tag + rest.trimStart().replace(BETWEEN_ROWS, ROW_END).replace(AFTER_ROWS, '$1$2');
}

/** For a level that has a fault, or is in a batch with one: mends what it can, and warns. */
function parseAlone(
  source: LevelSource,
  number: number,
  reading: Reading,
): { element: Element; isBroken: boolean } {
  const place = { level: number, line: source.line };
  const attributes = parseStartTag(source.startTag, source.line);
  // A whole row and then the next level or the end of the collection leave no doubt where this one ends.
  const lacksEndTag = /<\/l\s*>$/i.test(source.rest.trimEnd());
  const rest = lacksEndTag ? `${source.rest}</level>` : source.rest;
  const content = source.startTag.endsWith('/>') ? ok(emptyElement()) : parseContent(rest, source.restLine);
  if (!content.ok) reading.warn({ code: 'xmlLevelBroken', ...place, cause: content.error });
  else if (!attributes.ok) reading.warn({ code: 'xmlAttributesLeftOut', ...place, cause: attributes.error });
  if (content.ok && lacksEndTag) reading.warn({ code: 'xmlLevelNotEnded', ...place });
  const element = content.ok ? content.value : emptyElement();
  if (attributes.ok) element.attributes = attributes.value.attributes;
  return { element, isBroken: !content.ok };
}

function readLevel(
  element: Element,
  fault: Message | null,
  number: number,
  defaults: Defaults,
  reading: Reading,
): PackLevel {
  const texts = element.children.filter(({ name }) => name === 'l').map(({ text }) => text);
  const rows = withUsualSquares(texts.join(ROW_END)).split(ROW_END);
  const board = tidyBoard(replaceVoid(rows));
  const notes =
    tidyNotes(rawField(element, 'notes') ?? '') || notesIn(rawField(element, 'description') ?? '');
  const { author, maxMoves, problem } = inherit(element, defaults, number, reading);
  return {
    title: field(element, 'id') || field(element, 'title') || '',
    author,
    notes,
    board,
    maxMoves,
    solutions: [],
    problem: otherGameIn(notes) ?? problem ?? fault ?? problemOf(board),
  };
}

function parseContent(rest: string, line: number): Result<Element> {
  const content = parseElement(`<level>${rest}`, line);
  const fault = content.ok && faultInRows(content.value);
  return fault ? fail(fault) : content;
}

/** Finds whatever could be a row that would otherwise go missing. */
function faultInRows({ text, children }: Element): Message | null {
  if (/[#@$]/.test(text)) return { code: 'xmlSquaresOutsideRows' };
  if (children.some((row) => row.name === 'l' && row.children.length > 0)) return { code: 'xmlElementInRow' };
  const isStranger = (other: Element): boolean =>
    other.name !== 'l' && (/^\s*#[#@+$*. ]*$/.test(other.text) || child(other, 'l') !== undefined);
  return children.some(isStranger) ? { code: 'xmlRowInOtherElement' } : null;
}

/** Text that starts beside the tag lacks the indentation of the lines under it. */
function notesIn(description: string): string {
  if (description === '') return description;
  const [first = '', ...rest] = description.split('\n');
  if (first.trim() === '') return tidyNotes(description);
  return tidyNotes(`${first.trim()}\n${rest[0]?.trim() ? '' : '\n'}${tidyNotes(rest.join('\n'))}`);
}
