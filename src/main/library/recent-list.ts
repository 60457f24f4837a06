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
