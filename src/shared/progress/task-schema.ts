import * as v from 'valibot';
import type { ProgressTask } from './revisions';

const maker = v.union([v.picklist(['player', 'solver']), v.object({ name: v.string() })]);
const paths = v.array(v.pipe(v.string(), v.nonEmpty()));
const id = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const progressTaskSchema: v.GenericSchema<unknown, ProgressTask> = v.variant('task', [
  v.object({ task: v.literal('survey'), paths }),
  v.object({ task: v.literal('import'), id, paths, claim: v.object({ maker, except: v.array(maker) }) }),
  v.object({ task: v.literal('reset'), id, source: v.string(), number: v.optional(id) }),
  v.object({ task: v.literal('undo'), id, of: v.optional(id) }),
]);
