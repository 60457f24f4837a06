export const board = {
  // The modes and views that show on the board.
  chipsName: 'Modes',
  chipZoomed: 'Zoomed in',
  chipTurned: '{isMirrored, select, true {Mirrored} other {Turned}}',
  chipCursor: 'The keys move a cursor',
  chipCursorEnd: 'Move the player again',
  chipPicked: 'Box picked',
  chipPickedEnd: 'Let go of the box',
  chipPlaying: 'Playing moves',
  chipReverse: 'Playing in reverse',
  chipArrow: 'Drawing an arrow',
  chipArrowEnd: 'Stop drawing',
  chipMarks: '{marks, plural, one {# mark} other {# marks}} of yours',

  // The menu of a square.
  squareMenu: 'Square {square}',
  squareWalk: 'Walk here',
  squarePick: 'Show where this box can go',
  squareBring: 'Bring the picked box here',
  squareLabel: '{hasLabel, select, true {Change the label…} other {Write a label…}}',
  squareArrow: 'Draw an arrow from here',
  squareClear: 'Remove the marks here',
} as const;
