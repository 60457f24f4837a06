import type { Note, Sound } from '../../shared/app/sound';
import { preferences } from './preferences';

/** A running audio context keeps the processor and the sound card awake. */
const MILLISECONDS_UNTIL_SLEEP = 3000;
/** In milliseconds. A fast replay would otherwise be one long buzz. */
const LEAST_GAP = 70;
const ATTACK = 0.005;
const SILENCE = 0.0001;

const lastPlayed = new WeakMap<Sound, number>();
let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let sleepTimer: number | undefined;

/** Unless sounds are switched off. */
export function playSound(sound: Sound): void {
  const now = performance.now();
  if (!preferences.peek().sounds || now - (lastPlayed.get(sound) ?? -LEAST_GAP) < LEAST_GAP) return;
  lastPlayed.set(sound, now);
  // Later, so that opening the sound card cannot hold up the move.
  setTimeout(synthesise, 0, sound);
}

export function synthesise(sound: Sound): void {
  context ??= new AudioContext();
  void context.resume();
  for (const note of sound) schedule(context, note);
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => void context?.suspend(), MILLISECONDS_UNTIL_SLEEP);
}

function schedule(audio: AudioContext, { at, length, pitch, endPitch, volume, wave = 'sine' }: Note): void {
  const [start, end] = [audio.currentTime + at, audio.currentTime + at + length];
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + ATTACK);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  envelope.connect(audio.destination);

  const voice =
    wave === 'noise'
      ? new BiquadFilterNode(audio, { type: 'bandpass' })
      : new OscillatorNode(audio, { type: wave });
  voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(endPitch ?? pitch, end);
  voice.connect(envelope);
  const source = voice instanceof OscillatorNode ? voice : noiseInto(audio, voice);
  source.start(start);
  source.stop(end);
  source.addEventListener('ended', () => envelope.disconnect());
}

function noiseInto(audio: AudioContext, filter: AudioNode): AudioBufferSourceNode {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  source.connect(filter);
  return source;
}
