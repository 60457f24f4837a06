import type { JSX } from 'preact';
import { asSentence } from '../../shared/base/words';
import { Board } from '../board/board';
import { levelCount, levelNumber, levelProblem } from '../library/open-pack';
import { Confetti } from '../shell/celebration';
import { mode } from '../shell/modes';
import { Banner } from '../shell/notices';
import { CommandButton } from '../ui/button';
import { Timeline } from './history/timeline';
import { limitAlarms } from './session';

export function Stage(): JSX.Element {
  return (
    <main class="stage">
      <Banner />
      <Board />
      <Timeline />
      <UnplayableNotice />
      <LimitFlash />
      <Confetti />
    </main>
  );
}

function UnplayableNotice(): JSX.Element | null {
  if (levelProblem.value === null || mode.value) return null;
  return (
    <div class="unplayable">
      <h2>This level cannot be played</h2>
      <p>{asSentence(levelProblem.value)}</p>
      {levelNumber.value < levelCount.value && (
        <CommandButton id="nextLevel" text="Next level" look="primary" />
      )}
    </div>
  );
}

/** A new key makes a new element, which plays the animation again. */
function LimitFlash(): JSX.Element | null {
  return limitAlarms.value > 0 ? <div key={limitAlarms.value} class="limit-flash" /> : null;
}
