import { computed, useComputed } from '@preact/signals';
import { Pause, Play, Rewind } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { figure } from '../../../shared/base/words';
import { replayDirection } from '../../commands/replay';
import { act } from '../../shell/commands';
import { stopPlayback } from '../../shell/playback';
import { preferences, setPreferences } from '../../shell/preferences';
import { settledGame } from '../../state/settled';
import { CommandButton } from '../../ui/button';
import { Select } from '../../ui/controls';
import { giveKeysToBoard } from '../../ui/focus';
import { bookmarks } from '../annotations/annotations';
import { advanceGame, changeGame, currentGame, limitAlarms } from '../session';

/** Moves a second. */
const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 500, 2000, 10_000];
/** More marks than this would run into each other. */
const MARK_PLACES = 200;

const lineLength = computed(() => currentGame()?.lineLength ?? 0);
const hasLine = computed(() => lineLength.value > 0);

const marks = computed(() => {
  const game = settledGame();
  const line = game && !game.isReverse && bookmarks.value.length > 0 ? game.lurd(game.lineLength) : null;
  const onLine = bookmarks.value.filter(({ lurd }) => line?.startsWith(lurd));
  const spacing = Math.max(1, (game?.lineLength ?? 0) / MARK_PLACES);
  const forks = new Map(game?.history.forks().map((moves) => [Math.floor(moves / spacing), moves]));
  return { forks: [...forks.values()], bookmarks: onLine.map(({ lurd }) => lurd.length) };
});

export function Timeline(): JSX.Element | null {
  if (!hasLine.value) return null;
  return (
    <div class="timeline">
      <CommandButton id="replayBackwards" icon={replayDirection.value === -1 ? Pause : Rewind} />
      <CommandButton id="replay" icon={replayDirection.value === 1 ? Pause : Play} />
      <Scrubber />
      <Select
        label="Replay speed, in moves a second"
        value={preferences.value.replaySpeed}
        options={[...new Set([...SPEEDS, preferences.value.replaySpeed])].map((speed) => [
          speed,
          `${figure(speed)}/s`,
        ])}
        onChoose={(replaySpeed) => setPreferences({ replaySpeed })}
      />
    </div>
  );
}

function Scrubber(): JSX.Element {
  const moves = useComputed(() => currentGame()?.moves ?? 0).value;
  const length = lineLength.value;
  const alarmsAtGrab = useRef<number | null>(null);
  const scrubTo = (target: number): void => {
    stopPlayback();
    // One drag is one jump, and beeps once at most.
    const hasBeeped = alarmsAtGrab.current !== null && limitAlarms.value > alarmsAtGrab.current;
    (hasBeeped ? changeGame : advanceGame)((game) => game.goTo(target));
  };
  return (
    <>
      <div class="scrubber" style={{ '--length': length, '--moves': moves }}>
        <Marks />
        <input
          type="range"
          aria-label="Position in the line"
          max={length}
          value={moves}
          onInput={({ currentTarget: { valueAsNumber } }) => act(() => scrubTo(valueAsNumber))}
          onPointerDown={() => {
            alarmsAtGrab.current = limitAlarms.value;
          }}
          onPointerUp={() => {
            alarmsAtGrab.current = null;
            giveKeysToBoard();
          }}
        />
      </div>
      <span class="timeline-count" style={{ minWidth: `${2 * figure(length).length + 2}ch` }}>
        {figure(moves)} / {figure(length)}
      </span>
    </>
  );
}

function Marks(): JSX.Element {
  const { forks, bookmarks } = marks.value;
  const mark = (kind: string) => (moves: number) => (
    <i key={`${kind}${moves}`} class={kind} style={{ '--at': moves }} />
  );
  return <div aria-hidden="true">{[...forks.map(mark('fork')), ...bookmarks.map(mark('bookmark'))]}</div>;
}
