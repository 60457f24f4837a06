/** The packs in `levels/`, in the order in which to offer them. */
export const BUNDLED_PACKS: { file: string; title: string }[] = [
  { file: 'first-steps.xml', title: 'First Steps' },
  { file: 'morning-stroll.xml', title: 'Morning Stroll' },
  { file: 'market-day.xml', title: 'Market Day' },
  { file: 'night-shift.xml', title: 'Night Shift' },
  { file: 'deep-water.xml', title: 'Deep Water' },
  { file: 'tight-budget.xml', title: 'Tight Budget' },
];

/** Packs that ship are remembered by name, because the app's folder changes with an upgrade. */
export const BUNDLED = 'bundled:';
export const SHIPPED_PACKS = BUNDLED_PACKS.map(({ file, title }) => ({ source: BUNDLED + file, title }));
