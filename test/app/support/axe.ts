import axe from 'axe-core';
import type { RunningApp } from './running-app';

/** What axe-core finds wrong with the page as it is now, under all its default rules. */
export async function violationsIn(app: RunningApp) {
  if (!(await app.page.evaluate(() => 'axe' in window))) await app.page.evaluate(axe.source);
  const { violations } = await app.page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}
