import type { BareCode } from '../messages/message';
import { t } from '../messages/text';

/** The packs in `levels/`, in the order in which to offer them. */
export const BUNDLED_PACKS: { file: string; name: BareCode }[] = [
  { file: 'first-steps.xml', name: 'packFirstSteps' },
  { file: 'morning-stroll.xml', name: 'packMorningStroll' },
  { file: 'market-day.xml', name: 'packMarketDay' },
  { file: 'night-shift.xml', name: 'packNightShift' },
  { file: 'deep-water.xml', name: 'packDeepWater' },
  { file: 'tight-budget.xml', name: 'packTightBudget' },
];

/** Packs that ship are remembered by name, because the app's folder changes with an upgrade. */
export const BUNDLED = 'bundled:';
export const SHIPPED_PACKS = BUNDLED_PACKS.map(({ file, name }) => ({
  source: BUNDLED + file,
  get title(): string {
    return t(name);
  },
}));
