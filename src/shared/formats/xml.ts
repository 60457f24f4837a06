import { fail, ok, type Result } from '../result';
import { tidyBoard } from '../sokoban/board';
import type { PackLevel } from '../sokoban/pack';
import { problemOf } from '../sokoban/survey';
import { figure } from '../words';
import type { Draft } from './draft';
import { otherGameIn, readMaxMoves, tidyNotes } from './fields';
import type { Reading } from './reading';
import { withUsualSquares } from './squares';
import { replaceVoid } from './void-squares';
import {
  childNames,
  children,
  type Element,
  field,
  parseElement,
  parseStartTag,
  rawField,
  textOf,
} from './xml-elements';
import { type LevelSource, outlineXml } from './xml-outline';

type Defaults = Pick<PackLevel, 'author' | 'maxMoves' | 'problem'>;

/** Reads the structure that Sokoban Pro's `.xml` files and `.slc` files share. */
export function parseXml(text: string, reading: Reading): Result<Draft> {
  if (/<!ENTITY\s/.test(text)) reading.warn('The entities that its DOCTYPE defines are not expanded.');
  const { root, levels: sources } = outlineXml(text, reading);
  if (sources.length === 0)
    return fail(
      /<\/sokobanlevels|<sokobanlevels\s*\/>/i.test(text)
        ? 'it has no levels'
        : 'it is cut off before its first level ends',
    );

  const notes = notesIn(rawField(root, 'description') ?? '');
  const author =
    field(children(root, 'levelcollection')[0] ?? {}, 'copyright') || field(root, 'copyright') || null;
  const packDefaults: Defaults = {
    author,
    maxMoves: readMaxMoves(field(root, 'maxmoves'), null, 'the pack', reading),
    problem: otherGameIn(notes),
  };
  const defaults = new Map<Element, Defaults>([[root, packDefaults]]);
  const levels = sources.map((source, index) => {
    reading.report(index / sources.length);
    const { collection } = source;
    const inherited =
      defaults.get(collection) ?? inherit(collection, packDefaults, 'the collection', reading);
    defaults.set(collection, inherited);
    return readLevel(source, index + 1, inherited, reading);
  });
  const [title = '', email, url] = ['title', 'email', 'url'].map((name) => field(root, name));
  return ok({ title, author, email: email || null, url: url || null, notes, levels });
}

function inherit(element: Element, defaults: Defaults, owner: string, reading: Reading): Defaults {
  return {
    author: field(element, 'copyright') || defaults.author,
    maxMoves: readMaxMoves(field(element, 'maxmoves'), defaults.maxMoves, owner, reading),
    problem: defaults.problem,
  };
}

function readLevel(source: LevelSource, number: number, defaults: Defaults, reading: Reading): PackLevel {
  const place = `level ${figure(number)}, at line ${figure(source.line)}`;
  const attributes = parseStartTag(source.startTag, source.line);
  // A whole row and then the next level or the end of the collection leave no doubt where this one ends.
  const lacksEndTag = /<\/l\s*>$/i.test(source.rest.trimEnd());
  const rest = lacksEndTag ? `${source.rest}</level>` : source.rest;
  const content = source.startTag.endsWith('/>') ? ok({}) : parseContent(rest, source.restLine);
  if (!content.ok) reading.warn(`The XML of ${place}, is broken: ${content.error}.`);
  else if (!attributes.ok) reading.warn(`The attributes of ${place}, are left out: ${attributes.error}.`);
  if (content.ok && lacksEndTag)
    reading.warn(`The XML of ${place}, has no </Level>: check that all its rows are there.`);
  const element = { ...(attributes.ok ? attributes.value : {}), ...(content.ok ? content.value : {}) };

  const board = tidyBoard(replaceVoid(children(element, 'l').map((row) => withUsualSquares(textOf(row)))));
  const ownProblem = content.ok ? problemOf(board) : `its XML, at line ${figure(source.line)}, is broken`;
  const notes =
    tidyNotes(rawField(element, 'notes') ?? '') || notesIn(rawField(element, 'description') ?? '');
  const { author, maxMoves, problem } = inherit(element, defaults, `level ${number}`, reading);
  return {
    title: field(element, 'id') || field(element, 'title') || '',
    author,
    notes,
    board,
    maxMoves,
    solutions: [],
    problem: otherGameIn(notes) ?? problem ?? ownProblem,
  };
}

/** Refuses whatever could be a row that would otherwise go missing. */
function parseContent(rest: string, line: number): Result<Element> {
  const content = parseElement(`<level>${rest}`, line);
  if (!content.ok) return content;
  const element = content.value;
  if (/[#@$]/.test(textOf(element))) return fail('there are squares outside its L elements');
  if (children(element, 'l').some((row) => childNames(row).length > 0))
    return fail('a row has an element in it');
  const holdsRows = (other: Element): boolean => /^\s*#[#@+$*. ]*$/.test(textOf(other)) || 'l' in other;
  const stranger = childNames(element).find(
    (name) => name !== 'l' && children(element, name).some(holdsRows),
  );
  return stranger ? fail('a row is in another element than L') : content;
}

/** Text that starts beside the tag lacks the indentation of the lines under it. */
function notesIn(description: string): string {
  const [first = '', ...rest] = description.split('\n');
  if (first.trim() === '') return tidyNotes(description);
  return tidyNotes(`${first.trim()}\n${rest[0]?.trim() ? '' : '\n'}${tidyNotes(rest.join('\n'))}`);
}
