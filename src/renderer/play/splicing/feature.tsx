import type { PlayFeature } from '../feature';

export const SPLICING: PlayFeature = {};
