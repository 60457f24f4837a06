import { useSignal } from '@preact/signals';
import { Info } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Requests } from '../../shared/app/bridge';
import { t } from '../../shared/messages/text';
import { desktop } from '../shell/desktop';
import { Button } from '../ui/button';
import { Select } from '../ui/controls';
import type { OpenPack } from './open-pack';

/** Switches between the packs opened before, and tells about this one. */
export function PackChooser({ pack }: { pack: OpenPack }): JSX.Element {
  const recent = useSignal<ReturnType<Requests['knownPacks']>>([]);
  const showsNotes = useSignal(false);
  useEffect(() => void desktop.knownPacks().then((packs) => (recent.value = packs)), [pack]);
  const all = [...recent.value, { source: pack.info.source, title: pack.title }];
  const choices = [...new Map(all.map(({ source, title }) => [source, title]))];
  return (
    <>
      <div class="panel-row">
        <Select
          label={t('packChooser')}
          value={pack.info.source}
          options={choices}
          onChoose={(source) => desktop.openPack(source)}
        />
        <Button
          icon={Info}
          name={t('aboutPack')}
          aria-pressed={showsNotes.value}
          onClick={() => {
            showsNotes.value = !showsNotes.value;
          }}
        />
      </div>
      {showsNotes.value && <PackNotes pack={pack} />}
    </>
  );
}

function PackNotes({ pack }: { pack: OpenPack }): JSX.Element {
  const { author, email, url, notes } = pack.info.header;
  const entry = pack.levels[pack.levelNumber - 1];
  const ofPack = [author && t('notesAuthor', { author }), notes, email, url].filter(Boolean).join('\n');
  const ofLevel = [
    entry?.author && entry.author !== author && t('notesAuthor', { author: entry.author }),
    entry?.notes,
  ]
    .filter(Boolean)
    .join('\n');
  return (
    <section class="pack-notes" aria-label={t('aboutPack')}>
      <p>{ofPack || t('packWithoutNotes')}</p>
      {ofLevel && (
        <p>
          <b>{t('notesOfLevel')}</b>
          {`\n${ofLevel}`}
        </p>
      )}
    </section>
  );
}
