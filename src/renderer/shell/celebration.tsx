import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Sound } from '../../shared/app/sound';
import { Random } from '../../shared/base/random';
import { palette, prefersReducedMotion } from '../ui/theme';
import { playSound } from './sound';

const CELEBRATION_MILLISECONDS = 1400;
const PIECES = 36;

const isCelebrating = signal(false);

export function celebrate(sound: Sound): void {
  playSound(sound);
  if (prefersReducedMotion.peek() || isCelebrating.peek()) return;
  isCelebrating.value = true;
  setTimeout(() => (isCelebrating.value = false), CELEBRATION_MILLISECONDS);
}

export function Confetti(): JSX.Element | null {
  if (!isCelebrating.value) return null;
  const { box, goalMark, player, pointer, plan } = palette.value;
  const random = new Random(1);
  return (
    <div class="confetti" style={{ '--time': `${CELEBRATION_MILLISECONDS}ms` }}>
      {Array.from({ length: PIECES }, (_, index) => (
        <i
          key={index}
          style={{
            '--angle': `${index / PIECES}turn`,
            '--reach': `${12 + random.below(30)}cqw`,
            '--spin': `${random.below(1080) - 540}deg`,
            background: random.pick([box, box, goalMark, player, pointer, plan]),
          }}
        />
      ))}
    </div>
  );
}
