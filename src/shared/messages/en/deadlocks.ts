export const deadlocks = {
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

  // Deadlocks and reverse play.
  backOutNeedless: 'There is no deadlock to go back from',
  backOutHopeless: 'The level is lost from its start',
  deadlockBanner: 'Deadlock',
  backOutButton: 'Go back ({key})',
  backOutFailed: 'Could not look for the deadlock: {cause}.',
  deadlockCheckFailed: 'Could not look for a deadlock: {cause}.',
  backedOut: 'Went back {moves, plural, one {# move} other {# moves}}, to before the push that lost it',
  reverseHowTo: '<b>Reverse play:</b> click a box, or pull it with {keys}',
  reverseAnyArrow: 'arrow',
  linesMeetBanner: '<b>The lines meet:</b> a solution in {length}',
  linesMeet: 'The lines meet: a solution of {score}',
  linesMeetNoBetter: 'The lines meet: a solution of {score}, no better than yours',
  reverseBanner: 'Reverse play',
  reverseAim: 'Meet any position of a forward line to make a solution',
  reverseLeave: 'Play forwards',
  joinedBanner: 'Joined',
  joinedKept: 'It is checked, and kept under Solutions',
  joinedReplay: 'Replay it',
} as const;
