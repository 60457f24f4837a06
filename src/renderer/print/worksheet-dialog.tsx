import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { labelOf } from '../../shared/app/commands';
import { makeLevelRange } from '../../shared/base/level-range';
import { moved } from '../../shared/graphics/drawing';
import { makeSvg } from '../../shared/graphics/svg';
import type { Worksheet } from '../../shared/graphics/worksheet';
import { extentOf, MARGIN, PAPERS, PER_PAGE } from '../../shared/graphics/worksheet';
import { t, textOf } from '../../shared/messages/text';
import type { OpenPack } from '../library/open-pack';
import { Dialog } from '../shell/dialog';
import { setPreferences } from '../shell/preferences';
import { Button } from '../ui/button';
import { Field, Radios } from '../ui/controls';
import { isPrinting } from './printing';
import { WorksheetChoices } from './worksheet';
import './worksheet.css';

export function WorksheetDialog({ pack }: { pack: OpenPack }): JSX.Element {
  const choices = useMemo(() => new WorksheetChoices(pack), [pack]);
  const {
    range,
    format,
    planned: { value: planned },
  } = choices;
  const sheet = planned.ok ? planned.value : null;
  const submit = (event: Event): void => {
    event.preventDefault();
    void choices.send('print');
  };
  return (
    <Dialog title={t('worksheetDialog')}>
      <form class="worksheet" onSubmit={submit}>
        <div class="choices">
          <div>
            <Field
              label={t('worksheetLevels')}
              value={range}
              placeholder={t('worksheetExample')}
              onInput={(text) => choices.setRange(text)}
            />
            <div class="row">
              <Button
                text={t('worksheetThisLevel')}
                look="outlined"
                onClick={() => choices.chooseFromHere(1)}
              />
              <Button text={t('worksheetAll')} look="outlined" onClick={() => choices.chooseAll()} />
              <Button
                text={t('worksheetUnsolved')}
                look="outlined"
                onClick={() => choices.chooseUnsolved()}
              />
            </div>
            <Note choices={choices} />
          </div>
          <Radios
            legend={t('worksheetPerPage')}
            values={PER_PAGE}
            chosen={format.perPage}
            onChoose={(perPage) => choices.setFormat({ perPage })}
          />
          <Radios
            legend={t('worksheetPaper')}
            values={Object.keys(PAPERS) as (keyof typeof PAPERS)[]}
            chosen={format.paper}
            onChoose={(paper) => setPreferences({ paper })}
          />
          <label class="option">
            <input
              type="checkbox"
              checked={format.hasCoordinates}
              onChange={(event) => choices.setFormat({ hasCoordinates: event.currentTarget.checked })}
            />
            {t('worksheetCoordinates')}
          </label>
        </div>
        <Preview choices={choices} sheet={sheet} />
        <footer class="row">
          <Button
            text={labelOf('exportPdf')}
            look="outlined"
            disabled={!sheet}
            onClick={() => choices.send('exportPdf')}
          />
          <button type="submit" class="button primary" disabled={!sheet}>
            {labelOf('print')}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

/** What the choices come to, or what is wrong. */
function Note({
  choices: {
    failure,
    planned: { value: planned },
  },
}: {
  choices: WorksheetChoices;
}): JSX.Element {
  const note = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (failure) note.current?.scrollIntoView({ block: 'nearest' });
  }, [failure]);
  return (
    <p ref={note} class={planned.ok && !failure ? 'note' : 'note refused'} aria-live="polite">
      {failure || (planned.ok ? summaryOf(planned.value) : textOf(planned.error))}
    </p>
  );
}

function summaryOf(sheet: Worksheet): string {
  return t(isPrinting.value ? 'worksheetPreparing' : 'worksheetSummary', {
    extent: extentOf(sheet),
    omissions: sheet.omissions,
  });
}

/** One page at a time, in the markup that is printed. Without a worksheet, an empty sheet. */
function Preview({ choices, sheet }: { choices: WorksheetChoices; sheet: Worksheet | null }): JSX.Element {
  const wanted = useSignal(0);
  const frame = useRef<HTMLDivElement>(null);
  const paper = PAPERS[choices.format.paper];
  const pageCount = sheet?.pages.length ?? 0;
  const page = Math.max(0, Math.min(wanted.value, pageCount - 1));
  const numbers = sheet?.pages[page]?.map(({ number }) => number) ?? [];

  useLayoutEffect(() => {
    const shapes = sheet ? moved(choices.pageOf(sheet, page).shapes, [MARGIN, MARGIN]) : [];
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
            ? t('worksheetPreview', { count: numbers.length, levels: makeLevelRange(numbers) })
            : t('worksheetNoPreview')
        }
      />
      <div class="pager">
        <Button
          icon={ChevronLeft}
          name={t('worksheetPreviousPage')}
          disabled={pageCount < 2}
          onClick={() => turn(-1)}
        />
        <span aria-live="polite">
          {sheet ? t('worksheetPage', { page: page + 1, pages: pageCount }) : t('worksheetNoPages')}
        </span>
        <Button
          icon={ChevronRight}
          name={t('worksheetNextPage')}
          disabled={pageCount < 2}
          onClick={() => turn(1)}
        />
      </div>
    </div>
  );
}
