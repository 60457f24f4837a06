import { escapeMarkup } from '../../base/words';
import { withPlainLineEnds } from '../fields';
import type { Reading } from '../reading';
import { child, type Element, emptyElement, parseElement, parseStartTag } from './elements';

/** A `Level` element that is not parsed yet. */
export interface LevelSource {
  startTag: string;
  /** What follows the start tag, with the end tag if there is one. */
  rest: string;
  line: number;
  /** Where `rest` starts. */
  restLine: number;
  collection: Element;
}

const COMMENT_OR_CDATA = /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[([\s\S]*?)(?:\]\]>|$)/g;
const STRUCTURE = 'sokobanlevels|levelcollection|level';
const FIELDS = 'title|description|email|url|maxmoves|copyright';
/** `>` may stand in a value, so a tag ends at the first `>` that is outside quotes or before another tag. */
const START_TAG = /<\w+(?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*')){0,20}\s*\/?>|<[^>]*>/y;

/**
 * Finds the elements of a pack, so that each can be parsed by itself: a fault then costs one level, and a large
 * file is never in memory as a tree. Nothing that the DOCTYPE names is loaded.
 */
export function outlineXml(source: string, reading: Reading): { root: Element; levels: LevelSource[] } {
  const text = withoutCommentsAndCdata(withPlainLineEnds(source));
  const tags = new RegExp(`<(/?)(${STRUCTURE}|${FIELDS}|l)(?=[\\s/>])`, 'gi');
  const levelEnds = new RegExp(`</level\\s*>|(?=</?(?:${STRUCTURE})[\\s/>])`, 'gi');
  const fieldEnds = new RegExp(`</(?:${FIELDS})\\s*>|(?=</?(?:${STRUCTURE}|${FIELDS})[\\s/>])`, 'gi');
  const lineAt = lineCounter(text);
  const root = emptyElement();
  const levels: LevelSource[] = [];
  let collection: Element | null = null;
  let isClosed = false;
  let areRowsAstray = false;

  for (let tag = tags.exec(text); tag; tag = tags.exec(text)) {
    const name = tag[2]?.toLowerCase() ?? '';
    const line = lineAt(tag.index);
    if (tag[1]) {
      if (name === 'levelcollection') collection = null;
      isClosed = name === 'sokobanlevels' || (isClosed && name !== 'level');
      continue;
    }
    if (name === 'l') {
      if (!areRowsAstray) reading.warn({ code: 'xmlRowsAstray', line });
      areRowsAstray = true;
      continue;
    }
    const ends = name === 'level' ? levelEnds : fieldEnds;
    ends.lastIndex = tags.lastIndex;
    const end = ends.exec(text);
    if (!end) {
      isClosed = false;
      if (name === 'level') return cutOff(line);
      break;
    }
    tags.lastIndex = end.index + end[0].length;
    const element = text.slice(tag.index, tags.lastIndex);
    START_TAG.lastIndex = 0;
    const startTag = START_TAG.exec(element)?.[0] ?? element;
    const rest = element.slice(startTag.length);
    const restLine = lineAt(tag.index + startTag.length);

    if (name === 'level') {
      reading.countLevel();
      levels.push({ startTag, rest, line, restLine, collection: collection ?? root });
      areRowsAstray = false;
      continue;
    }
    const isContainer = name === 'sokobanlevels' || name === 'levelcollection';
    // A field holds only text, whatever brackets were typed into it.
    const content = rest.slice(0, rest.length - end[0].length).replace(/<(?!!--)/g, '&lt;');
    const isEmpty = isContainer || startTag.endsWith('/>');
    const parsed = isEmpty
      ? parseStartTag(startTag, line)
      : parseElement(`<${name}>${content}${end[0]}`, restLine);
    if (!parsed.ok)
      reading.warn({ code: 'xmlElementBroken', element: tag[2] ?? name, line, cause: parsed.error });
    const value = parsed.ok ? parsed.value : emptyElement();
    if (isContainer) tags.lastIndex = tag.index + startTag.length;
    if (name === 'sokobanlevels') root.attributes = { ...root.attributes, ...value.attributes };
    else if (name === 'levelcollection') collection = value;
    const parent = isContainer || name !== 'maxmoves' ? root : (collection ?? root);
    if (parsed.ok && !child(parent, name)) parent.children.push(value);
  }
  return isClosed || !child(root, 'sokobanlevels') ? { root, levels } : cutOff(lineAt(text.trimEnd().length));

  function cutOff(line: number): { root: Element; levels: LevelSource[] } {
    reading.warn({ code: 'xmlCutOff', line, level: levels.length });
    return { root, levels };
  }
}

/** Afterwards neither can hide a tag. Lines keep their numbers. */
function withoutCommentsAndCdata(text: string): string {
  return text.replace(COMMENT_OR_CDATA, (comment, data?: string) =>
    data === undefined ? `<!--${comment.replace(/[^\n]+/g, '')}-->` : escapeMarkup(data),
  );
}

/** Has to be asked about places in rising order. */
function lineCounter(text: string): (index: number) => number {
  let line = 1;
  let lineEnd = text.indexOf('\n');
  return (index) => {
    for (; lineEnd !== -1 && lineEnd < index; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    return line;
  };
}
