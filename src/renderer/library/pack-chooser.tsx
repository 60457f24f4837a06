import { useSignal, useSignalEffect } from '@preact/signals';
import { Info } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Requests } from '../../shared/app/bridge';
import { desktop } from '../shell/desktop';
import { Button } from '../ui/button';
import { Select } from '../ui/controls';
import { currentEntry, shownPack } from './open-pack';

/** Switches between the packs opened before, and tells about this one. */
export function PackChooser(): JSX.Element | null {
  const recent = useSignal<ReturnType<Requests['knownPacks']>>([]);
  const showsNotes = useSignal(false);
  useSignalEffect(() => {
    if (!shownPack.value) return;
    void desktop.knownPacks().then((packs) => {
      recent.value = packs;
    });
  });
  const pack = shownPack.value;
  if (!pack) return null;
  const all = [...recent.value, { source: pack.source, title: pack.header.title }];
  const choices = [...new Map(all.map(({ source, title }) => [source, title]))];
  return (
    <>
      <div class="panel-row">
        <Select
          label="Pack"
          value={pack.source}
          options={choices}
          onChoose={(source) => desktop.openPack(source)}
        />
        <Button
          icon={Info}
          name="About this pack"
          aria-pressed={showsNotes.value}
          onClick={() => {
            showsNotes.value = !showsNotes.value;
          }}
        />
      </div>
      {showsNotes.value && <PackNotes />}
    </>
  );
}

function PackNotes(): JSX.Element {
  const { author, email, url, notes } = shownPack.value?.header ?? {};
  const entry = currentEntry.value;
  const ofPack = [author && `By ${author}`, notes, email, url].filter(Boolean).join('\n');
  const ofLevel = [entry?.author && entry.author !== author && `By ${entry.author}`, entry?.notes]
    .filter(Boolean)
    .join('\n');
  return (
    <section class="pack-notes" aria-label="About this pack">
      <p>{ofPack || 'This pack names no author and has no notes.'}</p>
      {ofLevel && (
        <p>
          <b>This level</b>
          {`\n${ofLevel}`}
        </p>
      )}
    </section>
  );
}
