import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packNamed } from './support/desktop';
import { type Desk, shows, test } from './support/fixture';
import { RunningApp } from './support/running-app';

const withPipes = test.skipIf(process.platform === 'win32');

/** On a pipe that nobody writes to, so the start is still loading however fast the machine is. */
async function startLoading(desk: Desk) {
  const pipe = join(desk.folder, 'endless.sok');
  execFileSync('mkfifo', [pipe]);
  const app = await RunningApp.launch({ userData: desk.userData, args: [pipe], waitsForBoard: false });
  desk.apps.push(app);
  await app.page.getByRole('progressbar').waitFor();
  return app;
}

withPipes(
  'a pack that is dropped during the start is the one that opens, and is remembered',
  async ({ desk }) => {
    const app = await startLoading(desk);
    const small = desk.write('small.xml', packNamed('Small'));
    await app.drop(small);
    await shows(app.title, 'Small');
    await app.quit();
    expect(desk.readSettings()).toMatchObject({ lastFile: small, recentPacks: [{ source: small }] });
  },
);

withPipes('cancelling the start leaves a board', async ({ desk }) => {
  const app = await startLoading(desk);
  await app.page.getByRole('button', { name: 'Cancel' }).click();
  await shows(app.title, 'First Steps');
});
