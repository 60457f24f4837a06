export const solutions = {
  // How a solution ranks, and what help went into it. A score is moves/pushes.
  firstSolution: 'Your first solution',
  newBest: 'A new best, beating {best}',
  newBestByMoves: 'A new best by moves, beating {best}',
  newBestByPushes: 'A new best by pushes, beating {best}',
  equalToBest: 'Equal to your best',
  bestStands: 'Your best is still {best}',
  solvedWithHelp:
    '{help, select, solver {Solved with the solver} optimizer {Solved with the optimiser} file {Solved with moves from a file} other {Solved with hints}}',
  withHelp:
    '{help, select, solver {With the solver} optimizer {With the optimiser} file {With moves from a file} other {With hints}}',

  // Solutions. What stands between <b> and </b> is bold.
  movesAndPushes:
    '{moves, plural, one {# move} other {# moves}} and {pushes, plural, one {# push} other {# pushes}}',
  movesCommaPushes:
    '{moves, plural, one {# move} other {# moves}}, {pushes, plural, one {# push} other {# pushes}}',
  completedBanner: 'Completed',
  completedIn: '<b>Completed</b> in {length}',
  completedWithLimit:
    '<b>Completed</b> in {length}, {over, plural, =0 {within} other {# over}} the limit of {limit, number}',
  completedLog: 'Completed in {score} moves/pushes.',
  solutionNotYours: '{maker}, so it does not count as yours',
  solutionUntitled: 'Solution',
  solutionNumbered: 'Solution {number}',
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
  solutionAgainstLimit: '{isOver, select, true {Over} other {Within}} {limit, number}',
  scoreBoxLines: '{boxLines, plural, one {# box line} other {# box lines}}',
  scoreBoxChanges: '{boxChanges, plural, one {# box change} other {# box changes}}',
  scorePushingSessions: '{pushingSessions, plural, one {# pushing session} other {# pushing sessions}}',
  scorePlayerLines: '{playerLines, plural, one {# player line} other {# player lines}}',
} as const;
