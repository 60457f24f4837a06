import type { Message } from '../messages/message';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Whole numbers, both ends included. Width and height count the outer walls. */
export const RANGES = {
  width: { least: 5, most: 24 },
  height: { least: 5, most: 24 },
  boxes: { least: 1, most: 12 },
  seed: { least: 0, most: 0xffffffff },
} as const;

export interface GeneratorOptions {
  width: number;
  height: number;
  boxes: number;
  difficulty: Difficulty;
  seed: number;
}

const SQUARES_PER_BOX = 5;

/** Why no level can be made with these options, as a clause. */
export function problemWith(options: GeneratorOptions): Message | null {
  for (const name of ['width', 'height', 'boxes', 'seed'] as const) {
    const { least, most } = RANGES[name];
    const value = options[name];
    if (!Number.isInteger(value) || value < least || value > most)
      return { code: 'optionOutOfRange', option: name, least, most };
  }
  const { width, height, boxes } = options;
  const room = Math.floor(((width - 2) * (height - 2)) / SQUARES_PER_BOX);
  return boxes > room ? { code: 'noRoomForBoxes', width, height, boxes: room } : null;
}
