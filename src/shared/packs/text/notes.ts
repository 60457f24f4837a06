import { tidyLine, tidyNotes } from '../fields';
import { parseKeyLine, withoutSemicolon } from './lines';

/** Takes the first line with each field's key out of `lines`. The rest are the notes. */
export function readNotes<Field extends string>(
  lines: readonly string[],
  keys: Record<Field, string[]>,
): Partial<Record<Field, string>> & { notes: string } {
  const fields: Partial<Record<Field, string>> = {};
  if (lines.length === 0) return { ...fields, notes: '' };
  const keyLines = lines.map(parseKeyLine);
  const taken = new Set<number>();
  for (const field in keys) {
    const index = keys[field]
      .map((key) => keyLines.findIndex((line) => line?.key === key))
      .find((found) => found !== -1);
    if (index === undefined) continue;
    fields[field] = tidyLine(keyLines[index]?.value ?? '');
    taken.add(index);
  }
  const notes = lines
    .map((line, index) =>
      keyLines[index]?.key === 'comment' ? keyLines[index].value : withoutSemicolon(line),
    )
    .filter((_, index) => !taken.has(index));
  return { ...fields, notes: tidyNotes(notes.join('\n')) };
}

/** Many files name their author only as `Copyright:`, which is also what XML calls the author. */
export function copyrightIn(lines: readonly string[]): string | undefined {
  const line = lines.map(parseKeyLine).find((keyLine) => keyLine?.key === 'copyright');
  return line ? tidyLine(line.value) : undefined;
}
