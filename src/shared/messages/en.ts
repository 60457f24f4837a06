/** Every sentence that a player sees, in ICU MessageFormat. No value may be named `code` or `items`. */
export const en = {
  // What joins the items of a list. `listAnd` stands before the last, and `listCommas` between the others.
  listCommas: ', ',
  listSemicolons: '; ',
  listAnd: ' and ',
  listSentences: ' ',

  // A clause standing by itself, which gets a capital; and words that come from a stored file or from the system.
  clauseAlone: '{clause}.',
  verbatim: '{text}',
  plain: '{text}',

  // Why a board cannot be played. Like most causes, these are clauses that follow a colon or "because".
  noRows: 'it has no rows',
  boardTooLarge: 'it is too large: {width} x {height} squares, and the limit is {limit} x {limit}',
  noPlayer: 'it has no player',
  severalPlayers: 'it has {players} players',
  boxesUnlikeGoals:
    "it has {boxes, plural, one {# box} other {# boxes}} but {goals, plural, one {# goal} other {# goals}} within the player's reach",
  noBoxInReach: "it has no box within the player's reach",
  strayCharacter: 'row {row} has {character} in column {column}, which is not a square',
  runLengthsTooLarge:
    'it is too large: its run lengths make more than the limit of {limit} x {limit} squares',
  groupsTooDeep: 'its repeat groups are nested more than {limit} deep, which is the limit',
  otherGame: 'it is for {game}, which is another game than Sokoban',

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

  // Why a position cannot be solved.
  deadlockDeadSquare:
    '{boxes, plural, one {The marked box cannot be pushed to any goal from there.} other {The marked boxes cannot be pushed to any goal from there.}}',
  deadlockFrozen:
    '{boxes, plural, one {The marked box is stuck, and it is not on a goal.} other {The marked boxes jam each other, and not all are on goals.}}',
  deadlockMatching:
    '{boxes, plural, one {The marked box can no longer reach a free goal.} other {The marked boxes can no longer all reach goals of their own.}}',
  deadlockCorral:
    '{boxes, plural, one {The marked box seals off an area, and no push can put that right.} other {The marked boxes seal off an area, and no push can put that right.}}',
  deadlockDiagonal:
    '{boxes, plural, one {The marked box closes a diagonal: any push jams it.} other {The marked boxes close a diagonal: pushing into it only jams them.}}',

  // What a screen reader says of Sokoban. A `way` is l, u, r or d.
  spokenWall: 'wall',
  spokenOutside: 'outside',
  spokenArrival: '{moves, plural, =0 {The start} other {Move #}}. Player at {square}.',
  blockedByWall: 'Blocked by a wall.',
  blockedByBoxBehind: 'Blocked: the box has another box behind it.',
  blockedByWallBehind: 'Blocked: the box has a wall behind it.',
  noBoxToPull: 'There is no box to pull.',
  blockedByBox: 'Blocked by a box.',
  spokenSurroundings: 'Player at {square}: left {left}, up {up}, right {right}, down {down}.',
  spokenTally: '{home, number} of {boxes, plural, one {# box} other {# boxes}} on goals.',
  spokenOverLimit: '{moves, number} over the limit.',
  spokenFloor: '{pieces, select, player {player} box {box} both {player over a box} other {floor}}',
  spokenGoal:
    '{pieces, select, player {player on a goal} box {box on a goal} both {player over a box on a goal} other {goal}}',
  spokenStep:
    '{way, select, l {Left} u {Up} r {Right} other {Down}} to {square}{isGoal, select, true {, a goal} other {}}.',
  spokenPush:
    'Pushed the box {way, select, l {left} u {up} r {right} other {down}} to {square}{isGoal, select, true {, a goal} other {}}.',
  spokenPull:
    'Pulled the box {way, select, l {left} u {up} r {right} other {down}} to {square}{isGoal, select, true {, a goal} other {}}.',
  spokenBoxes: 'Boxes: {squares}{more, plural, =0 {} other { and # more}}.',
  spokenFreeGoals: 'Free goals: {squares}{more, plural, =0 {} other { and # more}}.',
  spokenBoxesOnGoals: 'Boxes on goals: {squares}{more, plural, =0 {} other { and # more}}.',

  // How a solution ranks, and what help went into it. A score is moves/pushes.
  firstSolution: 'Your first solution',
  newBest: 'A new best, beating {best}',
  newBestByMoves: 'A new best by moves, beating {best}',
  newBestByPushes: 'A new best by pushes, beating {best}',
  equalToBest: 'Equal to your best',
  bestStands: 'Your best is still {best}',
  solvedWithHelp:
    '{help, select, solver {Solved with the solver} optimizer {Solved with the optimiser} file {Solved with a solution from a file} other {Solved with hints}}',
  withHelp:
    '{help, select, solver {With the solver} optimizer {With the optimiser} file {With a solution from a file} other {With hints}}',

  // Why stored progress cannot be used. A `field` is a name in its JSON.
  recordInvalid: 'its content is not valid',
  recordFieldInvalid: 'its {field} is not valid',
  recordBoardInvalid: 'its board is not valid',
  recordHistoryInvalid: 'its history does not replay',
  recordSolutionInvalid: 'one of its solutions does not solve the level',
  recordBookmarkInvalid: 'one of its bookmarks does not replay',

  // Why a file cannot be opened as a pack.
  fileIsSokoSolve: 'it is a SokoSolve library (.ssx), a format that this program does not read',
  fileIsDocument: 'it is an RTF or PDF document, and not plain text',
  fileIsEmpty: 'it is empty',
  fileIsSaveGame: 'it is a Sokoban Pro save game, which holds scores but no levels',
  fileIsOtherMarkup: 'it is XML or HTML, but not in the format of Sokoban Pro and .slc files',
  fileHasOnlyMoves: 'it holds moves, but no level',
  fileHasNoBoard: 'it has no board drawn with #, @, $ and .',
  fileIsBinary: 'it is not text, XML, gzip or zip',
  archiveUnreadable: 'it is an archive that is cut off, damaged or locked',
  noFileOfLevels: 'there is no file of levels in it',
  archivesTooDeep: 'it has archives nested more than {limit} deep',
  fileHasNoLevels: 'it has no levels',
  fileEndsBeforeLevel: 'it is cut off before its first level ends',
  fileTooLarge: 'it is larger than {megabytes} MB, which is the limit',
  fileTooLargeUnpacked: 'it is larger than {megabytes} MB when unpacked, which is the limit',
  tooManyLevels: 'it has more than {limit, number} levels, which is the limit',

  // Warnings about what was read from a pack.
  encodingGuessed:
    'The encoding had to be guessed: {encodings}. If titles look wrong, choose another with File > Reopen with Encoding or --encoding LABEL.',
  encodingMisfit:
    'Some characters are lost in the encoding {encodings}. Choose another with File > Reopen with Encoding or --encoding LABEL.',
  moreWarnings: 'And {warnings, plural, one {# more warning} other {# more warnings}}.',
  warningInFile: '{file}: {warning}',
  encodingOfFiles:
    '{encoding} for {file}{more, plural, =0 {} one { and # more file} other { and # more files}}',
  zipNames: 'the names in the zip file',
  gzipDamaged: 'The gzip file is cut off or damaged, so levels may be missing or wrong.',
  zipDamaged: 'The zip file is cut off or damaged, so levels may be missing or wrong.',
  zipEntryDamaged: '{file} cannot be unpacked whole: it is damaged, locked, or packed in a rare way.',
  fileLeftOut: 'Left out, because {cause}.',
  solutionFileAlone: 'Left out, because no file of one level has the same name.',
  solutionFileUseless: 'It holds no solution to the level of the same name.',
  badMaxMoves:
    'MaxMoves {value} of {owner, select, pack {the pack} collection {the collection} other {level {level}}} is not a whole number above zero, so it sets no limit.',
  levelNotWalledIn:
    'Level {level, number}, at line {line, number}, is not walled in, and there are rows near it that may belong to it.',
  levelWithoutBottom:
    'Level {level, number}, at line {line, number}, has no bottom wall: the file may be cut off.',
  fileEndsInBoard: 'The file ends in part of a board after level {level, number}: it may be cut off.',
  boardFragment: 'Line {line, number} looks like part of a board, but too little of one is there.',
  boardHasTabs: 'The board at line {line, number} has tabs, each read as one square of floor.',

  // A solution or a saved game in a pack that is left out, and why.
  titledMovesLeftOut: 'The record {title} at line {line, number} is left out, because {cause}.',
  movesLeftOut: 'The record at line {line, number} is left out, because {cause}.',
  movesOfUnplayable: 'the level cannot be played',
  movesBackwards: 'it is played backwards',
  movesOfSeveralPlayers: 'it switches between players',
  movesNotLurd: 'it is not in LURD notation',
  movesDoNotSolve: 'it does not solve the level',
  movesBlocked: 'its move {move, number} is blocked',

  // Faults in XML: warnings, and then their causes.
  xmlRowsAstray: 'The rows at line {line, number} are in no Level element, and are left out.',
  xmlElementBroken: 'The {element} element at line {line, number} is broken: {cause}.',
  xmlCutOff:
    'The file is cut off at line {line, number}, after level {level, number}: whatever followed is missing.',
  xmlEntities: 'The entities that its DOCTYPE defines are not expanded.',
  xmlLevelBroken: 'The XML of level {level, number}, at line {line, number}, is broken: {cause}.',
  xmlAttributesLeftOut:
    'The attributes of level {level, number}, at line {line, number}, are left out: {cause}.',
  xmlLevelNotEnded:
    'The XML of level {level, number}, at line {line, number}, has no </Level>: check that all its rows are there.',
  xmlBroken: 'its XML, at line {line, number}, is broken',
  xmlSquaresOutsideRows: 'there are squares outside its L elements',
  xmlElementInRow: 'a row has an element in it',
  xmlRowInOtherElement: 'a row is in another element than L',
  xmlUnreadable: 'what starts at line {line, number} cannot be read as XML',
  xmlStrayCharacter: 'a character at line {line, number} is out of place',
  xmlAttributeTwice: 'an attribute at line {line, number} is given twice',
  xmlBadAttribute: 'a tag at line {line, number} has a quotation mark, = or > missing or out of place',
  xmlNoEndTag: '<{tag}> at line {line, number} has no end tag',
  xmlNoStartTag: '</{tag}> at line {line, number} has no start tag',
  xmlEndTagMissing: 'an end tag is missing from what starts at line {line, number}',
  xmlTagMistyped: 'a tag at line {line, number} is mistyped',

  // What writing a pack changes or leaves out.
  sokFramesBoard:
    'Text cannot hold the board of level {level, number}, {title}, as it is: it has a wall put around it.',
  sokLosesBoard: 'Text cannot hold the board of level {level, number}, {title}, as it is: it is left out.',
  solutionCount: '{solutions, plural, one {# solution} other {# solutions}}',
  savedGameCount: '{games, plural, one {# saved game} other {# saved games}}',
  xmlLosesBoard: 'Level {level, number}, {title}, is written without a board: {cause}.',
  xmlLosesMoves: 'XML has no place for {records}; a .sok file does.',

  // Why work in the background gave no answer.
  jobCancelled: 'it was cancelled',
  jobDied: 'its work stopped unexpectedly, perhaps for lack of memory',
  jobNotLoaded: 'its code could not be loaded',
  jobGarbled: 'its answer could not be read',
  jobAnswerWrong: 'its answer did not solve the level',

  // The editor.
  draftDamaged: 'it is damaged, or from a newer version',
  editLosesMoves:
    'Level {level} loses {lost, plural, one {# solution or saved game} other {# solutions or saved games}}, made for the board as it was.',
  sketchNoPlayer: 'There is no player.',
  sketchNoPieces: 'There are no boxes or goals.',
  sketchBoxesUnlikeGoals:
    '{boxes, plural, one {# box} other {# boxes}} but {goals, plural, one {# goal} other {# goals}}.',
  sketchDeadBoxes:
    '{boxes, plural, one {# box is} other {# boxes are}} on dead squares, and can reach no goal.',
  sketchOutOfReach: "{pieces, plural, one {# piece is} other {# pieces are}} out of the player's reach.",
  sketchOpen: 'The walls leave a way out.',

  // Why no level can be generated.
  optionOutOfRange:
    'the {option, select, width {width} height {height} boxes {number of boxes} other {seed}} has to be a whole number from {least} to {most}',
  noRoomForBoxes:
    'a level of {width} x {height} has room for {boxes, plural, one {# box} other {# boxes}} at most',
  barrenSeed: 'no level came of this seed; try another, a larger size or fewer boxes',

  // Why a picture is no skin.
  skinNotImage: 'it is not a PNG or BMP image',
  skinShape:
    'it is {width, number} x {height, number} pixels, and a skin is 4 square tiles wide and 4 or 8 high',
  skinTileSize:
    "it is {width, number} x {height, number} pixels, and a skin's tiles are from {least} to {most} pixels wide",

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

  // Games for two. A `side` is one of the names under each game.
  matchTied: 'It is a tie',
  matchWon: '{side} wins',
  matchTurn: '{side}’s turn',
  matchPaused: '{side}’s turn: the computer is paused',
  matchThinking: '{side}’s turn: the computer is thinking',
  tableEmpty: 'empty',
  tableSquare:
    '{square}, {content}{isLast, select, true {, the last move} other {}}{isWinning, select, true {, in the winning line} other {}}.',
  tableLastMove: '{side} played {square}.',
  tablePieces: '{side}: {count, plural, =0 {none} other {{squares}}}.',
  matchOver: 'the game is over',
  matchMoveRefused: 'move {move} cannot be made, because {cause}',

  // Connect Four.
  connectFourTitle: 'Connect Four',
  connectFourPaperKey: 'red is dark',
  connectFourHelp:
    'Take turns to drop a disc into a column. Four in a row wins: across, down or diagonally. Click a column, type its number, or choose it with the arrow keys and press Enter.',
  sideRed: 'Red',
  sideBlue: 'Blue',
  pieceRed: 'red',
  pieceBlue: 'blue',
  connectFourSquare: 'column {column}, row {row}',
  noSuchColumn: 'there is no column {column}',
  columnFull: 'column {column} is full',
  notAColumn: 'character {place, number}, {character}, is not a column from 1 to 7',

  // Gomoku.
  gomokuTitle: 'Gomoku',
  gomokuHelp:
    'Take turns to put a stone where two lines cross; black begins. Five or more in a row wins: across, down or diagonally. Click a crossing, or go to it with the arrow keys and press Enter.',
  sideBlack: 'Black',
  sideWhite: 'White',
  pieceBlack: 'black',
  pieceWhite: 'white',
  notAPoint: '{text} is not a point such as k10',
  namedPointOffBoard: '{point} is off the board, which runs from a1 to {last}',
  pointTaken: '{point} is taken',
  pointOffBoard: 'that point is off the board',

  // The packs that ship.
  packFirstSteps: 'First Steps',
  packMorningStroll: 'Morning Stroll',
  packMarketDay: 'Market Day',
  packNightShift: 'Night Shift',
  packDeepWater: 'Deep Water',
  packTightBudget: 'Tight Budget',

  // What each encoding is used for.
  encodingUnicode: 'Unicode',
  encodingWesternEuropean: 'Western European',
  encodingChineseSimplified: 'Chinese, simplified',
  encodingChineseTraditional: 'Chinese, traditional',
  encodingJapanese: 'Japanese',
  encodingKorean: 'Korean',
  encodingCyrillic: 'Cyrillic',
  encodingRussian: 'Russian',
  encodingUkrainian: 'Ukrainian',
  encodingCyrillicDos: 'Cyrillic, DOS',
  encodingCentralEuropean: 'Central European',
  encodingCentralEuropeanDos: 'Central European, DOS',
  encodingWesternEuropeanDos: 'Western European, DOS',
  encodingAmericanDos: 'American, DOS',
  encodingBaltic: 'Baltic',
  encodingGreek: 'Greek',
  encodingTurkish: 'Turkish',
  encodingHebrew: 'Hebrew',
  encodingArabic: 'Arabic',
  encodingThai: 'Thai',
  encodingVietnamese: 'Vietnamese',

  // Menus. `&` stands before the letter that Alt opens one by.
  menuFile: '&File',
  menuEdit: '&Edit',
  menuLevel: '&Level',
  menuTools: '&Tools',
  menuEditor: 'E&ditor',
  menuView: '&View',
  menuGames: '&Games',
  menuHelp: '&Help',
  menuPasteSpeed: 'Paste Speed',
  menuCopyLevel: 'Copy Level',
  menuCopyPicture: 'Copy Picture',
  menuSavePicture: 'Save Picture',
  menuExportPack: 'Export Pack',
  menuSendBoxesBy: 'Send Boxes By',
  menuBrush: 'Brush',
  menuPaperSize: 'Paper Size',

  // Keys as they are written for people. Those not named are as in an accelerator, such as Ctrl.
  keyCap: '{key, select, Escape {Esc} PageUp {PgUp} PageDown {PgDn} other {{key}}}',

  // Commands, by their ids.
  'command.moveLeft': 'Move Left',
  'command.moveUp': 'Move Up',
  'command.moveRight': 'Move Right',
  'command.moveDown': 'Move Down',
  'command.runLeft': 'Run Left',
  'command.runUp': 'Run Up',
  'command.runRight': 'Run Right',
  'command.runDown': 'Run Down',
  'command.pullLeft': 'Pull Left',
  'command.pullUp': 'Pull Up',
  'command.pullRight': 'Pull Right',
  'command.pullDown': 'Pull Down',
  'command.useCursor': 'Click at the Cursor',
  'command.stop': 'Stop',
  'command.open': 'Open…',
  'command.openFolder': 'Open Folder…',
  'command.reopenWithEncoding': 'Reopen with Encoding…',
  'command.exportSok': 'As SOK, with Your Solutions…',
  'command.exportXml': 'As Sokoban Pro XML…',
  'command.backUpProgress': 'Back Up Progress…',
  'command.mergeBackup': 'Merge a Backup…',
  'command.print': 'Print…',
  'command.printWorksheet': 'Print a Worksheet…',
  'command.exportPdf': 'Export PDF…',
  'command.paperA4': 'A4',
  'command.paperLetter': 'Letter',
  'command.savePng': 'As PNG…',
  'command.saveSvg': 'As SVG…',
  'command.preferences': 'Preferences…',
  'command.undo': 'Undo',
  'command.redo': 'Redo',
  'command.undoPush': 'Undo Push',
  'command.redoPush': 'Redo Push',
  'command.undoAction': 'Undo Action',
  'command.redoAction': 'Redo Action',
  'command.redoAll': 'Redo All',
  'command.copy': 'Copy',
  'command.copyLurd': 'Copy as LURD',
  'command.copyStart': 'Start Position',
  'command.copyPosition': 'Current Position',
  'command.copyAsShown': 'With the Moves, as Shown',
  'command.copyPng': 'As PNG',
  'command.copySvg': 'As SVG',
  'command.paste': 'Paste',
  'command.pasteSlowly': 'Slow (300 ms a move)',
  'command.pasteNormally': 'Normal (100 ms)',
  'command.pasteQuickly': 'Fast (25 ms)',
  'command.pasteAtOnce': 'At Once',
  'command.restart': 'Restart',
  'command.replay': 'Replay',
  'command.replayBackwards': 'Replay Backwards',
  'command.previousLevel': 'Previous Level',
  'command.nextLevel': 'Next Level',
  'command.previousUnsolved': 'Previous Unsolved Level',
  'command.nextUnsolved': 'Next Unsolved Level',
  'command.goToLevel': 'Go to Level…',
  'command.findLevel': 'Find Level',
  'command.generate': 'Generate…',
  'command.toggleSounds': 'Sounds',
  'command.toggleBeep': 'Beep Past MaxMoves',
  'command.hint': 'Hint',
  'command.toggleHelp': 'Offer Hints and the Solver',
  'command.toggleCursor': 'Cursor',
  'command.describe': 'Describe the Position',
  'command.pushByPushes': 'Fewest Pushes',
  'command.pushByMoves': 'Fewest Moves',
  'command.toggleReverse': 'Reverse Play On or Off',
  'command.backOut': 'Go Back from a Deadlock',
  'command.takeShorterWay': 'Take the Shorter Way Here',
  'command.toggleWarnings': 'Deadlock Warnings',
  'command.bookmark': 'Bookmark This Position',
  'command.label': 'Label a Square…',
  'command.arrow': 'Draw an Arrow',
  'command.clearMarkings': 'Clear Labels and Arrows',
  'command.showNote': 'Note',
  'command.newLevel': 'New Level',
  'command.editCopy': 'Edit a Copy of This Level',
  'command.editPosition': 'Edit a Copy of This Position',
  'command.editPack': 'Edit This Pack',
  'command.brushWall': 'Wall',
  'command.brushFloor': 'Floor',
  'command.brushBox': 'Box',
  'command.brushGoal': 'Goal',
  'command.brushPlayer': 'Player',
  'command.erase': 'Erase',
  'command.selectBoard': 'Select the Board',
  'command.growBoard': 'Grow the Board',
  'command.trimBoard': 'Trim the Board',
  'command.tryLevel': 'Try the Level, or Return',
  'command.save': 'Save',
  'command.saveAs': 'Save As…',
  'command.closeEditor': 'Close the Editor',
  'command.closeWindow': 'Close the Window',
  'command.showLevels': 'Levels',
  'command.showHistory': 'History',
  'command.showSolutions': 'Solutions',
  'command.showSolver': 'Solver',
  'command.togglePanel': 'Side Panel',
  'command.toggleLog': 'Log',
  'command.zoomIn': 'Zoom In',
  'command.zoomOut': 'Zoom Out',
  'command.fitBoard': 'Whole Board',
  'command.rotate': 'Rotate',
  'command.mirror': 'Mirror',
  'command.upright': 'As in the File',
  'command.toggleCoordinates': 'Coordinates',
  'command.toggleCheckerboard': 'Checkerboard',
  'command.toggleDeadSquares': 'Dead Squares',
  'command.playSokoban': 'Sokoban',
  'command.playConnectFour': 'Connect Four',
  'command.playGomoku': 'Gomoku',
  'command.newGame': 'New Game',
  'command.showKeys': 'Keys and Rules',
  'command.about': 'About Sokoban Sharp',

  // The frame of the window, and what every mode has.
  dialogClose: 'Close',
  dialogOk: 'OK',
  dialogName: 'Name',
  frameFailed: 'Something went wrong',
  frameTryAgain: 'Try again',
  frameBoard: 'Board',
  frameTitle: '{subject} – {product}',
  buttonTip: '{name} ({shortcut})',
  copyNothing: 'There are no moves to copy yet',
  copyDone: 'Copied {moves, plural, one {# move} other {# moves}}{remark}',

  // Banners and the log.
  noticeOpening: 'Opening',
  noticeReadSoFar: 'Read so far',
  noticeCancel: 'Cancel',
  noticeSaving: 'Saving',
  noticeWrittenSoFar: 'Written so far',
  noticeDismiss: 'Dismiss',
  logName: 'Log',
  logHide: 'Hide the log',
  noticeOpeningFile: 'Opening {name}',
  noticeSavingFile: 'Saving {name}',
  logDone: '{text}.',
  logLine: '{severity, select, error {<b>Error: </b>} warning {<b>Warning: </b>} other {}}{text}',

  // The dialogs of the Help menu.
  keysTitle: 'Keys and rules',
  keysFind: 'Find a command or a key',
  keysList: 'Commands',
  keysNoMatch: 'No command matches.',
  keysArrows: 'Arrows',
  aboutTitle: 'About',
  aboutLicences: 'Third-party licences',
  keysInSubmenu: '{submenu}: {name}',
  aboutVersion: 'Version {version}, on Electron {electron}',
  aboutTerms: 'Free software under the MIT licence. Your data is in {folder}',
} as const;
