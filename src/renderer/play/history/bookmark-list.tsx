import { BookmarkPlus, CornerDownRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { count, figure } from '../../../shared/base/words';
import type { SavedGame } from '../../../shared/packs/pack';
import type { Bookmark } from '../../../shared/progress/progress';
import { countPushes } from '../../../shared/sokoban/direction';
import { replay } from '../../../shared/sokoban/replay';
import { Thumbnail } from '../../canvas/thumbnail';
import { shortcutOf } from '../../shell/shortcuts';
import { askForName } from '../../state/dialog';
import { openLevel } from '../../state/level';
import { CommandButton } from '../../ui/button';
import { ActionList } from '../action-list';
import { addBookmark, bookmarks, deleteBookmark } from '../annotations/annotations';
import { changeGame } from '../session';
import { goToMoves } from './lines';

type Place = Bookmark | SavedGame;

export function BookmarkList(): JSX.Element {
  const places: Place[] = [...bookmarks.value, ...(openLevel.value?.entry.savedGames ?? [])];
  if (places.length === 0) {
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
      items={places}
      keyOf={(place) => (isOwn(place) ? place.lurd : place)}
      rowHeight={6}
      use={{ text: 'Go there', icon: CornerDownRight, run: goTo }}
      isEditable={isOwn}
      onName={(place) =>
        isOwn(place) && askForName('Name the bookmark', place.name, (name) => addBookmark({ ...place, name }))
      }
      onDelete={(place) => isOwn(place) && deleteBookmark(place)}
      moreButtons={() => <CommandButton id="bookmark" icon={BookmarkPlus} />}
    >
      {(place) => <PlaceCard place={place} />}
    </ActionList>
  );
}

function isOwn(place: Place): place is Bookmark {
  return 'name' in place;
}

/** The moves that a saved game had taken back are left ready to redo. */
function goTo(place: Place): void {
  const redo = isOwn(place) ? '' : (place.redo ?? '');
  goToMoves(place.lurd + redo);
  if (redo) changeGame((game) => game.goTo(place.lurd.length));
}

function PlaceCard({ place }: { place: Place }): JSX.Element {
  const { lurd } = place;
  const level = openLevel.value?.level;
  const title = isOwn(place) ? (place.name ?? `Move ${figure(lurd.length)}`) : place.title;
  return (
    <div class="card picture-card">
      <Thumbnail subject={place} position={() => (level ? replay(level, lurd).position : null)} />
      <div>
        <b title={title}>{title}</b>{' '}
        <span>
          {count(lurd.length, 'move')}, {count(countPushes(lurd), 'push', 'pushes')}
        </span>{' '}
        {!isOwn(place) && <small>From the file</small>}
      </div>
    </div>
  );
}
