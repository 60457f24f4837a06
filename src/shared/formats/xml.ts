import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { MAX_LEVELS } from '../limits';
import { fail, messageOf, ok, type Result } from '../result';
import { tidyBoard } from '../sokoban/board';
import { parseLevel } from '../sokoban/level';
import type { Pack, PackLevel } from '../sokoban/pack';
import { figure, quote } from '../words';
import { replaceVoid } from './void-squares';

/** Attributes and children by lower-case name, since files differ in case and in which of the two they use. */
type Element = Record<string, unknown>;

const parser = new XMLParser({
  ignoreAttributes: false,
  ignoreDeclaration: true,
  ignorePiTags: true,
  attributeNamePrefix: '@',
  trimValues: false,
  parseTagValue: false,
  htmlEntities: true,
  alwaysCreateTextNode: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  transformTagName: (name) => name.toLowerCase(),
  transformAttributeName: (name) => name.toLowerCase(),
});

/** Reads the structure that Sokoban Pro's `.xml` files and `.slc` files share. */
export function parseXmlPack(text: string, fallbackTitle: string): Result<Pack> {
  const document = parseDocument(text.trimStart());
  if (!document.ok) return document;
  const roots = children(document.value, 'sokobanlevels');
  const [root] = roots;
  if (!root) {
    const isSaveGame = children(document.value, 'savegame').length > 0;
    return fail(
      isSaveGame
        ? 'it is a Sokoban Pro save game, which holds scores but no levels'
        : 'it is XML, but not a pack of levels',
    );
  }
  if (roots.length > 1) return fail('it holds more than one SokobanLevels element');

  const warnings: string[] = [];
  const levels: PackLevel[] = [];
  const packLimit = readMaxMoves(root, null, 'the pack', warnings);
  for (const collection of children(root, 'levelcollection')) {
    const collectionLimit = readMaxMoves(collection, packLimit, 'the collection', warnings);
    for (const level of children(collection, 'level')) {
      const number = levels.length + 1;
      const board = tidyBoard(replaceVoid(children(level, 'l').map(textOf)));
      const parsed = parseLevel(board);
      levels.push({
        author: field(level, 'copyright') || field(collection, 'copyright') || null,
        notes: field(level, 'notes') ?? '',
        solutions: [],
        problem: parsed.ok ? null : parsed.error,
        title: field(level, 'id') || `Level ${number}`,
        board,
        maxMoves: readMaxMoves(level, collectionLimit, `level ${number}`, warnings),
      });
    }
  }
  if (levels.length === 0) return fail('it has no levels');
  if (levels.length > MAX_LEVELS)
    return fail(`it has more than ${figure(MAX_LEVELS)} levels, which is the limit`);
  return ok({
    title: field(root, 'title') || fallbackTitle,
    author: field(children(root, 'levelcollection')[0] ?? {}, 'copyright') || null,
    email: field(root, 'email') || null,
    url: field(root, 'url') || null,
    notes: field(root, 'description') ?? '',
    levels,
    warnings,
  });
}

function parseDocument(text: string): Result<Element> {
  if (text === '') return fail('it is empty');
  if (!text.startsWith('<')) return fail('it is not an XML pack');
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const isCutOff = /<SokobanLevels/i.test(text) && !/<\/SokobanLevels\s*>/i.test(text);
    return fail(
      isCutOff
        ? 'it is cut off before its end'
        : `its XML is broken at line ${verdict.err.line}: ${verdict.err.msg}`,
    );
  }
  try {
    return ok(parser.parse(text));
  } catch (error) {
    return fail(`its XML cannot be read: ${messageOf(error)}`);
  }
}

function readMaxMoves(
  element: Element,
  inherited: number | null,
  owner: string,
  warnings: string[],
): number | null {
  const value = field(element, 'maxmoves');
  if (value === undefined) return inherited;
  if (/^\d{1,15}$/.test(value) && Number(value) > 0) return Number(value);
  warnings.push(
    `MaxMoves ${quote(value)} of ${owner} is not a whole number above zero, so it sets no limit.`,
  );
  return null;
}

function children(element: Element, name: string): Element[] {
  const found = element[name];
  return Array.isArray(found) ? found : [];
}

function textOf(element: Element): string {
  return String(element['#text'] ?? '');
}

function field(element: Element, name: string): string | undefined {
  const [child] = children(element, name);
  const value = element[`@${name}`] ?? (child && textOf(child));
  return typeof value === 'string' ? value.replace(/\s+/g, ' ').trim() : undefined;
}
