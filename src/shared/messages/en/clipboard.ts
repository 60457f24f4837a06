export const clipboard = {
  // Strings of moves, and pasting them.
  tooManyMoves: 'it has more than {limit, number} moves, which is the limit',
  pasteProgress:
    'Pasting move {move, number} of {moves, number}{isFromStart, select, true { from the start} other {}}',
  skippedBlocked: '{moves, plural, one {# blocked move} other {# blocked moves}}',
  skippedCharacters: '{characters, plural, one {# bad character} other {# bad characters}}',
  skippedAfterEnd: '{moves, plural, one {# move} other {# moves}} after the end',
  skippedPastLimit: '{moves, plural, one {# move} other {# moves}} past the limit of {limit, number}',
  skippedNone: 'none',
  pasteDone:
    'Pasted {moves, plural, one {# move} other {# moves}}{isFromStart, select, true { from the start} other {}}; skipped {skipped}',
  pasteStopped:
    'Paste stopped after {moves, plural, one {# move} other {# moves}}{isFromStart, select, true { from the start} other {}}; skipped {skipped}',

  // Copying and pasting in Sokoban. The first two are remarks for `copyDone`.
  copiedInCapitals: '. Other programs expect Copy as LURD ({key})',
  copiedAsLurd: ' as LURD',
  positionCopied: 'Copied the current position',
  copiedAsShown: 'Copied the level and your moves, as shown',
  pastedBackwards: 'Pasted {moves, plural, one {# move} other {# moves}} of reverse play',
  pasteNoMoves: 'The clipboard holds no moves',
  couldNotPaste: 'Could not paste: {cause}.',
  pasteOnlyLabel: 'No moves to paste: {label} was read as a label',
  pasteRunning: '{progress} · {finish} finishes, {stop} stops',
  pasteNewStart: 'These moves solve the level from its start, so it was started again.',
  pasteTurned:
    'These moves solve a turned or mirrored copy of this level, so they were turned to fit{isFromStart, select, true { and played from the start} other {}}.',
  pasteMisfit:
    '{blocked, number} of {moves, number} moves are blocked. They probably belong to another level.',
  pasteMisfitOf:
    '{blocked, number} of {moves, number} moves are blocked. They probably belong to level {number}{hasTitle, select, true {, {title}} other {}}.',
  pasteMisfitHere: '{blocked, number} of {moves, number} moves are blocked. They fit from the level’s start.',
  pasteGoBack: 'Go back',
  pasteTakeBack: 'Take it back',
  pasteThere: 'Paste there',
  pasteTakenBack: 'Took the paste back',
  pasteLabelSkipped: 'Label, not played: {label}',
  pasteMoreLabels: 'And {labels, plural, one {# more label} other {# more labels}}.',
  pasteMoreStrays: 'And {characters, plural, one {# more bad character} other {# more bad characters}}.',
  pasteStraySkipped:
    'Bad character {text} skipped {afterMove, plural, =0 {before the first move} other {after move {afterMove}}}.',
} as const;
