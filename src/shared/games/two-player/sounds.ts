import { Random } from '../../random';
import { type Note, type Sound, tune } from '../../sound';

const CLAPS = 70;
/** In milliseconds. */
const APPLAUSE_LENGTH = 1700;

/** Short bursts of noise, which thin out. */
function applause(): Sound {
  const random = new Random(1);
  return Array.from({ length: CLAPS }, (): Note => {
    const at = Math.min(random.below(APPLAUSE_LENGTH), random.below(APPLAUSE_LENGTH));
    const volume = 0.2 * (1 - at / (1.3 * APPLAUSE_LENGTH));
    return { at: 0.25 + at / 1000, length: 0.07, pitch: 900 + random.below(1600), volume, wave: 'noise' };
  });
}

/** They wait for the sound of the last move. */
function afterMove(sound: Sound): Sound {
  return sound.map((note) => ({ ...note, at: note.at + 0.25 }));
}

export const MATCH_SOUNDS = {
  start: tune([392, 523], 0.08, 0.06),
  win: applause(),
  loss: afterMove(tune([392, 330, 262], 0.16, 0.07)),
  tie: afterMove(tune([440, 440], 0.14, 0.06)),
} satisfies Record<string, Sound>;
