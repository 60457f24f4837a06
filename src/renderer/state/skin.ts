import { signal } from '@preact/signals';
import type { GroundLook } from '../../shared/sokoban/picture/picture';
import { type Artist, shapeArtist } from '../canvas/artist';

/** Null for the drawn look. */
export const skin = signal<{ name: string; artistFor(look: GroundLook): Artist } | null>(null);

export function artistFor(look: GroundLook): Artist {
  return (skin.value?.artistFor ?? shapeArtist)(look);
}
