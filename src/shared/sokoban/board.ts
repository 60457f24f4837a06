/** An unchecked board: ragged rows of text, meant to be in `#@+$*.` and spaces. */
export type Board = readonly string[];

export function widthOf(board: Board): number {
  return board.reduce((widest, row) => Math.max(widest, row.length), 0);
}

/** Without trailing spaces, shared indentation, or empty rows above and below. */
export function tidyBoard(board: Board): string[] {
  const trimmed = board.map((row) => row.trimEnd());
  const rows = trimmed.slice(trimmed.findIndex(Boolean), trimmed.findLastIndex(Boolean) + 1);
  const indent = rows.reduce(
    (least, row) => (row ? Math.min(least, row.length - row.trimStart().length) : least),
    Number.POSITIVE_INFINITY,
  );
  return indent === 0 ? rows : rows.map((row) => row.slice(indent));
}
