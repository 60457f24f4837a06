export const history = {
  // The History tab, and the timeline.
  historyMoves: 'Moves',
  historyBookmarks: 'Bookmarks',
  historyGoThere: 'Go there',
  bookmarkButton: 'Bookmark this position',
  bookmarkNaming: 'Name the bookmark',
  bookmarkDeleted: 'Bookmark deleted',
  bookmarksEmpty: 'A bookmark ({key}) brings you back to a position from any line.',
  bookmarkUntitled: 'Move {move, number}',
  bookmarked: 'Bookmarked move {move, number}; it is in the History tab',
  bookmarkReached: 'Bookmark {number, number} of {count, number}: {title}',
  noBookmarkBeyond:
    '{count, plural, =0 {This level has no bookmarks yet; {key} makes one} other {There is no bookmark {isNext, select, true {after} other {before}} this move}}',
  reachedBefore:
    '{moves, plural, =0 {This is the start again} one {You were here before, in # move} other {You were here before, in # moves}} · {key} goes there',
  shorterWayTaken: 'The same position, {moves, plural, one {# move} other {# moves}} sooner',
  linesEmpty:
    'Every line that you try is kept here, from its first {isReverse, select, true {pull} other {push}} on.',
  lineBySolver: 'By the solver',
  lineByOptimizer: 'By the optimiser',
  lineFromFile: 'From a file',
  movesCommaPulls:
    '{moves, plural, one {# move} other {# moves}}, {pushes, plural, one {# pull} other {# pulls}}',
  lineOnGoals: '{boxesOnGoals, number} of {boxes, number} on goals',
  lineLost: 'Lost',
  replayRate: '{speed, number}/s',
  historyLines: 'Lines',
  lineNumbered: 'Line {number}',
  lineNameAgain: '{name} ({number})',
  lineNaming: 'Name the line',
  linePlaying: 'Playing',
  lineDeleted: 'Line deleted',
  restarted: 'Restarted. Undo takes it back, and Redo replays your moves',
  noShorterWay: 'No line reached this position sooner',
  replaySpeed: 'Replay speed, in moves a second',
  timelineCount: '{moves, number} of {length, number}',
  timelinePosition: 'Position in the line',
} as const;
