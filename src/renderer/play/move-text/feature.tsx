import type { PlayFeature } from '../feature';

export const MOVE_TEXT: PlayFeature = {};
