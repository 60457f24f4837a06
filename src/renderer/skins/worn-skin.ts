import type { ReadonlySignal } from '@preact/signals';
import { signal } from '@preact/signals';
import type { SkinFile } from '../../shared/app/bridge';
import { fail, ok, type Result } from '../../shared/base/result';
import { t } from '../../shared/messages/text';
import type { GroundLook } from '../../shared/sokoban/picture/picture';
import type { Artist } from '../canvas/artist';
import { shapeArtist } from '../canvas/artist';
import { desktop } from '../shell/desktop';
import { reportProblem } from '../shell/messages';

const worn = signal<{ name: string; artistFor(look: GroundLook): Artist } | null>(null);

/** Null for the drawn look. */
export const skin: ReadonlySignal<typeof worn.value> = worn;

export function artistFor(look: GroundLook): Artist {
  return (skin.value?.artistFor ?? shapeArtist)(look);
}

/** If the image is no skin, the board stays as it is. The code for skins is loaded when one is first used. */
async function wear({ name, bytes }: SkinFile): Promise<Result<null>> {
  const [{ decodeSkin }, { skinArtist }] = await Promise.all([import('./skin'), import('./skin-artist')]);
  const decoded = await decodeSkin(bytes);
  if (!decoded.ok) return fail({ code: 'skinRefused', name, cause: decoded.error });
  worn.value = { name, artistFor: (look) => skinArtist(decoded.value, look) };
  return ok(null);
}

/** Without a path, the player is asked for one. The skin is kept only once it has proved to be one. */
export async function chooseSkin(path: string | null = null): Promise<Result<null>> {
  const file = await desktop.readSkin(path);
  if (!file.ok) return file;
  if (!file.value) return ok(null);
  const outcome = await wear(file.value);
  return outcome.ok ? desktop.keepSkin(file.value) : outcome;
}

export function removeSkin(): Promise<Result<null>> {
  worn.value = null;
  return desktop.keepSkin(null);
}

export async function restoreSkin(kept: Result<SkinFile>): Promise<void> {
  const outcome = kept.ok ? await wear(kept.value) : kept;
  if (outcome.ok) return;
  reportProblem(t('skinNotRestored', { problem: outcome.error }), 'preferences');
  await removeSkin();
}
