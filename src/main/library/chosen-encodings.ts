import type { EncodingChoice } from '../../shared/packs/encodings';
import { fileOf, stampOf } from '../files/file-system';
import type { Settings } from '../settings/settings-schema';

/** A pack in an archive has the archive's encoding, unless it has its own. */
export function encodingAmong(encodings: Settings['encodings'], source: string): EncodingChoice | undefined {
  if (encodings.length === 0) return undefined;
  const file = fileOf(source);
  const chosen =
    encodings.find((entry) => entry.source === source) ?? encodings.find((entry) => entry.source === file);
  if (!chosen) return undefined;
  // The editor, and most other programs, save a file again as UTF-8.
  const isAsChosen = chosen.stamp !== null && chosen.stamp === stampOf(file);
  return { label: chosen.label, yieldsToUnicode: !isAsChosen };
}
