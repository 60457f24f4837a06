/** One note, which starts sharply and dies away. Times are in seconds. */
export interface Note {
  at: number;
  length: number;
  /** In hertz. For noise, the middle of its band. */
  pitch: number;
  /** The pitch that it slides to. */
  endPitch?: number;
  /** From 0 to 1. */
  volume: number;
  wave?: 'sine' | 'triangle' | 'noise';
}

export type Sound = readonly Note[];

/** Notes one after another, of which the last rings on. */
export function tune(pitches: readonly number[], beat: number, volume: number): Sound {
  return pitches.map((pitch, index) => ({
    at: index * beat,
    length: beat * (index === pitches.length - 1 ? 6 : 2.5),
    pitch,
    volume,
  }));
}

/** A move that cannot be made. */
export const REFUSAL: Sound = [
  { at: 0, length: 0.11, pitch: 150, endPitch: 95, volume: 0.12, wave: 'triangle' },
];

const push: Sound = [{ at: 0, length: 0.07, pitch: 420, volume: 0.14, wave: 'noise' }];

export const SOUNDS = {
  push,
  arrival: [...push, ...tune([784, 1175], 0.045, 0.04)],
  completion: tune([523, 659, 784, 1047], 0.09, 0.07),
  overLimit: [{ at: 0, length: 0.2, pitch: 880, volume: 0.25, wave: 'triangle' }],
} satisfies Record<string, Sound>;
