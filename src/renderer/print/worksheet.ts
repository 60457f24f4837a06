import { computed, signal } from '@preact/signals';
import { makeLevelRange } from '../../shared/base/level-range';
import type { Drawing } from '../../shared/graphics/drawing';
import type { Booklet } from '../../shared/graphics/printout';
import { SVG_FONT } from '../../shared/graphics/svg';
import type { Format, Measure, Worksheet } from '../../shared/graphics/worksheet';
import { drawPage, planWorksheet } from '../../shared/graphics/worksheet';
import { t, textOf } from '../../shared/messages/text';
import type { OpenPack } from '../library/open-pack';
import { flushAutosaves } from '../shell/autosave';
import { desktop } from '../shell/desktop';
import { closeDialog, openDialog } from '../shell/dialog';
import { log, passOn } from '../shell/messages';
import { preferences } from '../shell/preferences';
import { isPrinting, whilePrinting } from './printing';

/** Kept from one worksheet to the next. */
const lastFormat = signal<Omit<Format, 'paper'>>({
  perPage: 4,
  hasCoordinates: preferences.peek().coordinates,
});

const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;

const measure: Measure = (text, size, weight) => {
  ruler.font = `${weight} ${size}px ${SVG_FONT}`;
  return ruler.measureText(text).width;
};

/** What the player has chosen to print of a pack. */
export class WorksheetChoices {
  readonly #pack: OpenPack;
  readonly #range = signal('');
  /** Why the last button that was pressed did nothing. It lasts until a choice changes. */
  readonly #failure = signal<{ text: string; of: unknown } | null>(null);
  readonly planned = computed(() => planWorksheet(this.#pack.levels, this.range, this.format));

  /** It begins with one full page. */
  constructor(pack: OpenPack) {
    this.#pack = pack;
    this.chooseFromHere(this.format.perPage);
  }

  get range(): string {
    return this.#range.value;
  }

  get format(): Format {
    return { ...lastFormat.value, paper: preferences.value.paper };
  }

  get failure(): string {
    return this.#failure.value?.of === this.planned.value ? this.#failure.value.text : '';
  }

  setRange(range: string): void {
    this.#range.value = range;
  }

  setFormat(changes: Partial<Omit<Format, 'paper'>>): void {
    lastFormat.value = { ...lastFormat.value, ...changes };
  }

  /** The level in play, and those after it. */
  chooseFromHere(most: number): void {
    const first = this.#pack.levelNumber;
    this.setRange(makeLevelRange(this.#numbers().slice(first - 1, first - 1 + most)));
  }

  chooseAll(): void {
    this.setRange(makeLevelRange(this.#numbers()));
  }

  async chooseUnsolved(): Promise<void> {
    flushAutosaves();
    await this.#pack.marks.load();
    const numbers = this.#numbers().filter((number) => this.#pack.isUnsolved(number));
    if (numbers.length > 0) this.setRange(makeLevelRange(numbers));
    else this.#fail(t('worksheetNoneUnsolved'));
  }

  pageOf(sheet: Worksheet, page: number): Drawing {
    return drawPage(sheet, page, this.#pack.title, measure);
  }

  /** The dialog stays open, with its choices, unless this succeeds. */
  async send(request: 'print' | 'exportPdf'): Promise<void> {
    const [planned, dialog] = [this.planned.value, openDialog.value];
    if (!planned.ok || isPrinting.value) return;
    this.#failure.value = null;
    const report = await whilePrinting(async () => desktop[request](await this.#bookletOf(planned.value)));
    const isOpen = openDialog.value === dialog;
    if (isOpen && !report.ok) {
      log('error', textOf(report.error));
      return this.#fail(textOf(report.error));
    }
    if (isOpen && report.ok && report.value) closeDialog();
    passOn(report);
  }

  #numbers(): number[] {
    return this.#pack.levels.map((_, index) => index + 1);
  }

  #fail(text: string): void {
    this.#failure.value = { text, of: this.planned.value };
  }

  async #bookletOf(sheet: Worksheet): Promise<Booklet> {
    const pages: Drawing[] = [];
    while (pages.length < sheet.pages.length) {
      // Lets the window draw between the pages.
      await scheduler.yield();

      pages.push(this.pageOf(sheet, pages.length));
    }
    return { heading: t('worksheetHeading', { pack: this.#pack.title }), pages };
  }
}
