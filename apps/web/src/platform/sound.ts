// The sounds are made here, from noise and plain tones.

let audio: AudioContext | undefined;

function awake(): AudioContext {
  audio ??= new AudioContext();
  void audio.resume().catch(() => undefined);
  return audio;
}

interface Tune {
  /** In semitones above A. */
  readonly notes: readonly number[];
  readonly voice?: OscillatorType;
  /** Seconds from one note to the next. */
  readonly step?: number;
}

export function playTune({ notes, voice = 'triangle', step = 0.085 }: Tune): void {
  // These two voices are harsher, and so are played more softly.
  const [context, loudness] = [awake(), voice === 'square' || voice === 'sawtooth' ? 0.05 : 0.14];
  for (const [place, note] of notes.entries()) {
    const tone = new OscillatorNode(context, { type: voice, frequency: 440 * 2 ** (note / 12) });
    strike(tone, tone, place * step, loudness, place === notes.length - 1 ? 0.5 : 0.25);
  }
}

/** Dice leaving the hand, and a knock as each comes to rest. */
export function playRattle(settleMs: readonly number[]): void {
  const context = awake();
  for (let click = 0; click < 7; click++) clack(context, click * 0.04 + Math.random() * 0.03, 0.8 - click / 12);
  for (const milliseconds of settleMs) clack(context, milliseconds / 1000, 0.6);
}

/** Plays a source that starts at once at this loudness and dies away. */
function strike(
  source: AudioScheduledSourceNode,
  output: AudioNode,
  delay: number,
  loudness: number,
  seconds: number,
): void {
  const { context } = source;
  const start = context.currentTime + delay;
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

function clack(context: AudioContext, delay: number, loudness: number): void {
  const buffer = new AudioBuffer({ length: 2048, sampleRate: context.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const body = new BiquadFilterNode(context, { type: 'bandpass', frequency: 1500 + Math.random() * 1800, Q: 4 });
  strike(noise, noise.connect(body), delay, loudness, 0.04);
}
