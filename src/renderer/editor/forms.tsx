import { signal } from '@preact/signals';
import { ArrowDown, ArrowUp, CopyPlus, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { DraftLevel } from '../../shared/packs/editor/draft';
import { inspect } from '../../shared/packs/editor/inspect';
import { sizeOf } from '../../shared/packs/editor/sketch';
import { drawSketch } from '../../shared/packs/editor/sketch-picture';
import { DrawingCanvas, thumbnailTile } from '../canvas/thumbnail';
import { Field } from '../panels/field';
import { Button, CommandButton } from '../ui/button';
import { giveKeysToBoard } from '../ui/focus';
import { PickList } from '../ui/pick-list';
import { draft, edited, editLevel, showLevel } from './draft';
import { deleteLevel, duplicateLevel, editHeader, shiftLevel } from './pack-edits';
import { select } from './painting';
import { setMaxMovesToBest, verdict } from './verdict';

const SECTIONS = { Level: LevelForm, Pack: PackForm, 'All levels': LevelList };
const section = signal<keyof typeof SECTIONS>('Level');

export function EditorPanel(): JSX.Element {
  const Section = SECTIONS[section.value];
  return (
    <aside class="side-panel">
      <div class="tab-content">
        <div class="segments">
          {(Object.keys(SECTIONS) as (keyof typeof SECTIONS)[]).map((name) => (
            <Button
              key={name}
              text={name}
              aria-pressed={name === section.value}
              onClick={() => (section.value = name)}
            />
          ))}
        </div>
        <Section />
      </div>
    </aside>
  );
}

function LevelForm(): JSX.Element {
  const { title, author, notes, maxMoves } = edited.value;
  const best = verdict.value?.best?.length;
  const isTooFew = verdict.value?.isProved && maxMoves !== null && maxMoves < (best ?? 0);
  return (
    <div class="form">
      <Field label="Title" value={title} onInput={(text) => editLevel({ title: text }, 'title')} />
      <Field
        label="Author"
        value={author ?? ''}
        onInput={(text) => editLevel({ author: text || null }, 'author')}
      />
      <Field label="Notes" isLong value={notes} onInput={(text) => editLevel({ notes: text }, 'notes')} />
      <Field
        label="MaxMoves"
        placeholder="No limit"
        value={String(maxMoves ?? '')}
        onInput={(text) =>
          editLevel({ maxMoves: Number(text.replace(/\D/g, '').slice(0, 9)) || null }, 'maxMoves')
        }
      />
      {isTooFew && <p class="note refused">No solution is that short: the fewest is {best}.</p>}
      <Button
        text="Set to the best known solution"
        look="outlined"
        disabled={!best}
        onClick={setMaxMovesToBest}
      />
    </div>
  );
}

function PackForm(): JSX.Element {
  const { title, author, notes } = draft.value.header;
  return (
    <div class="form">
      <Field
        label="Title of the pack"
        value={title}
        onInput={(text) => editHeader({ title: text }, 'pack title')}
      />
      <Field
        label="Author"
        value={author ?? ''}
        onInput={(text) => editHeader({ author: text || null }, 'pack author')}
      />
      <Field
        label="Notes"
        isLong
        value={notes}
        onInput={(text) => editHeader({ notes: text }, 'pack notes')}
      />
    </div>
  );
}

function LevelList(): JSX.Element {
  const { levels, index } = draft.value;
  return (
    <>
      <PickList
        label="Levels"
        count={levels.length}
        rowHeight={8}
        minItemWidth={7}
        active={index}
        isCurrent={(each) => each === index}
        onActivate={(each) => {
          select(null);
          showLevel(each);
        }}
        keys={{ Enter: giveKeysToBoard, Delete: deleteLevel }}
      >
        {(each) => <DraftCard number={each + 1} level={levels[each] as DraftLevel} />}
      </PickList>
      <div class="panel-actions">
        <CommandButton id="newLevel" icon={Plus} text="Add" />
        <Button icon={CopyPlus} name="Duplicate" onClick={duplicateLevel} />
        <Button icon={ArrowUp} name="Move earlier" disabled={index === 0} onClick={() => shiftLevel(-1)} />
        <Button
          icon={ArrowDown}
          name="Move later"
          disabled={index === levels.length - 1}
          onClick={() => shiftLevel(1)}
        />
        <Button icon={Trash2} name="Delete" disabled={levels.length === 1} onClick={deleteLevel} />
      </div>
    </>
  );
}

function DraftCard({ number, level: { board, title } }: { number: number; level: DraftLevel }): JSX.Element {
  return (
    <div class="card level-card" title={title}>
      <DrawingCanvas
        subject={board}
        draw={(palette) => drawSketch(inspect(board), { tile: thumbnailTile(sizeOf(board)), palette })}
      />
      <b>
        {number} {title}
      </b>
    </div>
  );
}
