import type { JSX } from 'preact';
import { Random } from '../../shared/base/random';
import { CELEBRATION_MILLISECONDS, isCelebrating } from '../state/celebration';
import { palette } from '../ui/theme';

const PIECES = 36;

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
