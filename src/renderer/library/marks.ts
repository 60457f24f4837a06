import { signal } from '@preact/signals';
import type { Mark } from '../../shared/progress/mark';
import { desktop } from '../shell/desktop';
import { log } from '../state/log';

interface Marks {
  packId: number;
  byNumber: Map<number, Mark | null>;
  /** For a level that is in the pack more than once, all its numbers. */
  twins: Map<number, number[]>;
  arrival: Promise<void> | null;
}

/** The maps can be large, so they change in place, and each change makes a new wrapper. */
const watched = signal<{ marks: Marks }>({ marks: emptyMarks(0) });

function emptyMarks(packId: number): Marks {
  return { packId, byNumber: new Map(), twins: new Map(), arrival: null };
}

export function resetMarks(packId: number): void {
  watched.value = { marks: emptyMarks(packId) };
}

export function markOfLevel(number: number): Mark | null {
  return watched.value.marks.byNumber.get(number) ?? null;
}

export function isSolved(number: number): boolean {
  return Boolean(markOfLevel(number)?.best);
}

export function setMark(number: number, mark: Mark | null): void {
  const { marks } = watched.peek();
  if (JSON.stringify(marks.byNumber.get(number)) === JSON.stringify(mark)) return;
  for (const twin of marks.twins.get(number) ?? [number]) marks.byNumber.set(twin, mark);
  watched.value = { marks };
}

/** Working out a pack's marks takes a process, so it waits until something needs them. */
export function needMarks(): Promise<void> {
  const { marks } = watched.value;
  marks.arrival ??= fetchMarks(marks);
  return marks.arrival;
}

async function fetchMarks(marks: Marks): Promise<void> {
  const stored = await desktop.readMarks(marks.packId);
  if (marks !== watched.peek().marks) return;
  if (!stored.ok) return log('warning', `Could not work out which levels are solved: ${stored.error}.`);
  // What was played meanwhile is newer than what was read.
  const played = marks.byNumber;
  marks.byNumber = new Map(stored.value.marks);
  marks.twins = new Map(stored.value.twins.flatMap((group) => group.map((number) => [number, group])));
  for (const [number, mark] of played) setMark(number, mark);
  watched.value = { marks };
}
