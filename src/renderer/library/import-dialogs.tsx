import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { t, textOf } from '../../shared/messages/text';
import type { Maker } from '../../shared/progress/credit';
import type { Omission, Tally } from '../../shared/progress/revisions';
import type { Claim } from '../../shared/progress/sok/read';
import { Dialog, DialogForm } from '../shell/dialog';
import { Choices, Field } from '../ui/controls';
import './import.css';

/** More would not be read. The rest keep their names. */
const LISTED_MAKERS = 40;
const LISTED_OMISSIONS = 2000;

/** The one question of an import. */
export function WhoseDialog({
  found,
  onAnswer,
}: {
  found: Tally;
  onAnswer(claim: Claim): void;
}): JSX.Element {
  const isMine = useSignal(true);
  const name = useSignal('');
  const makers = found.makers.slice(0, LISTED_MAKERS);
  // In a player's own files, the name that is there most is theirs.
  const mine = useSignal<Maker[]>(
    makers
      .map(([maker]) => maker)
      .filter((maker) => maker !== 'solver')
      .slice(0, 1),
  );
  const toggle = (maker: Maker): void => {
    mine.value = mine.value.includes(maker)
      ? mine.value.filter((other) => other !== maker)
      : [...mine.value, maker];
  };
  const answer = (): void =>
    onAnswer({
      maker: isMine.value ? 'player' : { name: name.value.trim() },
      except: found.makers
        .map(([maker]) => maker)
        .filter((maker) => !isMine.value || !mine.value.includes(maker)),
    });
  const labelOf = ([maker, solutions]: [Maker, number]): string =>
    t('importNamed', { name: typeof maker === 'object' ? maker.name : t('importSolvers'), solutions });
  return (
    <DialogForm
      title={t('importTitle')}
      action={t('importButton')}
      refusal={t('importRefusal')}
      onSubmit={answer}
    >
      <Choices
        legend={t('importFound', {
          solutions: found.added + found.known,
          known: found.known,
          games: found.savedGames,
        })}
        options={[
          [true, t('importMine')],
          [false, t('importOthers')],
        ]}
        chosen={isMine.value}
        onChoose={(chosen) => (isMine.value = chosen)}
      >
        {!isMine.value && (
          <Field label={t('creditName')} value={name.value} onInput={(text) => (name.value = text)} />
        )}
      </Choices>
      {makers.length > 0 && (
        <fieldset class="choices found-makers">
          <legend>{t(isMine.value ? 'importAlsoMine' : 'importAlsoTheirs')}</legend>
          {makers.map((entry) => (
            <label key={labelOf(entry)}>
              <input
                type="checkbox"
                disabled={!isMine.value}
                checked={isMine.value && mine.value.includes(entry[0])}
                onChange={() => toggle(entry[0])}
              />
              {labelOf(entry)}
            </label>
          ))}
        </fieldset>
      )}
    </DialogForm>
  );
}

export function OmissionsDialog({ omissions }: { omissions: readonly Omission[] }): JSX.Element {
  const byPath = Map.groupBy(omissions.slice(0, LISTED_OMISSIONS), ({ path }) => path);
  const unlisted = omissions.length - LISTED_OMISSIONS;
  return (
    <Dialog title={t('importLeftOut')}>
      <dl class="omissions">
        {[...byPath].map(([path, its]) => (
          <div key={path}>
            <dt>{path}</dt>
            {its.map(({ reason }, index) => (
              <dd key={index}>{textOf(reason)}</dd>
            ))}
          </div>
        ))}
      </dl>
      {unlisted > 0 && <p class="note">{t('moreWarnings', { warnings: unlisted })}</p>}
    </Dialog>
  );
}
