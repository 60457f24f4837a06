import { signal } from '@preact/signals';
import type { Bookmark, Plan } from '../../shared/progress/progress';

export const plan = signal<Plan>({ labels: [], arrows: [], note: '' });
export const bookmarks = signal<readonly Bookmark[]>([]);
