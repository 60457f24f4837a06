import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { fold } from '../../shared/library/search-text';
import { t } from '../../shared/messages/text';
import { Button } from '../ui/button';
import { Segments } from '../ui/controls';
import { applies, runCommand } from './commands';
import { closeDialog, Dialog } from './dialog';
import { commandHelp } from './help-rows';
import type { Help, HelpRow } from './modes';
import './help.css';

export function HelpDialog({ help }: { help: Help }): JSX.Element {
  const showsAll = useSignal(!help.basics);
  return (
    <Dialog title={t('command.showKeys')}>
      <div class="help">
        {help.basics && (
          <Segments
            options={[
              [false, t('helpBasics')],
              [true, t('helpAllKeys')],
            ]}
            chosen={showsAll.value}
            onChoose={(chosen) => (showsAll.value = chosen)}
          />
        )}
        {!(help.basics && showsAll.value) && <p>{help.rules}</p>}
        {showsAll.value ? <AllKeys help={help} /> : help.basics}
      </div>
    </Dialog>
  );
}

function AllKeys({ help }: { help: Help }): JSX.Element {
  const search = useSignal('');
  const words = fold(search.value.trim());
  const groups = [...help.groups, ...commandHelp(applies)]
    .map(([heading, rows]) => ({
      heading,
      rows: rows.filter((row) => fold([heading, row].flat(2).join(' ')).includes(words)),
    }))
    .filter(({ rows }) => rows.length > 0);
  const changeKeys = (): void => {
    closeDialog();
    runCommand('changeKeys');
  };
  return (
    <>
      <div class="key-search">
        <input
          aria-label={t('keysFind')}
          placeholder={t('keysFind')}
          onInput={({ currentTarget }) => (search.value = currentTarget.value)}
        />
        <Button text={t('helpChangeKeys')} look="outlined" onClick={changeKeys} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section class="key-list" aria-label={t('keysList')} tabIndex={0}>
        {groups.length === 0 && <p class="empty">{t('keysNoMatch')}</p>}
        <div class="keys">
          {groups.map((group) => (
            <Group key={group.heading} {...group} />
          ))}
        </div>
      </section>
    </>
  );
}

function Group({ heading, rows }: { heading: string; rows: HelpRow[] }): JSX.Element {
  return (
    <section>
      <h3>{heading}</h3>
      <dl>
        {rows.map(([name, shortcuts]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {shortcuts.map((shortcut) => (
                <kbd key={shortcut}>{shortcut}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
