const PITCH = 880;
const SECONDS = 0.09;
const VOLUME = 0.15;
/** A running audio context keeps the processor and the sound card awake. */
const MILLISECONDS_UNTIL_SLEEP = 3000;

let context: AudioContext | undefined;
let sleepTimer: number | undefined;

export function beep(): void {
  context ??= new AudioContext();
  void context.resume();
  const now = context.currentTime;
  const tone = new OscillatorNode(context, { frequency: PITCH, type: 'triangle' });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, now);
  envelope.gain.linearRampToValueAtTime(VOLUME, now + 0.005);
  envelope.gain.linearRampToValueAtTime(0, now + SECONDS);
  tone.connect(envelope).connect(context.destination);
  tone.start(now);
  tone.stop(now + SECONDS);
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => void context?.suspend(), MILLISECONDS_UNTIL_SLEEP);
}
