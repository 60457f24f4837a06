export const solutions = {
  // Stars, and the par that they are earned against.
  starsEarned: '{stars} of {most} stars',
  starsNeed: '{moves, plural, one {# move gets} other {# moves get}} {stars} stars',
  parHeading: 'Par',
  parShort: 'Par is {moves, plural, one {# move} other {# moves}}',
  parExplained:
    'Par, the score to aim for, is {moves, plural, one {# move} other {# moves}}. {source, select, limit {That is this level’s limit.} proved {The computer has proved that it cannot be done in fewer.} other {That is the best solution in this level’s file.}}',
  parStep: '{moves, plural, one {# move} other {# moves or fewer}}',
  standingAndAim: '{standing} · {aim}',

  // How a solution ranks, and what help went into it.
  firstSolution: 'Your first solution',
  newBestByMoves: 'A new best, by {moves, plural, one {# move} other {# moves}}',
  newBestByPushes: 'A new best, by {pushes, plural, one {# push} other {# pushes}}',
  newBestForPushes: 'Your fewest pushes again, with {moves, plural, one {# move} other {# moves}} saved',
  newBestNeater: 'As short as your best, and neater',
  equalToBest: 'Equal to your best',
  bestStands: 'Your best is still {moves, plural, one {# move} other {# moves}}',
  solvedWithHelp:
    '{help, select, solver {Solved with the solver} optimizer {Solved with the optimiser} file {Solved with moves from a file} other {Solved with hints}}',
  withHelp:
    '{help, select, solver {With the solver} optimizer {With the optimiser} file {With moves from a file} other {With hints}}',

  // Solutions. What stands between <b> and </b> is bold.
  moveCount: '{moves, plural, one {# move} other {# moves}}',
  movesAndPushes:
    '{moves, plural, one {# move} other {# moves}} and {pushes, plural, one {# push} other {# pushes}}',
  movesCommaPushes:
    '{moves, plural, one {# move} other {# moves}}, {pushes, plural, one {# push} other {# pushes}}',
  completedBanner: 'Completed',
  completedIn: '<b>Completed</b> in {length}',
  completedWithLimit:
    '<b>Completed</b> in {moves, plural, one {# move} other {# moves}}, {over, plural, =0 {within} other {# over}} the limit of {limit, number}',
  completedLog: 'Completed in {length}.',
  solutionNotYours: '{maker}, so it does not count as yours',
  solutionUntitled: 'Solution',
  solutionNumbered: 'Solution {number}',
  solutionChoice: '{length} · {title}',
  solutionDeleted: 'Solution deleted',
  solutionsEmpty: 'Every solution that you find for this level is kept here.',
  solutionNaming: 'Name the solution',
  solutionYourBest: 'Your best{by, select, moves { by moves} pushes { by pushes} other {}}',
  solutionBestKnown: 'Best known{by, select, moves { by moves} pushes { by pushes} other {}}',
  madeByPlayer: 'Yours',
  madeBySolver: 'By the solver',
  madeByName: 'By {name}',
  madeByUnknown: 'By someone else',
  creditTitle: 'Who made it?',
  creditMaker: 'Made by',
  creditPlayer: 'Me',
  creditSolver: 'The solver',
  creditOther: 'Someone else',
  creditName: 'Their name',
  creditHelp: 'Help',
  creditNoHelp: 'With no help',
  reverseFromFile: 'From the file, played backwards',
  solutionFromFile: 'From the file',
  solutionAgainstLimit: '{isOver, select, true {Over} other {Within}} the limit',
  scoreBoxLines: '{boxLines, plural, one {# box line} other {# box lines}}',
  scoreBoxChanges: '{boxChanges, plural, one {# box change} other {# box changes}}',
  scorePushingSessions: '{pushingSessions, plural, one {# pushing session} other {# pushing sessions}}',
  scorePlayerLines: '{playerLines, plural, one {# player line} other {# player lines}}',
} as const;
