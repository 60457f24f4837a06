import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { PAPERS, PER_PAGE } from '../../shared/graphics/worksheet/layout';
import { extentOf, type Worksheet } from '../../shared/graphics/worksheet/plan';
import { Field } from '../panels/field';
import { Dialog } from '../shell/dialog';
import { preferences, setPreferences } from '../shell/preferences';
import { Button } from '../ui/button';
import { hasCoordinates, perPage, range, worksheet } from './choices';
import { Preview } from './preview';
import { isPrinting } from './printing';
import { Radios } from './radios';
import {
  chooseAll,
  chooseFromHere,
  chooseUnsolved,
  failure,
  forgetFailure,
  sendWorksheet,
} from './worksheet';
import './worksheet.css';

export function WorksheetDialog(): JSX.Element {
  // It opens with one full page.
  useMemo(() => chooseFromHere(perPage.peek()), []);
  const sheet = worksheet.value.ok ? worksheet.value.value : null;
  const submit = (event: Event): void => {
    event.preventDefault();
    void sendWorksheet('print');
  };
  return (
    <Dialog title="Print a worksheet">
      <form class="worksheet" onSubmit={submit}>
        <div class="choices">
          <div>
            <Field
              label="Levels"
              value={range.value}
              placeholder="1-20, 25"
              onInput={(text) => (range.value = text)}
            />
            <div class="row">
              <Button text="This level" look="outlined" onClick={() => chooseFromHere(1)} />
              <Button text="All" look="outlined" onClick={chooseAll} />
              <Button text="Unsolved" look="outlined" onClick={chooseUnsolved} />
            </div>
            <Note />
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
        </div>
        <Preview sheet={sheet} />
        <footer class="row">
          <Button
            text="Export PDF…"
            look="outlined"
            disabled={!sheet}
            onClick={() => sendWorksheet('exportPdf')}
          />
          <button type="submit" class="button primary" disabled={!sheet}>
            Print…
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

/** What the choices come to, or what is wrong. */
function Note(): JSX.Element {
  const note = useRef<HTMLParagraphElement>(null);
  const planned = worksheet.value;
  // A failure lasts until a choice changes or the dialog closes.
  useLayoutEffect(() => forgetFailure, [planned]);
  useLayoutEffect(() => {
    if (failure.value) note.current?.scrollIntoView({ block: 'nearest' });
  }, [failure.value]);
  return (
    <p ref={note} class={planned.ok && !failure.value ? 'note' : 'note refused'} aria-live="polite">
      {failure.value || (planned.ok ? summaryOf(planned.value) : planned.error)}
    </p>
  );
}

function summaryOf(sheet: Worksheet): string {
  return isPrinting.value ? `Preparing ${extentOf(sheet)}…` : `${extentOf(sheet)}. ${sheet.omissions}`;
}
