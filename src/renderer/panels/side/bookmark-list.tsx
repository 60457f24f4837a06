import { BookmarkPlus, CornerDownRight } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Bookmark } from '../../../shared/progress/progress';
import { countPushes } from '../../../shared/sokoban/direction';
import { replay } from '../../../shared/sokoban/replay';
import { count, figure } from '../../../shared/words';
import { Thumbnail } from '../../board/thumbnail';
import { goToMoves } from '../../commands/lines';
import { shortcutOf } from '../../shortcuts';
import { askForName } from '../../state/dialog';
import { openLevel } from '../../state/level';
import { addBookmark, bookmarks, deleteBookmark } from '../../state/plan';
import { CommandButton } from '../buttons';
import { ActionList } from './action-list';

export function BookmarkList(): JSX.Element {
  if (bookmarks.value.length === 0) {
    return (
      <div class="empty">
        <p>A bookmark ({shortcutOf('bookmark')}) brings you back to a position from any line.</p>
        <CommandButton id="bookmark" text="Bookmark this position" look="outlined" />
      </div>
    );
  }
  return (
    <ActionList
      label="Bookmarks"
      items={bookmarks.value}
      keyOf={({ lurd }) => lurd}
      rowHeight={6}
      use={{ text: 'Go there', icon: CornerDownRight, run: ({ lurd }) => goToMoves(lurd) }}
      onName={({ lurd, name }) =>
        askForName('Name the bookmark', name, (text) => addBookmark({ lurd, name: text }))
      }
      onDelete={deleteBookmark}
      moreButtons={() => <CommandButton id="bookmark" icon={BookmarkPlus} />}
    >
      {(bookmark) => <BookmarkCard bookmark={bookmark} />}
    </ActionList>
  );
}

function BookmarkCard({ bookmark }: { bookmark: Bookmark }): JSX.Element {
  const { lurd, name } = bookmark;
  const level = openLevel.value?.level;
  const title = name ?? `Move ${figure(lurd.length)}`;
  return (
    <div class="card picture-card">
      <Thumbnail subject={bookmark} position={() => (level ? replay(level, lurd).position : null)} />
      <div>
        <b title={title}>{title}</b>{' '}
        <span>
          {count(lurd.length, 'move')}, {count(countPushes(lurd), 'push', 'pushes')}
        </span>
      </div>
    </div>
  );
}
