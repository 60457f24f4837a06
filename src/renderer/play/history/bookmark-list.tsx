import { BookmarkPlus, CornerDownRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../shared/messages/text';
import type { SavedGame } from '../../../shared/packs/pack';
import type { Bookmark } from '../../../shared/progress/progress';
import { countPushes } from '../../../shared/sokoban/direction';
import { positionAfter } from '../../../shared/sokoban/game';
import type { Level } from '../../../shared/sokoban/level';
import { Thumbnail } from '../../canvas/thumbnail';
import { CommandButton } from '../../shell/command-button';
import { askForName } from '../../shell/dialog';
import { shortcutOf } from '../../shell/shortcuts';
import { ActionList } from '../action-list';
import type { SessionProps } from '../feature';
import { titleOfBookmark } from './bookmarks';

type Place = Bookmark | SavedGame;

export function BookmarkList({ session: { bookmarks, entry, level, lines } }: SessionProps): JSX.Element {
  const places: Place[] = [...bookmarks.all, ...(entry.savedGames ?? [])];
  if (places.length === 0) {
    return (
      <div class="empty">
        <p>{t('bookmarksEmpty', { key: shortcutOf('bookmark') })}</p>
        <CommandButton id="bookmark" text={t('bookmarkButton')} look="outlined" />
      </div>
    );
  }
  return (
    <ActionList
      label={t('historyBookmarks')}
      items={places}
      keyOf={(place) => (isOwn(place) ? place.lurd : place)}
      rowHeight={6}
      use={{
        text: t('historyGoThere'),
        icon: CornerDownRight,
        run: (place) => lines.goToMoves(place, isOwn(place) ? null : 'file'),
      }}
      isEditable={isOwn}
      onName={(place) =>
        isOwn(place) &&
        askForName(t('bookmarkNaming'), place.name, (name) => bookmarks.put({ ...place, name }))
      }
      onDelete={(place) => isOwn(place) && bookmarks.delete(place)}
      moreButtons={() => <CommandButton id="bookmark" icon={BookmarkPlus} />}
    >
      {(place) => <PlaceCard place={place} level={level} />}
    </ActionList>
  );
}

function isOwn(place: Place): place is Bookmark {
  return 'name' in place;
}

function PlaceCard({ place, level }: { place: Place; level: Level }): JSX.Element {
  const { lurd } = place;
  const isReverse = 'isReverse' in place;
  const title = isOwn(place) ? titleOfBookmark(place) : place.title;
  return (
    <div class="card picture-card">
      <Thumbnail subject={place} position={() => positionAfter(level, lurd, isReverse)} />
      <div>
        <b title={title}>{title}</b>{' '}
        <span>{t('movesCommaPushes', { moves: lurd.length, pushes: countPushes(lurd) })}</span>{' '}
        {!isOwn(place) && <small>{t(isReverse ? 'reverseFromFile' : 'solutionFromFile')}</small>}
      </div>
    </div>
  );
}
