import type { SkinFile } from '../../shared/app/bridge';
import { ok, type Result } from '../../shared/base/result';
import { skin } from '../state/skin';
import { decodeSkin } from './skin';
import { skinArtist } from './skin-artist';

/** If the image is no skin, the board stays as it is. */
export async function wearSkin({ name, bytes }: SkinFile): Promise<Result<null>> {
  const decoded = await decodeSkin(bytes);
  if (!decoded.ok) return decoded;
  skin.value = { name, artistFor: (look) => skinArtist(decoded.value, look) };
  return ok(null);
}
