import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../../shared/messages/text';
import type { Credit, Help } from '../../../shared/progress/credit';
import { HELPS } from '../../../shared/progress/credit';
import { DialogForm } from '../../shell/dialog';
import { Choices, Field, type Option } from '../../ui/controls';

type Kind = 'player' | 'solver' | 'other';

/** Corrects who made a solution, and with what help. */
export function CreditDialog({ of, onAnswer }: { of: Credit; onAnswer(credit: Credit): void }): JSX.Element {
  const kind = useSignal<Kind>(typeof of.maker === 'string' ? of.maker : 'other');
  const name = useSignal(typeof of.maker === 'string' ? '' : of.maker.name);
  const help = useSignal(of.help);
  const helps = HELPS.toReversed().map((each): Option<Help> => [each, t('withHelp', { help: each })]);
  const answer = (): void =>
    onAnswer({ maker: kind.value === 'other' ? { name: name.value.trim() } : kind.value, help: help.value });
  return (
    <DialogForm title={t('creditTitle')} action={t('dialogOk')} onSubmit={answer}>
      <Choices<Kind>
        legend={t('creditMaker')}
        options={[
          ['player', t('creditPlayer')],
          ['solver', t('creditSolver')],
          ['other', t('creditOther')],
        ]}
        chosen={kind.value}
        onChoose={(chosen) => (kind.value = chosen)}
      >
        {kind.value === 'other' && (
          <Field label={t('creditName')} value={name.value} onInput={(text) => (name.value = text)} />
        )}
      </Choices>
      <Choices
        legend={t('creditHelp')}
        options={[[null, t('creditNoHelp')], ...helps]}
        chosen={help.value}
        onChoose={(chosen) => (help.value = chosen)}
      />
    </DialogForm>
  );
}
