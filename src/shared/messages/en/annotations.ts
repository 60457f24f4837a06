export const annotations = {
  // Labels, arrows and the note.
  arrowDrawn: 'Arrow drawn.',
  arrowRemoved: 'Arrow removed.',
  markingsCleared: 'Labels and arrows cleared',
  labelTitle: 'Label square {square}',
  labelField: 'Label',
  noteField: 'Your note on this level',
  notePlaceholder: 'Your plan for this level. The menu of a square can label it, or draw an arrow from it.',
} as const;
