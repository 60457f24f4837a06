const USUAL_SPELLING: Record<string, string> = {
  W: '#',
  p: '@',
  m: '@',
  P: '+',
  M: '+',
  b: '$',
  B: '*',
  o: '.',
};

/** Writes every spelling of floor as a space. */
export function withUsualFloor(row: string): string {
  return row.replace(/[-_\t\u00a0]/g, ' ');
}

/** Writes a row in `#@+$*.` and spaces. Anything that is no square stays, to be reported. */
export function withUsualSquares(row: string): string {
  return withUsualFloor(row).replace(/[WpmPMbBo]/g, (letter) => USUAL_SPELLING[letter] ?? letter);
}
