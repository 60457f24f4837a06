import type { BareCode } from '../messages/message';
import { t } from '../messages/text';

/** How hard a pack is: in words, and as so many steps of five. */
export interface Grade {
  name: BareCode;
  steps: number;
}

/** The packs in `levels/`, in the order in which to offer them. */
export const BUNDLED_PACKS = [
  bundled('first-steps.xml', 'packFirstSteps', { name: 'gradeBeginner', steps: 1 }),
  bundled('morning-stroll.xml', 'packMorningStroll', { name: 'gradeEasy', steps: 2 }),
  bundled('market-day.xml', 'packMarketDay', { name: 'gradeMedium', steps: 3 }),
  bundled('night-shift.xml', 'packNightShift', { name: 'gradeHard', steps: 4 }),
  bundled('deep-water.xml', 'packDeepWater', { name: 'gradeVeryHard', steps: 5 }),
  bundled('tight-budget.xml', 'packTightBudget', { name: 'gradeChallenge', steps: 4 }),
];

/** Packs that ship are remembered by name, because the app's folder changes with an upgrade. */
export const BUNDLED = 'bundled:';
export const SHIPPED_PACKS = BUNDLED_PACKS.map((pack) => ({
  source: BUNDLED + pack.file,
  grade: pack.grade,
  get title(): string {
    return pack.title;
  },
}));

function bundled(file: string, name: BareCode, grade: Grade): { file: string; title: string; grade: Grade } {
  return {
    file,
    grade,
    get title(): string {
      return t(name);
    },
  };
}
