import type { PlayFeature } from '../feature';

export const COMPARE: PlayFeature = {};
