/** The part of a DOM gamepad that matters here. */
export interface Pad {
  buttons: readonly { pressed: boolean }[];
  axes: readonly number[];
}

/** In milliseconds: how long after the last sign of a player the window still looks out for a first gamepad. */
export const GAMEPAD_WATCH = 60_000;

/** In the order of the web's standard layout. */
const BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS Up Down Left Right'.split(' ');
/** How far the left stick has to go to count, and how far back to count no longer. */
const [STICK_ON, STICK_OFF] = [0.6, 0.4];
/** In milliseconds. */
const [FIRST_REPEAT, NEXT_REPEAT] = [400, 130];

/** Turns the states of gamepads into presses that repeat while held, as a keyboard's do. */
export class PadReader {
  /** For each button that is down, when it repeats. */
  #held = new Map<string, number>();
  #stick: string | null = null;

  read(pads: readonly Pad[], now: number): { keys: string; isRepeat: boolean }[] {
    const buttons = BUTTONS.filter((_, index) => pads.some((pad) => pad.buttons[index]?.pressed));
    this.#stick = pads.map((pad) => this.#wayOf(pad)).find(Boolean) ?? null;
    const before = this.#held;
    this.#held = new Map();
    return [...new Set(this.#stick ? [...buttons, this.#stick] : buttons)].flatMap((name) => {
      const due = before.get(name);
      const isRepeat = due !== undefined;
      const isWaiting = isRepeat && now < due;
      this.#held.set(name, isWaiting ? due : now + (isRepeat ? NEXT_REPEAT : FIRST_REPEAT));
      return isWaiting ? [] : [{ keys: `Pad${name}`, isRepeat }];
    });
  }

  /** A way holds until the stick has left it, so that a slanting or trembling thumb makes no stray move. */
  #wayOf({ axes: [x = 0, y = 0] }: Pad): string | null {
    const reaches = Object.entries({ Left: -x, Right: x, Up: -y, Down: y }).toSorted((a, b) => b[1] - a[1]);
    const kept = reaches.find(([way, reach]) => way === this.#stick && reach > STICK_OFF);
    return (kept ?? reaches.find(([, reach]) => reach > STICK_ON))?.[0] ?? null;
  }
}
