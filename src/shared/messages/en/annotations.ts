export const annotations = {
  // Labels, arrows and the note.
  arrowDrawn: 'Arrow drawn.',
  arrowRemoved: 'Arrow removed.',
  markingsCleared: 'Markings cleared',
  labelTitle: 'Label square {square}',
  labelField: 'Label',
  noteField: 'Your note on this level',
  notePlaceholder:
    'Your plan for this level. Right-click a square to label it, or right-drag to draw an arrow.',
} as const;
