import { count } from '../../../shared/base/words';
import { endOf } from '../../../shared/history/move-tree';
import type { LineSummary } from '../../../shared/sokoban/lines/summary';
import { earlierVisit, lurdTo } from '../../../shared/sokoban/lines/visits';
import { ask } from '../../analysis/client';
import { say } from '../../shell/messages';
import { stopPlayback } from '../../shell/playback';
import { openLevel } from '../../state/level';
import { offerUndo } from '../deletions';
import { advanceGame, changeGame, currentGame, setGame } from '../session';

export function playForwards(): void {
  stopPlayback();
  if (currentGame()?.isReverse) setGame(openLevel.value?.forward ?? null);
}

export function toggleReverse(): void {
  stopPlayback();
  setGame(openLevel.value?.[currentGame()?.isReverse ? 'forward' : 'reverse'] ?? null);
}

export function goToLine({ line }: LineSummary): void {
  stopPlayback();
  advanceGame((game) => game.history.lines.includes(line) && game.goToLine(line, endOf(line)));
}

export function goToMoves(lurd: string): void {
  playForwards();
  advanceGame((game) => game.playFromStart(lurd));
}

export function nameLine({ line }: LineSummary, name: string | null): void {
  changeGame(() => {
    line.name = name;
  });
}

export function deleteLine({ line, variants }: LineSummary): void {
  stopPlayback();
  changeGame((game) => {
    const removed = game.removeLines([line, ...variants]);
    offerUndo('Line deleted', () => changeGame(() => game.addLines(removed)));
  });
}

export function takeShorterWay(): void {
  stopPlayback();
  changeGame((game) => {
    const visit = earlierVisit(game);
    if (!visit) return say('No line reached this position sooner');
    const saved = game.moves - visit.moves;
    game.playFromStart(lurdTo(visit));
    say(`The same position, ${count(saved, 'move')} sooner`);
  });
}

export async function backOutOfDeadlock(): Promise<void> {
  stopPlayback();
  const game = currentGame();
  if (!game) return;
  const { level, boxes, player } = game.position;
  // Asked afresh, because the key can come before the warning does.
  if (!(await findDeadlock(level, { boxes, player }))) return say('There is no deadlock to go back from');
  const safe = await findLastSafeMove(level, game.lurd());
  if (safe === null) return say('The level is lost from its start');
  say(`Went back ${count(game.moves - safe, 'move')}, to before the push that lost it`);
  changeGame(() => game.goTo(safe));
}
