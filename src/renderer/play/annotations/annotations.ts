import { signal } from '@preact/signals';
import type { Point } from '../../../shared/graphics/drawing';
import type { Bookmark, Plan } from '../../../shared/progress/progress';
import { offerUndo } from '../deletions';

export const plan = signal<Plan>({ labels: [], arrows: [], note: '' });
export const bookmarks = signal<readonly Bookmark[]>([]);

const isSame = (one: Point, other: Point): boolean => one[0] === other[0] && one[1] === other[1];

export function labelAt(point: Point): string | null {
  return plan.value.labels.find(({ at }) => isSame(at, point))?.text ?? null;
}

export function setLabel(point: Point, text: string | null): void {
  const others = plan.value.labels.filter(({ at }) => !isSame(at, point));
  plan.value = { ...plan.value, labels: text ? [...others, { at: point, text }] : others };
}

/** Drawing an arrow again removes it. */
export function toggleArrow(from: Point, to: Point): void {
  const { arrows } = plan.value;
  const others = arrows.filter((arrow) => !isSame(arrow.from, from) || !isSame(arrow.to, to));
  plan.value = { ...plan.value, arrows: others.length < arrows.length ? others : [...arrows, { from, to }] };
}

export function clearMarkings(): void {
  const { labels, arrows } = plan.value;
  plan.value = { ...plan.value, labels: [], arrows: [] };
  offerUndo('Markings cleared', () => {
    for (const { at, text } of labels) setLabel(at, labelAt(at) ?? text);
    plan.value = { ...plan.value, arrows: [...arrows, ...plan.value.arrows] };
  });
}

export function setNote(note: string): void {
  plan.value = { ...plan.value, note };
}

export function addBookmark(bookmark: Bookmark): void {
  bookmarks.value = [...bookmarks.value.filter(({ lurd }) => lurd !== bookmark.lurd), bookmark].sort(
    (a, b) => a.lurd.length - b.lurd.length,
  );
}

export function deleteBookmark(bookmark: Bookmark): void {
  bookmarks.value = bookmarks.value.filter((other) => other !== bookmark);
  offerUndo('Bookmark deleted', () => addBookmark(bookmark));
}
