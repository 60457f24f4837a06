import { join } from 'node:path';
import { t } from '../../shared/messages/text';
import { BUNDLED } from '../../shared/packs/bundled-packs';

export interface RecentPack {
  /** An absolute path, or `BUNDLED` and a name. */
  source: string;
  title: string;
  /** The level that it was left at. */
  level: number;
}

export const FIRST_PACK: RecentPack = {
  source: `${BUNDLED}first-steps.xml`,
  get title(): string {
    return t('packFirstSteps');
  },
  level: 1,
};
export const MAX_RECENT_PACKS = 10;

export function withLatest(packs: readonly RecentPack[], latest: RecentPack): RecentPack[] {
  return [latest, ...packs.filter(({ source }) => source !== latest.source)].slice(0, MAX_RECENT_PACKS);
}

/** The first pack has no file to open it by, so it is always on offer. */
export function withFirstPack(packs: readonly RecentPack[]): readonly RecentPack[] {
  return packs.some(({ source }) => source === FIRST_PACK.source) ? packs : [...packs, FIRST_PACK];
}

/** Packs that grow with the player's data: their titles, by file name. */
export const KEPT_PACKS = {
  'pasted-levels.sok': 'packPasted',
  'generated-levels.sok': 'packGenerated',
} as const;

export function keptSourcesIn(dataFolder: string): string[] {
  return Object.keys(KEPT_PACKS).map((name) => join(dataFolder, name));
}

/** Without those that ship and those that the app keeps. */
export function usersSources(packs: readonly { source: string }[], dataFolder: string): string[] {
  const kept = keptSourcesIn(dataFolder);
  return packs
    .map(({ source }) => source)
    .filter((source) => !source.startsWith(BUNDLED) && !kept.includes(source));
}
