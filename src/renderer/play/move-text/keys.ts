import { isPush } from '../../../shared/sokoban/direction';
import type { MoveText } from './move-text';

/** How the letters lie. */
export interface Page {
  columns: number;
  rows: number;
}

/** The place after the next or the previous row of pushes, which is to moves what a word is to text. */
function wordFrom(text: MoveText, step: 1 | -1): number {
  const isPushAt = (index: number): boolean => isPush(text.moveAt(index) ?? 'l');
  let place = text.caret + step;
  while (place > 0 && place < text.length && !(isPushAt(place - 1) && !isPushAt(place))) place += step;
  return place;
}

function caretAfter(text: MoveText, key: string, { columns, rows }: Page): number | undefined {
  const { caret, length } = text;
  const rowStart = caret - (caret % columns);
  const places: Record<string, () => number> = {
    Left: () => caret - 1,
    Right: () => caret + 1,
    Up: () => caret - columns,
    Down: () => caret + columns,
    PageUp: () => caret - columns * rows,
    PageDown: () => caret + columns * rows,
    Home: () => rowStart,
    End: () => rowStart + columns,
    'Ctrl+Left': () => wordFrom(text, -1),
    'Ctrl+Right': () => wordFrom(text, 1),
    'Ctrl+Home': () => 0,
    'Ctrl+Up': () => 0,
    'Ctrl+End': () => length,
    'Ctrl+Down': () => length,
  };
  return places[key]?.();
}

/** What keys do that any text field has a use for. Letters and the clipboard arrive by other ways. */
export function editFor(text: MoveText, keys: string, page: Page): (() => void) | undefined {
  const plain = keys.replace('Shift+', '');
  const eraseTo = (place: () => number) => (): void => {
    const other = Math.max(0, Math.min(place(), text.length));
    text.replace('', text.range ?? { from: Math.min(other, text.caret), to: Math.max(other, text.caret) });
  };
  const edits: Record<string, () => void> = {
    Backspace: eraseTo(() => text.caret - 1),
    'Shift+Backspace': eraseTo(() => text.caret - 1),
    Delete: eraseTo(() => text.caret + 1),
    'Ctrl+Backspace': eraseTo(() => wordFrom(text, -1)),
    'Ctrl+Delete': eraseTo(() => wordFrom(text, 1)),
    'Ctrl+A': () => text.select(0, text.length),
    'Ctrl+Z': () => text.revisit('undo'),
    'Ctrl+Y': () => text.revisit('redo'),
    'Ctrl+Shift+Z': () => text.revisit('redo'),
  };
  if (caretAfter(text, plain, page) === undefined) return edits[keys];
  return () => {
    const { range, anchor } = text;
    const edge = range && { Left: range.from, Right: range.to }[keys];
    const caret = edge ?? (caretAfter(text, plain, page) as number);
    text.select(caret, plain === keys ? caret : anchor);
  };
}
