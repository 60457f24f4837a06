import { spawnSync } from 'node:child_process';

export const bench = (file: string) =>
  spawnSync(`npm run -s bench:connect-four -- "${file}"`, { shell: true, encoding: 'utf8' });
