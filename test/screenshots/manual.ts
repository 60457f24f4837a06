import { join } from 'node:path';
import { shows, test } from '../app/support/fixture';
import { ROOT } from '../app/support/running-app';
import solutions from '../unit/levels/first-steps.solutions.json';

test('the picture in the README', async ({ desk }) => {
  const app = await desk.launch(['--level', '10']);
  await app.setTheme('light');
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await app.resize(1100, 700);
  await app.play(solutions['Two Doors'].slice(0, 30));
  await shows(app.status, 'Moves 30');
  await app.page.screenshot({ path: join(ROOT, 'docs/images/window.png') });
});
