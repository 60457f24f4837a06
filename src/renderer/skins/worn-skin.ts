import type { SkinFile } from '../../shared/app/bridge';
import { fail, ok, type Result } from '../../shared/base/result';
import { desktop } from '../shell/desktop';
import { reportProblem } from '../shell/messages';
import { skin } from '../state/skin';

/** The code for skins is loaded when one is first used. */
async function wear(file: SkinFile): Promise<Result<null>> {
  const worn = await (await import('./')).wearSkin(file);
  return worn.ok ? worn : fail(`Could not use ${file.name} as a skin: ${worn.error}.`);
}

/** Without a path, the player is asked for one. The skin is kept only once it has proved to be one. */
export async function chooseSkin(path: string | null = null): Promise<Result<null>> {
  const file = await desktop.readSkin(path);
  if (!file.ok) return file;
  if (!file.value) return ok(null);
  const worn = await wear(file.value);
  return worn.ok ? desktop.keepSkin(file.value) : worn;
}

export function removeSkin(): Promise<Result<null>> {
  skin.value = null;
  return desktop.keepSkin(null);
}

export async function restoreSkin(kept: Result<SkinFile>): Promise<void> {
  const worn = kept.ok ? await wear(kept.value) : kept;
  if (worn.ok) return;
  reportProblem(`${worn.error} The drawn look is used instead.`, 'preferences');
  await removeSkin();
}
