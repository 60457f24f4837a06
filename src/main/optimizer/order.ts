import { join } from 'node:path';
import * as v from 'valibot';

// All that a start loads of the optimiser's queue.

export const queueOrderSchema = v.object({
  source: v.pipe(v.string(), v.nonEmpty()),
  title: v.string(),
  by: v.picklist(['moves', 'pushes']),
  seconds: v.pipe(v.number(), v.minValue(1)),
});

export function queuePathIn(dataFolder: string): string {
  return join(dataFolder, 'optimizer-queue.json');
}
