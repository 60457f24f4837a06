import { useSignal } from '@preact/signals';
import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../../shared/messages/text';
import { act } from '../../shell/commands';
import { Segments } from '../../ui/controls';
import { PickList } from '../../ui/pick-list';
import type { Comparison, Span } from './comparison';

const gainOf = ({ a, b }: Span): number => Math.abs(a.moves - b.moves);

/** In place of the list of solutions, while two are compared. */
export function DifferenceList({ comparison }: { comparison: Comparison }): JSX.Element {
  const { differences, difference, sides } = comparison;
  const isByGain = useSignal(false);
  const listed = useMemo(
    () => (isByGain.value ? differences.toSorted((a, b) => gainOf(b) - gainOf(a)) : differences),
    [differences, isByGain.value],
  );
  const active = listed.indexOf((difference ?? comparison.beyond(-1) ?? differences[0]) as Span);
  const swap = (): void => act(() => comparison.take());
  return (
    <>
      <Segments
        options={[
          [false, t('compareInOrder')],
          [true, t('compareByGain')],
        ]}
        chosen={isByGain.value}
        onChoose={(chosen) => (isByGain.value = chosen)}
      />
      <PickList
        label={t('compareDifferences')}
        count={listed.length}
        rowHeight={4.75}
        active={active}
        isCurrent={(index) => listed[index] === difference}
        onActivate={(index) => act(() => comparison.show(listed[index]))}
        onDoubleClick={swap}
        keys={{ Enter: swap }}
      >
        {(index) => {
          const span = listed[index] as Span;
          const taken = comparison.takenIn(span);
          const gain = comparison.gainIn(span);
          return (
            <div class={`card difference-card side-${span.winner ?? 'even'}`}>
              <p title={gain}>{gain}</p>{' '}
              <div class="card-heading">
                <small>{t('compareFrom', { push: span.a.pushesBefore })}</small>{' '}
                <small class={`side-${taken}`}>
                  <Check aria-label={t('compareTaken')} /> {sides[taken].title}
                </small>
              </div>
            </div>
          );
        }}
      </PickList>
    </>
  );
}
