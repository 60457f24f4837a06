import { copyOfLine, MoveTree } from '../history/move-tree';
import { restoreTree, type StoredHistory, storeRuns } from '../history/stored';
import { isPush, lurdOf, type Step, stepsOf, vectorOf } from '../sokoban/direction';
import { startOf } from '../sokoban/game';
import type { Level } from '../sokoban/level';
import { alignment } from '../sokoban/orientation';
import { solutionOf } from '../sokoban/scores';
import type { Progress } from './progress';
import { orientProgress } from './progress';

/** What of the progress on one level holds on an edited copy: the plan, and every line that still replays. */
export function carryOver(progress: Progress, before: Level, after: Level): Progress {
  const { orientation, place } = alignment(before, after);
  const turned = orientProgress(progress, orientation, place);
  return {
    ...turned,
    isHinted: false,
    history: survivors(turned.history, after, false),
    reverseHistory: survivors(turned.reverseHistory, after, true),
    solutions: turned.solutions.filter(({ lurd }) => solutionOf(after, lurd) === lurd),
    bookmarks: turned.bookmarks.filter(({ lurd }) => replays(stepsOf(lurd), after, false)),
  };
}

function survivors({ runs }: StoredHistory, level: Level, isReverse: boolean): StoredHistory {
  const kept = new MoveTree<Step>();
  for (const line of restoreTree(runs, stepsOf).runs.map(copyOfLine)) {
    if (replays(line.moves, level, isReverse))
      Object.assign(kept.addLine(line), { name: line.name, lastUsed: line.lastUsed });
  }
  return { runs: storeRuns(kept.runs, lurdOf), depth: 0 };
}

function replays(steps: readonly Step[], level: Level, isReverse: boolean): boolean {
  const position = startOf(level, isReverse);
  return steps.every(
    (step) => !position.isSolved && position.tryMove(...vectorOf(step), isPush(step)) === step,
  );
}
