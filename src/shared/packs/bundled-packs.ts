import type { BareCode } from '../messages/message';
import { t } from '../messages/text';

/** The packs in `levels/`, in the order in which to offer them. */
export const BUNDLED_PACKS = [
  bundled('first-steps.xml', 'packFirstSteps'),
  bundled('morning-stroll.xml', 'packMorningStroll'),
  bundled('market-day.xml', 'packMarketDay'),
  bundled('night-shift.xml', 'packNightShift'),
  bundled('deep-water.xml', 'packDeepWater'),
  bundled('tight-budget.xml', 'packTightBudget'),
];

/** Packs that ship are remembered by name, because the app's folder changes with an upgrade. */
export const BUNDLED = 'bundled:';
export const SHIPPED_PACKS = BUNDLED_PACKS.map((pack) => ({
  source: BUNDLED + pack.file,
  get title(): string {
    return pack.title;
  },
}));

function bundled(file: string, name: BareCode): { file: string; title: string } {
  return {
    file,
    get title(): string {
      return t(name);
    },
  };
}
