import { computed, signal } from '@preact/signals';
import type { Drawing } from '../../shared/graphics/drawing';
import { SVG_FONT } from '../../shared/graphics/svg';
import type { Format } from '../../shared/graphics/worksheet/layout';
import { drawPage, type Measure } from '../../shared/graphics/worksheet/page';
import { planWorksheet, type Worksheet } from '../../shared/graphics/worksheet/plan';
import { packTitle, shownPack } from '../library/open-pack';
import { preferences } from '../shell/preferences';

export const range = signal('');
export const perPage = signal<Format['perPage']>(4);
export const hasCoordinates = signal(preferences.value.coordinates);

export const worksheet = computed(() =>
  planWorksheet(shownPack.value?.levels ?? [], range.value, {
    paper: preferences.value.paper,
    perPage: perPage.value,
    hasCoordinates: hasCoordinates.value,
  }),
);

const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;

const measure: Measure = (text, size, weight) => {
  ruler.font = `${weight} ${size}px ${SVG_FONT}`;
  return ruler.measureText(text).width;
};

export function pageOf(sheet: Worksheet, page: number): Drawing {
  return drawPage(sheet, page, packTitle.value, measure);
}
