import { basename } from 'node:path';
import { ok, type Result } from '../../shared/base/result';
import { shorten } from '../../shared/base/words';
import { ENCODINGS, type EncodingPreview } from '../../shared/packs/encodings';
import { stemOf } from '../../shared/packs/file-names';
import type { Pack } from '../../shared/packs/pack';
import { readPack } from '../files/pack-files';

const PREVIEW_LENGTH = 100;

/** Reads the pack as each choice would, so that a preview cannot differ from what the choice gives. */
export async function previewEncodings(
  path: string,
  report: (preview: EncodingPreview) => void,
): Promise<Result<null>> {
  for (const label of [null, ...ENCODINGS.map((encoding) => encoding.label)]) {
    const pack = await readPack(path, { encoding: label ? { label } : undefined });
    report({ label, titles: pack.ok ? ok(titlesOf(pack.value, stemOf(basename(path)))) : pack });
  }
  return ok(null);
}

/** Those that show a difference between encodings; authors and notes too, as they may be all that does. */
function titlesOf({ title, author, notes, levels }: Pack, fileName: string): string {
  const titles = [title === fileName ? '' : title, ...levels.map((level) => level.title)];
  const telling = [
    ...titles,
    ...[author, ...levels.map((level) => level.author)],
    ...[notes, ...levels.map((level) => level.notes)].flatMap((text) => text.split('\n')),
  ].filter((text) => /\P{ASCII}/u.test(text ?? ''));
  const shown = new Set(telling.length > 0 ? telling : titles.filter(Boolean));
  return shorten([...shown].slice(0, PREVIEW_LENGTH).join(' · '), PREVIEW_LENGTH);
}
