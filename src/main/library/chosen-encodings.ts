import type { EncodingChoice } from '../../shared/packs/encodings';
import { stampOf } from '../files/file-stamp';
import { settings, updateSettings } from '../settings/settings';

/** What the player has chosen for this file or folder. Whatever reads it for the window has to pass that on. */
export function chosenEncoding(source: string): EncodingChoice | undefined {
  const chosen = settings().encodings.find((entry) => entry.source === source);
  if (!chosen) return undefined;
  // The editor, and most other programs, save a file again as UTF-8.
  const isAsChosen = chosen.stamp !== null && chosen.stamp === stampOf(source);
  return { label: chosen.label, yieldsToUnicode: !isAsChosen };
}

/** Null leaves it to the file again. */
export function chooseEncoding(source: string, label: string | null): void {
  const others = settings().encodings.filter((entry) => entry.source !== source);
  updateSettings({ encodings: label ? [...others, { source, label, stamp: stampOf(source) }] : others });
}
