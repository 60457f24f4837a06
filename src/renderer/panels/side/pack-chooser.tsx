import { useSignal, useSignalEffect } from '@preact/signals';
import { Info } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Requests } from '../../../shared/bridge';
import { desktop } from '../../desktop';
import { giveKeysToBoard } from '../../focus';
import { currentEntry, shownPack } from '../../state/pack';
import { Button } from '../buttons';

/** Switches between the packs opened before, and tells about this one. */
export function PackChooser(): JSX.Element | null {
  const recent = useSignal<ReturnType<Requests['recentPacks']>>([]);
  const showsNotes = useSignal(false);
  useSignalEffect(() => {
    if (!shownPack.value) return;
    void desktop.recentPacks().then((packs) => {
      recent.value = packs;
    });
  });
  const pack = shownPack.value;
  if (!pack) return null;
  const choices = [
    ...recent.value.filter(({ source }) => source !== pack.source),
    { source: pack.source, title: pack.header.title },
  ].sort((a, b) => a.title.localeCompare(b.title) || a.source.localeCompare(b.source));
  return (
    <>
      <div class="panel-row">
        <select
          aria-label="Pack"
          value={pack.source}
          onChange={({ currentTarget }) => {
            const chosen = currentTarget.value;
            // It shows the new pack only once that has opened.
            currentTarget.value = pack.source;
            giveKeysToBoard();
            void desktop.openPack(chosen);
          }}
        >
          {choices.map(({ source, title }) => (
            <option key={source} value={source}>
              {title}
            </option>
          ))}
        </select>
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
