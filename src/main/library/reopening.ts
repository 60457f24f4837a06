import { quote } from '../../shared/base/words';
import { encodingCalled } from '../../shared/packs/encodings';
import { reportProblem } from '../ipc/log';
import { settings, updateSettings } from '../settings/settings';
import type { LaunchArguments } from '../window/launch-arguments';
import { chooseEncoding } from './chosen-encodings';
import { currentPack, openPack } from './packs';

export async function reopenPack(packId: number, label: string | null): Promise<void> {
  const pack = currentPack();
  if (pack?.id === packId) await openIn(label, pack.source, () => openPack(pack.source));
}

/** `--encoding` at a launch is a choice like one made in the window. */
export async function openAsLaunched(
  { file, encoding }: LaunchArguments,
  open: () => Promise<void>,
): Promise<void> {
  if (!file || encoding === undefined) return open();
  const label = encodingCalled(encoding)?.label;
  if (label) return openIn(label, file, open);
  await open();
  reportProblem(`--encoding: ${quote(encoding)} is not one of those in File > Reopen with Encoding.`);
}

/** A choice with which the pack does not open is not kept, since only an open pack can be given another. */
async function openIn(label: string | null, source: string, open: () => Promise<void>): Promise<void> {
  const [before, { encodings }] = [currentPack(), settings()];
  chooseEncoding(source, label);
  await open();
  if (currentPack() === before || currentPack()?.source !== source) updateSettings({ encodings });
}
