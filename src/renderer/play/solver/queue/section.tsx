import type { JSX } from 'preact';
import type { QueueStatus } from '../../../../shared/app/optimizer-queue';
import { t } from '../../../../shared/messages/text';
import { runCommand } from '../../../shell/commands';
import { desktop } from '../../../shell/desktop';
import { Button } from '../../../ui/button';
import { describeQueue, queueStatus } from './status';

/** The part of the Solver tab that starts the queue for a pack, and follows it. */
export function QueueSection(): JSX.Element {
  const queue = queueStatus.value;
  return (
    <section class="queue-section" aria-label={t('queueHeading')}>
      <h2>{t('queueHeading')}</h2>
      {queue?.ending !== null && (
        <Button text={t('queueAsk')} look="outlined" onClick={() => runCommand('optimizePack')} />
      )}
      {queue && <small>{describeQueue(queue)}</small>}
      {queue && <QueueProgress queue={queue} />}
      {queue && (queue.ending !== 'done' || queue.done > 0) && (
        <div class="button-pair">
          <Button text={t('queueShowGains')} look="outlined" onClick={() => runCommand('showGains')} />
          <QueueSwitch queue={queue} />
        </div>
      )}
    </section>
  );
}

export function QueueProgress({ queue }: { queue: QueueStatus }): JSX.Element | null {
  if (queue.ending) return null;
  return <progress value={queue.done} max={queue.levels || 1} aria-label={t('noticeDoneSoFar')} />;
}

export function QueueSwitch({ queue: { ending } }: { queue: QueueStatus }): JSX.Element | null {
  if (ending === 'done') return null;
  return (
    <Button
      text={t(ending ? 'queueGoOn' : 'command.stop')}
      look="outlined"
      onClick={() => (ending ? desktop.continueQueue() : desktop.stopQueue())}
    />
  );
}
