export const print = {
  // Ranges of levels, and worksheets.
  badRange: '{field} takes 3, 1-20 or 1,4,9, not {text}',
  noSuchLevel: 'there is no level {level}: the pack has {levels, plural, one {# level} other {# levels}}',
  levelsField: 'the Levels field',
  worksheetNoRange: 'Say which levels to print, such as 1-20, 25.',
  worksheetTooLong: 'That is {levels, number} levels, and a worksheet holds {limit}. Print them in parts.',
  worksheetTooMuchWork:
    'These levels are so large that a worksheet holds only the first {levels}. Print them in parts.',
  worksheetOmissions: 'Left out: {causes}.',
  worksheetExtent:
    '{levels, plural, one {# level} other {# levels}} on {pages, plural, one {# page} other {# pages}}',
  worksheetPage: 'Page {page} of {pages}',
  worksheetLevel: 'Level {number}',
  worksheetTitledLevel: '{number}. {title}',
  worksheetMaxMoves: 'At most {moves, plural, one {# move} other {# moves}}',
  omittedUnplayable: '{count, plural, one {level} other {levels}} {levels} cannot be played',
  omittedTooSmall:
    '{count, plural, one {level} other {levels}} {levels} would be too small to read{perPage, plural, =1 {, even on a whole page} other { at # to a page}}',
  rangeAndMore: '{range} and {more} more',

  // The dialog for worksheets, and pictures.
  worksheetDialog: 'Print a worksheet',
  worksheetLevels: 'Levels',
  worksheetExample: '1-20, 25',
  worksheetThisLevel: 'This level',
  worksheetAll: 'All',
  worksheetUnsolved: 'Unsolved',
  worksheetPerPage: 'Levels to a page',
  worksheetPaper: 'Paper',
  worksheetCoordinates: 'Coordinates',
  worksheetNoPreview: 'No preview',
  worksheetNoPages: 'No pages',
  worksheetPreviousPage: 'Previous page',
  worksheetNextPage: 'Next page',
  worksheetNoneUnsolved: 'This pack has no unsolved level.',
  worksheetPreparing: 'Preparing {extent}…',
  worksheetSummary: '{extent}. {omissions}',
  worksheetPreview: 'Preview of the page with {count, plural, one {level} other {levels}} {levels}',
  worksheetHeading: '{pack} – Worksheet',
  pictureCopied: 'Copied the board as {format}',
  pictureTitle: '{heading} ({detail})',
} as const;
