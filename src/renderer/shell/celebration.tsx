import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Sound, tune } from '../../shared/app/sound';
import { Random } from '../../shared/base/random';
import { palette, prefersReducedMotion } from '../ui/theme';
import { playSound } from './sound';

/** A burst for a level or a game, and a shower for a whole pack. */
const KINDS = {
  burst: { milliseconds: 1400, pieces: 36 },
  shower: { milliseconds: 3600, pieces: 70 },
};
type Kind = keyof typeof KINDS;

/** In seconds: the pack's tune answers that of its last level. */
const FANFARE_DELAY = 0.5;
const FANFARE = tune([784, 784, 1047, 1319, 1568], 0.12, 0.06).map((note) => ({
  ...note,
  at: note.at + FANFARE_DELAY,
}));

/** Each that is in the air, with the seed of its pieces. */
const flying = signal<Partial<Record<Kind, number>>>({});
let thrown = 0;

function throwConfetti(kind: Kind): void {
  if (prefersReducedMotion.peek() || flying.peek()[kind]) return;
  const seed = ++thrown;
  flying.value = { ...flying.peek(), [kind]: seed };
  setTimeout(() => {
    if (flying.peek()[kind] === seed) flying.value = { ...flying.peek(), [kind]: 0 };
  }, KINDS[kind].milliseconds);
}

function endConfetti(): void {
  flying.value = {};
}

export function celebrate(sound: Sound): void {
  playSound(sound);
  throwConfetti('burst');
}

export function celebratePack(): void {
  playSound(FANFARE);
  throwConfetti('shower');
}

/** It does not fall on the next `board`. */
export function Confetti({ board }: { board?: unknown }): JSX.Element {
  useLayoutEffect(() => endConfetti, [board]);
  const { burst, shower } = flying.value;
  return (
    <>
      {burst ? <Pieces kind="burst" seed={burst} /> : null}
      {shower ? <Pieces kind="shower" seed={shower} /> : null}
    </>
  );
}

function Pieces({ kind, seed }: { kind: Kind; seed: number }): JSX.Element {
  const { box, goalMark, player, pointer, plan } = palette.value;
  const { milliseconds, pieces } = KINDS[kind];
  const random = new Random(seed);
  return (
    <div class={`confetti ${kind}`} style={{ '--time': `${milliseconds}ms` }}>
      {Array.from({ length: pieces }, (_, index) => (
        <i
          key={index}
          style={{
            '--place': index / pieces,
            '--luck': random.below(100) / 100,
            '--spin': `${random.below(1080) - 540}deg`,
            background: random.pick([box, box, goalMark, player, pointer, plan]),
          }}
        />
      ))}
    </div>
  );
}
