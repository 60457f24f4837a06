import type { JSX } from 'preact';
import type { SessionProps } from '../feature';

export function MovePane({ session }: SessionProps): JSX.Element {
  return <p>{session.game.lurd()}</p>;
}
