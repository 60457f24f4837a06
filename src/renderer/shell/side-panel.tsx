import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PANEL_TABS, type PanelTab } from '../../shared/app/preferences';
import { LevelsTab } from '../library/levels-tab';
import { deletions, undoDeletion } from '../play/deletions';
import { HistoryTab } from '../play/history/feature';
import { SolutionsTab } from '../play/solutions/feature';
import { SolverTab } from '../play/solver/feature';
import { wantedFocus } from '../state/panel';
import { isStarting } from '../state/starting';
import { Button } from '../ui/button';
import { preferences, setPreferences } from './preferences';

const TABS: Record<PanelTab, { label: string; Content: FunctionComponent }> = {
  levels: { label: 'Levels', Content: LevelsTab },
  history: { label: 'History', Content: HistoryTab },
  solutions: { label: 'Solutions', Content: SolutionsTab },
  solver: { label: 'Solver', Content: SolverTab },
};

export function SidePanel(): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const { panelTab, helpOffered } = preferences.value;
  const tabs = PANEL_TABS.filter((tab) => helpOffered || tab !== 'solver');
  const current = tabs.includes(panelTab) ? panelTab : 'levels';
  const { Content, label } = TABS[current];
  const focus = !isStarting.value && wantedFocus.value;
  useLayoutEffect(() => {
    if (!focus) return;
    const find = (selector: string): HTMLElement | null | undefined => panel.current?.querySelector(selector);
    (find(focus) ?? find('[role=tab][aria-selected=true]'))?.focus();
    wantedFocus.value = null;
  }, [focus]);
  return (
    <aside ref={panel} class="side-panel">
      <TabList tabs={tabs} current={current} />
      <div class="tab-content" role="tabpanel" aria-label={label}>
        {!isStarting.value && <Content />}
      </div>
      <UndoBar />
    </aside>
  );
}

function TabList({ tabs, current }: { tabs: PanelTab[]; current: PanelTab }): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    setPreferences({ panelTab: tabs.at((tabs.indexOf(current) + step) % tabs.length) });
    wantedFocus.value = '[role=tab][aria-selected=true]';
  };
  return (
    <div role="tablist" onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === current}
          tabIndex={tab === current ? 0 : -1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => setPreferences({ panelTab: tab })}
        >
          {TABS[tab].label}
        </button>
      ))}
    </div>
  );
}

function UndoBar(): JSX.Element | null {
  const latest = deletions.value.at(-1);
  if (!latest) return null;
  return (
    <div class="undo-bar">
      <span aria-live="polite">{latest.text}</span>
      <Button text="Bring it back" look="outlined" onClick={undoDeletion} />
    </div>
  );
}
