import { t } from '../../../shared/messages/text';
import type { Option } from '../../ui/controls';

const TIME_LIMITS = [
  [10, 'solverSeconds', 10],
  [60, 'solverMinutes', 1],
  [600, 'solverMinutes', 10],
  [3600, 'solverHours', 1],
] as const;

/** In seconds. */
export function timeLimits(): Option<number>[] {
  return TIME_LIMITS.map(([limit, unit, amount]) => [limit, t(unit, { amount })]);
}
