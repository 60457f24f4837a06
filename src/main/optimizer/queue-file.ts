import * as v from 'valibot';
import type { Gain, QueueEnding, QueueOrder } from '../../shared/app/optimizer-queue';
import { fail, ok, type Result } from '../../shared/base/result';
import type { Message } from '../../shared/messages/message';
import { t, textOf } from '../../shared/messages/text';
import type { Credited } from '../../shared/progress/optimized';
import { helpSchema, lurdSchema, makerSchema } from '../../shared/progress/parse-record';
import { parseJson } from '../files/file-system';
import { KeptFile } from '../files/kept-file';
import { queueOrderSchema, queuePathIn } from './order';

const VERSION = 1;

/** How far the work on a level has come, so that a restart does not begin it again. */
export interface Checkpoint {
  identity: string;
  secondsUsed: number;
  best: Credited | null;
}

export interface StoredQueue {
  order: QueueOrder;
  startedAt: number;
  ending: QueueEnding | null;
  levels: number | null;
  gains: Gain[];
  checkpoint: Checkpoint | null;
}

function canBeSaid(message: unknown): boolean {
  try {
    return textOf(message as Message) !== '';
  } catch {
    return false;
  }
}

const amount = v.pipe(v.number(), v.minValue(0));
const message = v.custom<Message>(canBeSaid);
const score = v.object(
  v.entriesFromList(['moves', 'pushes', 'boxLines', 'boxChanges', 'pushingSessions', 'playerLines'], amount),
);
const queueSchema = v.object({
  version: v.literal(VERSION),
  order: queueOrderSchema,
  startedAt: amount,
  ending: v.nullable(v.union([v.picklist(['done', 'stopped']), v.object({ problem: message })])),
  levels: v.nullable(amount),
  gains: v.array(
    v.object({
      identity: v.string(),
      number: amount,
      title: v.string(),
      solution: v.nullable(v.object({ maker: makerSchema, before: score, after: v.nullable(score) })),
      isProved: v.boolean(),
      problem: v.nullable(message),
    }),
  ),
  checkpoint: v.nullable(
    v.object({
      identity: v.string(),
      secondsUsed: amount,
      best: v.nullable(v.object({ lurd: lurdSchema, maker: makerSchema, help: helpSchema })),
    }),
  ),
});
const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

function parseQueue(json: string): Result<StoredQueue> {
  try {
    const data = parseJson(json);
    return v.is(newerSchema, data) ? fail({ code: 'recordNewer' }) : ok(v.parse(queueSchema, data));
  } catch {
    return fail({ code: 'recordGarbled' });
  }
}

/** `optimizer-queue.json`: the queue that is running, or the table of the last one. */
export class QueueFile {
  readonly #file: KeptFile;

  constructor(dataFolder: string, report: (problem: string) => void) {
    this.#file = new KeptFile(queuePathIn(dataFolder), {
      check: parseQueue,
      failing: (cause) => report(t('queueUnsafe', { cause })),
      damaged: (cause, aside) => report(t('queueSetAside', { cause, aside })),
      displaced: (aside) => report(t('otherQueueSetAside', { aside })),
    });
  }

  async read(): Promise<StoredQueue | null> {
    const queue = parseQueue((await this.#file.recover()) ?? '');
    return queue.ok ? queue.value : null;
  }

  /** A failure is reported, not thrown. */
  write(queue: StoredQueue): Promise<void> {
    return this.#file.keep(JSON.stringify({ ...queue, version: VERSION }));
  }
}
