import { type Sound, tune } from '../app/sound';

const push: Sound = [{ at: 0, length: 0.07, pitch: 420, volume: 0.14, wave: 'noise' }];

export const SOUNDS = {
  push,
  arrival: [...push, ...tune([784, 1175], 0.045, 0.04)],
  completion: tune([523, 659, 784, 1047], 0.09, 0.07),
  overLimit: [{ at: 0, length: 0.2, pitch: 880, volume: 0.25, wave: 'triangle' }],
} satisfies Record<string, Sound>;
