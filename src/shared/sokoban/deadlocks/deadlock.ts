export type DeadlockKind = 'dead-square' | 'frozen' | 'matching' | 'corral' | 'diagonal';

/** A proof that a position cannot be solved. */
export interface Deadlock {
  readonly kind: DeadlockKind;
  /** The squares of the boxes to mark, in ascending order. */
  readonly boxes: number[];
}

const EXPLANATIONS: Record<DeadlockKind, readonly [one: string, several: string]> = {
  'dead-square': [
    'The marked box cannot be pushed to any goal from there.',
    'The marked boxes cannot be pushed to any goal from there.',
  ],
  frozen: [
    'The marked box is stuck, and it is not on a goal.',
    'The marked boxes jam each other, and not all are on goals.',
  ],
  matching: [
    'The marked box can no longer reach a free goal.',
    'The marked boxes can no longer all reach goals of their own.',
  ],
  corral: [
    'The marked box seals off an area, and no push can put that right.',
    'The marked boxes seal off an area, and no push can put that right.',
  ],
  diagonal: [
    'The marked box closes a diagonal: any push jams it.',
    'The marked boxes close a diagonal: pushing into it only jams them.',
  ],
};

export function explainDeadlock({ kind, boxes }: Deadlock): string {
  const [one, several] = EXPLANATIONS[kind];
  return boxes.length === 1 ? one : several;
}
