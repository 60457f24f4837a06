import { computed } from '@preact/signals';
import { Pause, Play, Rewind } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { figure } from '../../../shared/base/words';
import { t } from '../../../shared/messages/text';
import { CommandButton } from '../../shell/command-button';
import { act } from '../../shell/commands';
import { setPreferences } from '../../shell/preferences';
import { Select } from '../../ui/controls';
import { giveKeysToBoard } from '../../ui/focus';
import type { SessionProps } from '../feature';
import { FEATURES } from '../features';

/** Moves a second. */
const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 500, 2000, 10_000];
/** More marks than this would run into each other. */
const MARK_PLACES = 200;

export function Timeline({ session }: SessionProps): JSX.Element | null {
  const hasLine = useMemo(() => computed(() => session.game.lineLength > 0), [session]);
  const {
    lines: { replayDirection },
    preferences: { replaySpeed },
  } = session;
  if (!hasLine.value) return null;
  return (
    <div class="timeline">
      <CommandButton id="replayBackwards" icon={replayDirection === -1 ? Pause : Rewind} />
      <CommandButton id="replay" icon={replayDirection === 1 ? Pause : Play} />
      <Scrubber session={session} />
      <Select
        label={t('replaySpeed')}
        value={replaySpeed}
        options={[...new Set([...SPEEDS, replaySpeed])].map((speed) => [speed, t('replayRate', { speed })])}
        onChoose={(chosen) => setPreferences({ replaySpeed: chosen })}
      />
    </div>
  );
}

function Scrubber({ session }: SessionProps): JSX.Element {
  const { moves, lineLength: length } = session.game;
  const alarmsAtGrab = useRef<number | null>(null);
  const scrubTo = (target: number): void => {
    session.playback.stop();
    // One drag is one jump, and beeps once at most.
    const hasBeeped = alarmsAtGrab.current !== null && session.limitAlarms > alarmsAtGrab.current;
    session[hasBeeped ? 'change' : 'advance']((game) => game.goTo(target));
  };
  return (
    <>
      <div class="scrubber" style={{ '--length': length, '--moves': moves }}>
        <Marks session={session} />
        {FEATURES.map(
          ({ TimelineLayer }, index) => TimelineLayer && <TimelineLayer key={index} session={session} />,
        )}
        <input
          type="range"
          aria-label={t('timelinePosition')}
          max={length}
          value={moves}
          onInput={({ currentTarget: { valueAsNumber } }) => act(() => scrubTo(valueAsNumber))}
          onPointerDown={() => {
            alarmsAtGrab.current = session.limitAlarms;
          }}
          onPointerUp={() => {
            alarmsAtGrab.current = null;
            giveKeysToBoard();
          }}
        />
      </div>
      <span class="timeline-count" style={{ minWidth: `${2 * figure(length).length + 3}ch` }}>
        {t('timelineCount', { moves, length })}
      </span>
    </>
  );
}

function Marks({ session }: SessionProps): JSX.Element {
  const game = session.lines.settledGame;
  const { all } = session.bookmarks;
  const line = !game.isReverse && all.length > 0 ? game.lurd(game.lineLength) : null;
  const bookmarks = all.filter(({ lurd }) => line?.startsWith(lurd)).map(({ lurd }) => lurd.length);
  const spacing = Math.max(1, game.lineLength / MARK_PLACES);
  const forks = [
    ...new Map(game.history.forks().map((moves) => [Math.floor(moves / spacing), moves])).values(),
  ];
  const mark = (kind: string) => (moves: number) => (
    <i key={`${kind}${moves}`} class={kind} style={{ '--at': moves }} />
  );
  return <div aria-hidden="true">{[...forks.map(mark('fork')), ...bookmarks.map(mark('bookmark'))]}</div>;
}
