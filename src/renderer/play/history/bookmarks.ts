import type { Signal } from '@preact/signals';
import { signal } from '@preact/signals';
import { t } from '../../../shared/messages/text';
import type { Bookmark } from '../../../shared/progress/progress';
import type { PlaySession } from '../session';

export class Bookmarks {
  readonly #session: PlaySession;
  readonly #all: Signal<readonly Bookmark[]>;

  constructor(session: PlaySession, stored: readonly Bookmark[]) {
    this.#session = session;
    this.#all = signal(stored);
  }

  get all(): readonly Bookmark[] {
    return this.#all.value;
  }

  replaceAll(bookmarks: readonly Bookmark[]): void {
    this.#all.value = bookmarks;
  }

  markPosition(): void {
    const lurd = this.#session.game.lurd();
    if (!this.all.some((bookmark) => bookmark.lurd === lurd)) this.put({ lurd, name: null });
    this.#session.services.say(t('bookmarked', { move: lurd.length }));
  }

  /** In place of any other of the same moves. */
  put(bookmark: Bookmark): void {
    const others = this.all.filter(({ lurd }) => lurd !== bookmark.lurd);
    this.replaceAll([...others, bookmark].sort((a, b) => a.lurd.length - b.lurd.length));
  }

  delete(bookmark: Bookmark): void {
    this.replaceAll(this.all.filter((other) => other !== bookmark));
    this.#session.deletions.offerUndo(t('bookmarkDeleted'), () => this.put(bookmark));
  }
}
