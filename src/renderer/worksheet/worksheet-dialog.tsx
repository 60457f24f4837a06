import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { makeLevelRange } from '../../shared/level-range';
import { PAPERS, PER_PAGE } from '../../shared/worksheet/layout';
import { extentOf } from '../../shared/worksheet/plan';
import { isPrinting, whilePrinting } from '../commands/print';
import { desktop } from '../desktop';
import { Button } from '../panels/buttons';
import { Dialog } from '../panels/dialog';
import { Field } from '../panels/field';
import { closeDialog, openDialog } from '../state/dialog';
import { log } from '../state/log';
import { isSolved, needMarks } from '../state/marks';
import { passOn } from '../state/messages';
import { levelCount, levelNumber, packTitle, shownPack } from '../state/pack';
import { preferences, setPreferences } from '../state/preferences';
import { saveChanges } from '../state/progress';
import { hasCoordinates, pageOf, perPage, range, worksheet } from './choices';
import { Preview } from './preview';
import { Radios } from './radios';
import './worksheet.css';

export function WorksheetDialog(): JSX.Element {
  // It starts as one full page, from the level in play.
  useMemo(() => {
    const length = Math.min(perPage.peek(), levelCount.peek() - levelNumber.peek() + 1);
    range.value = makeLevelRange(Array.from({ length }, (_, index) => levelNumber.peek() + index));
  }, []);
  const planned = worksheet.value;
  const sheet = planned.ok ? planned.value : null;
  /** Why the last button did nothing. It lasts until a choice changes. */
  const failure = useSignal('');
  useLayoutEffect(() => {
    failure.value = '';
  }, [planned]);

  const chooseUnsolved = async (): Promise<void> => {
    const numbers = await unsolvedLevels();
    if (numbers.length > 0) range.value = makeLevelRange(numbers);
    else failure.value = 'This pack has no unsolved level.';
  };

  const send = async (request: 'print' | 'exportPdf'): Promise<void> => {
    if (!sheet || isPrinting.value) return;
    failure.value = '';
    const pages = sheet.pages.map((_, page) => pageOf(sheet, page));
    const report = await whilePrinting(() =>
      desktop[request]({ heading: `${packTitle} – Worksheet`, pages }),
    );
    if (openDialog.value !== 'worksheet') return passOn(report);
    if (!report.ok) {
      log('error', report.error);
      failure.value = report.error;
    } else if (report.value) {
      closeDialog();
      passOn(report);
    }
  };

  const refusal = planned.ok ? failure.value : planned.error;
  const summary =
    sheet && (isPrinting.value ? `Making ${extentOf(sheet)}…` : `${extentOf(sheet)}. ${sheet.omissions}`);
  return (
    <Dialog title="Print a worksheet">
      <form
        class="worksheet"
        onSubmit={(event) => {
          event.preventDefault();
          void send('print');
        }}
      >
        <div class="choices">
          <div>
            <Field
              label="Levels"
              value={range.value}
              placeholder="1-20, 25"
              onInput={(text) => (range.value = text)}
            />
            <div class="row">
              <Button text="This level" look="outlined" onClick={() => (range.value = `${levelNumber}`)} />
              <Button
                text="All"
                look="outlined"
                onClick={() => (range.value = makeLevelRange(allLevels()))}
              />
              <Button text="Unsolved" look="outlined" onClick={chooseUnsolved} />
            </div>
          </div>
          <Radios
            legend="Levels to a page"
            values={PER_PAGE}
            chosen={perPage.value}
            onChoose={(value) => (perPage.value = value)}
          />
          <Radios
            legend="Paper"
            values={Object.keys(PAPERS) as (keyof typeof PAPERS)[]}
            chosen={preferences.value.paper}
            onChoose={(paper) => setPreferences({ paper })}
          />
          <label class="option">
            <input
              type="checkbox"
              checked={hasCoordinates.value}
              onChange={(event) => (hasCoordinates.value = event.currentTarget.checked)}
            />
            Coordinates
          </label>
          <p class={refusal ? 'note refused' : 'note'} aria-live="polite">
            {refusal || summary}
          </p>
        </div>
        <Preview sheet={sheet} />
        <footer class="row">
          <Button text="Export PDF…" look="outlined" disabled={!sheet} onClick={() => send('exportPdf')} />
          <button type="submit" class="button primary" disabled={!sheet}>
            Print…
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

function allLevels(): number[] {
  return Array.from({ length: levelCount.value }, (_, index) => index + 1);
}

async function unsolvedLevels(): Promise<number[]> {
  saveChanges();
  await needMarks();
  return allLevels().filter((number) => !shownPack.value?.levels[number - 1]?.problem && !isSolved(number));
}
