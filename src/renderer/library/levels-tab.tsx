import { signal, useComputed, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import type { PackLevel } from '../../shared/packs/pack';
import { LevelCard } from '../panels/side/level-card';
import { inTurn } from '../shell/input-queue';
import { wantedFocus } from '../state/panel';
import { Button } from '../ui/button';
import { giveKeysToBoard } from '../ui/focus';
import { PickList } from '../ui/pick-list';
import { isSolved, needMarks } from './marks';
import { goToLevel, levelNumber, shownPack } from './open-pack';
import { PackChooser } from './pack-chooser';

const search = signal('');
const showsUnsolvedOnly = signal(false);

/** A search that found something in one pack would hide most of the next. */
shownPack.subscribe(() => {
  search.value = '';
});

function matches({ title, author }: PackLevel, number: number, words: string): boolean {
  return String(number) === words || `${title}\n${author ?? ''}`.toLowerCase().includes(words);
}

export function LevelsTab(): JSX.Element | null {
  const numbers = useComputed(() => {
    const words = search.value.trim().toLowerCase();
    const isListed = (entry: PackLevel, number: number): boolean =>
      (words === '' || matches(entry, number, words)) &&
      !(showsUnsolvedOnly.value && (entry.problem || isSolved(number)));
    const listed: number[] = [];
    for (const [index, entry] of shownPack.value?.levels.entries() ?? [])
      if (isListed(entry, index + 1)) listed.push(index + 1);
    return listed;
  });
  const active = useSignal(0);
  useSignalEffect(() => {
    active.value = Math.max(0, numbers.value.indexOf(levelNumber.value));
  });
  useSignalEffect(() => void (shownPack.value && needMarks()));

  const levels = shownPack.value?.levels;
  if (!levels) return null;
  const choose = (index = active.value): void => {
    const number = numbers.value[index];
    if (!number) return;
    giveKeysToBoard();
    inTurn(() => goToLevel(number));
  };
  return (
    <>
      <PackChooser />
      <div class="panel-row">
        <input
          type="search"
          aria-label="Search title or author"
          placeholder="Search title or author"
          value={search.value}
          onInput={(event) => {
            search.value = event.currentTarget.value;
          }}
          onKeyDown={(event) => {
            if (event.key === 'Enter') choose();
            if (event.key === 'ArrowDown') wantedFocus.value = '[role=listbox]';
          }}
        />
        <Button
          text="Unsolved"
          tip="Show only the levels that you have not solved"
          look="outlined"
          aria-pressed={showsUnsolvedOnly.value}
          onClick={() => {
            showsUnsolvedOnly.value = !showsUnsolvedOnly.value;
          }}
        />
      </div>
      {numbers.value.length === 0 ? (
        <p class="empty">
          {search.value.trim() ? 'No level matches.' : 'You have solved every level of this pack.'}
        </p>
      ) : (
        <PickList
          label="Levels"
          count={numbers.value.length}
          rowHeight={9.125}
          minItemWidth={8}
          active={active.value}
          isCurrent={(index) => numbers.value[index] === levelNumber.value}
          onActivate={(index) => {
            active.value = index;
          }}
          onClick={choose}
          keys={{ Enter: choose, ' ': choose }}
        >
          {(index) => {
            const number = numbers.value[index] as number;
            return <LevelCard number={number} entry={levels[number - 1] as PackLevel} />;
          }}
        </PickList>
      )}
    </>
  );
}
