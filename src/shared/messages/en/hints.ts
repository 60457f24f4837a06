export const hints = {
  // Hints. A `degree` is what the next press does.
  hintNext:
    '{degree, select, check {Solvable?} box {Which box?} target {Where to?} move {Make the move} search {Search longer} other {Go back}}',
  hintNextInToolbar:
    'Hint: {degree, select, check {solvable?} box {which box?} target {where to?} move {make the move} search {search longer} other {go back}}',
  hintUnknown: 'Not known yet: the search stopped, because {cause}.',
  hintOutOfMemory: 'it ran out of memory',
  hintOutOfTime: 'it ran out of time',
  hintBox: 'Move the ringed box, at {box}.',
  hintTarget: 'Bring the box at {box} to {target}.',
  hintLost:
    'This position is lost. It was {isCertain, select, true {last} other {still}} solvable {moves, plural, =0 {at the start} other {after move #}}.',
  hintSearching: 'Not known yet: still searching.',
  hintRewinding: 'This position is lost. Looking for the last solvable one.',
  hintSolvable: 'This position is still solvable.',
  hintLevelUnsolvable: 'This level cannot be solved at all.',
  hintNoneSolvable: 'This position is lost; no solvable one was found before it.',
} as const;
