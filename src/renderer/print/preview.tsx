import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { makeLevelRange } from '../../shared/base/level-range';
import { moved } from '../../shared/graphics/drawing';
import { makeSvg } from '../../shared/graphics/svg';
import { MARGIN, PAPERS } from '../../shared/graphics/worksheet/layout';
import type { Worksheet } from '../../shared/graphics/worksheet/plan';
import { preferences } from '../shell/preferences';
import { Button } from '../ui/button';
import { pageOf } from './choices';

/** One page at a time, in the markup that is printed. Without a worksheet, an empty sheet. */
export function Preview({ sheet }: { sheet: Worksheet | null }): JSX.Element {
  const wanted = useSignal(0);
  const frame = useRef<HTMLDivElement>(null);
  const paper = PAPERS[preferences.value.paper];
  const pageCount = sheet?.pages.length ?? 0;
  const page = Math.max(0, Math.min(wanted.value, pageCount - 1));
  const numbers = sheet?.pages[page]?.map(({ number }) => number) ?? [];

  useLayoutEffect(() => {
    const shapes = sheet ? moved(pageOf(sheet, page).shapes, [MARGIN, MARGIN]) : [];
    const parsed = new DOMParser().parseFromString(makeSvg({ ...paper, shapes }), 'text/html');
    frame.current?.replaceChildren(...parsed.body.children);
  }, [sheet, page, paper]);

  // The pages go round, since a button that became disabled would lose the focus.
  const turn = (step: number): void => {
    wanted.value = (page + step + pageCount) % pageCount;
  };
  return (
    <div class="preview">
      <div
        ref={frame}
        class={sheet ? 'sheet' : 'sheet blank'}
        style={{ '--proportions': paper.width / paper.height }}
        role="img"
        aria-label={
          sheet
            ? `Preview of the page with ${numbers.length > 1 ? 'levels' : 'level'} ${makeLevelRange(numbers)}`
            : 'No preview'
        }
      />
      <div class="pager">
        <Button icon={ChevronLeft} name="Previous page" disabled={pageCount < 2} onClick={() => turn(-1)} />
        <span aria-live="polite">{sheet ? `Page ${page + 1} of ${pageCount}` : 'No pages'}</span>
        <Button icon={ChevronRight} name="Next page" disabled={pageCount < 2} onClick={() => turn(1)} />
      </div>
    </div>
  );
}
