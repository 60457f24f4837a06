import type { FunctionComponent, JSX } from 'preact';
import { openLevel } from '../../state/level';
import { type HistorySection, historySection } from '../../state/panel';
import { Button } from '../../ui/button';
import { plan, setNote } from '../annotations/annotations';
import { BookmarkList } from './bookmark-list';
import { LineList } from './line-list';

const SECTIONS: Record<HistorySection, FunctionComponent> = {
  Lines: LineList,
  Bookmarks: BookmarkList,
  Note,
};

export function HistoryTab(): JSX.Element {
  if (!openLevel.value) return <p class="empty">This level cannot be played.</p>;
  const Section = SECTIONS[historySection.value];
  return (
    <>
      <div class="segments">
        {(Object.keys(SECTIONS) as HistorySection[]).map((name) => (
          <Button
            key={name}
            text={name}
            aria-pressed={name === historySection.value}
            onClick={() => (historySection.value = name)}
          />
        ))}
      </div>
      <Section />
    </>
  );
}

function Note(): JSX.Element {
  return (
    <textarea
      class="level-note"
      aria-label="Your note on this level"
      placeholder="Your plan for this level. Right-click a square to label it, or right-drag to draw an arrow."
      data-takes-keys
      value={plan.value.note}
      onInput={(event) => setNote(event.currentTarget.value)}
    />
  );
}
