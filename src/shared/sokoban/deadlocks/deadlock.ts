import type { Code } from '../../messages/message';
import { t } from '../../messages/text';

export type DeadlockKind = 'dead-square' | 'frozen' | 'matching' | 'corral' | 'diagonal';

/** A proof that a position cannot be solved. */
export interface Deadlock {
  readonly kind: DeadlockKind;
  /** The squares of the boxes to mark, in ascending order. */
  readonly boxes: number[];
}

const EXPLANATIONS = {
  'dead-square': 'deadlockDeadSquare',
  frozen: 'deadlockFrozen',
  matching: 'deadlockMatching',
  corral: 'deadlockCorral',
  diagonal: 'deadlockDiagonal',
} as const satisfies Record<DeadlockKind, Code>;

export function explainDeadlock({ kind, boxes }: Deadlock): string {
  return t(EXPLANATIONS[kind], { boxes: boxes.length });
}
