import { copyOfLine, MoveTree } from '../history/move-tree';
import { restoreTree, type StoredHistory, storeRuns } from '../history/stored';
import { lurdOf, type Step, stepsOf } from '../sokoban/direction';
import { replays } from '../sokoban/game';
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
    bookmarks: turned.bookmarks.filter(({ lurd }) => replays(after, stepsOf(lurd), false)),
  };
}

function survivors({ runs }: StoredHistory, level: Level, isReverse: boolean): StoredHistory {
  const kept = new MoveTree<Step>();
  for (const line of restoreTree(runs, stepsOf).runs.map(copyOfLine)) {
    if (replays(level, line.moves, isReverse))
      Object.assign(kept.addLine(line), { name: line.name, lastUsed: line.lastUsed });
  }
  return { runs: storeRuns(kept.runs, lurdOf), depth: 0 };
}
