import * as v from 'valibot';
import { makerSchema as maker } from './parse-record';
import type { ProgressTask } from './revisions';

const paths = v.array(v.pipe(v.string(), v.nonEmpty()));
const id = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const progressTaskSchema: v.GenericSchema<unknown, ProgressTask> = v.variant('task', [
  v.object({ task: v.literal('survey'), paths }),
  v.object({ task: v.literal('import'), id, paths, claim: v.object({ maker, except: v.array(maker) }) }),
  v.object({ task: v.literal('reset'), id, source: v.string(), number: v.optional(id) }),
  v.object({ task: v.literal('undo'), id, of: v.optional(id) }),
]);
