import type { Result } from '../base/result';
import type { BareCode, Message } from '../messages/message';

/** An encoding that the player has named. */
export interface EncodingChoice {
  label: string;
  /** It gives way to text that is plainly Unicode, as a file may be that was saved again since. */
  yieldsToUnicode?: boolean;
}

export interface Decoded {
  text: string;
  /** The encoding's name. */
  encoding: string;
  /** Nothing said which encoding it is; or it has no characters for some of the bytes. */
  doubt: 'guessed' | 'misfit' | null;
}

/** Turns bytes into text: those of a pack's only file, of one file among several, or of the names in a zip file. */
export type Decode = (bytes: Uint8Array, role: 'alone' | 'among' | 'names') => Decoded;

export interface EncodingPreview {
  /** Null where none is chosen. */
  label: string | null;
  titles: Result<string>;
}

export interface Encoding {
  label: string;
  name: string;
  usedFor: BareCode;
  /** Its other names, and those of encodings that it is a superset of. */
  aliases?: readonly string[];
  /** The DOS code page that Windows writes a zip file's names in, where text is saved in this encoding. */
  zipNames?: string;
}

/** Those that the window offers, the commonest in packs first. */
export const ENCODINGS: readonly Encoding[] = [
  { label: 'utf-8', name: 'UTF-8', usedFor: 'encodingUnicode', aliases: ['utf8', 'utf-8-sig', 'ascii'] },
  {
    label: 'windows-1252',
    name: 'Windows-1252',
    usedFor: 'encodingWesternEuropean',
    aliases: ['cp1252', 'iso-8859-1', 'latin1', 'latin-1'],
    zipNames: 'cp850',
  },
  {
    label: 'gb18030',
    name: 'GBK',
    usedFor: 'encodingChineseSimplified',
    aliases: ['gbk', 'gb2312', 'cp936'],
    zipNames: 'gb18030',
  },
  {
    label: 'big5',
    name: 'Big5',
    usedFor: 'encodingChineseTraditional',
    aliases: ['cp950'],
    zipNames: 'big5',
  },
  {
    label: 'shift_jis',
    name: 'Shift-JIS',
    usedFor: 'encodingJapanese',
    aliases: ['cp932', 'shift-jis', 'sjis'],
    zipNames: 'shift_jis',
  },
  { label: 'euc-jp', name: 'EUC-JP', usedFor: 'encodingJapanese', zipNames: 'shift_jis' },
  { label: 'euc-kr', name: 'EUC-KR', usedFor: 'encodingKorean', aliases: ['cp949'], zipNames: 'euc-kr' },
  {
    label: 'windows-1251',
    name: 'Windows-1251',
    usedFor: 'encodingCyrillic',
    aliases: ['cp1251'],
    zipNames: 'cp866',
  },
  { label: 'koi8-r', name: 'KOI8-R', usedFor: 'encodingRussian', zipNames: 'cp866' },
  { label: 'koi8-u', name: 'KOI8-U', usedFor: 'encodingUkrainian', zipNames: 'cp866' },
  { label: 'cp866', name: 'CP866', usedFor: 'encodingCyrillicDos', aliases: ['ibm866'], zipNames: 'cp866' },
  {
    label: 'windows-1250',
    name: 'Windows-1250',
    usedFor: 'encodingCentralEuropean',
    aliases: ['cp1250'],
    zipNames: 'cp852',
  },
  { label: 'iso-8859-2', name: 'ISO-8859-2', usedFor: 'encodingCentralEuropean', zipNames: 'cp852' },
  { label: 'cp852', name: 'CP852', usedFor: 'encodingCentralEuropeanDos', zipNames: 'cp852' },
  { label: 'cp850', name: 'CP850', usedFor: 'encodingWesternEuropeanDos', zipNames: 'cp850' },
  { label: 'cp437', name: 'CP437', usedFor: 'encodingAmericanDos', zipNames: 'cp437' },
  { label: 'macintosh', name: 'Mac Roman', usedFor: 'encodingWesternEuropean' },
  { label: 'maccyrillic', name: 'Mac Cyrillic', usedFor: 'encodingCyrillic', aliases: ['x-mac-cyrillic'] },
  { label: 'windows-1257', name: 'Windows-1257', usedFor: 'encodingBaltic', zipNames: 'cp775' },
  { label: 'windows-1253', name: 'Windows-1253', usedFor: 'encodingGreek', zipNames: 'cp737' },
  {
    label: 'windows-1254',
    name: 'Windows-1254',
    usedFor: 'encodingTurkish',
    aliases: ['iso-8859-9'],
    zipNames: 'cp857',
  },
  { label: 'windows-1255', name: 'Windows-1255', usedFor: 'encodingHebrew', zipNames: 'cp862' },
  { label: 'windows-1256', name: 'Windows-1256', usedFor: 'encodingArabic', zipNames: 'cp720' },
  {
    label: 'windows-874',
    name: 'Windows-874',
    usedFor: 'encodingThai',
    aliases: ['cp874', 'tis-620', 'iso-8859-11'],
    zipNames: 'windows-874',
  },
  { label: 'windows-1258', name: 'Windows-1258', usedFor: 'encodingVietnamese', aliases: ['cp1258'] },
];

export function encodingCalled(label: string): Encoding | undefined {
  const wanted = label.trim().toLowerCase();
  return ENCODINGS.find((encoding) => encoding.label === wanted || encoding.aliases?.includes(wanted));
}

/** A pack's warning as the window words it, without the command line's flag. */
export function forWindow(warning: Message): Message {
  if (warning.code === 'encodingGuessed') return { ...warning, code: 'encodingGuessedInWindow' };
  if (warning.code === 'encodingMisfit') return { ...warning, code: 'encodingMisfitInWindow' };
  return warning;
}
