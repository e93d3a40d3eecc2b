/** Quiet sounds, made here from sine waves, and short vibrations. */

export type Happening = "peg" | "reply" | "refusal" | "win" | "loss";

/** In hertz, one after another. */
const TUNES: Record<Happening, number[]> = {
  peg: [660],
  reply: [440, 554],
  refusal: [196],
  win: [523, 659, 784, 1047],
  loss: [392, 330],
};
/** In milliseconds: on, off, on. */
const PULSES: Record<Happening, number[]> = {
  peg: [8],
  reply: [18],
  refusal: [30, 50, 30],
  win: [20, 70, 20, 70, 60],
  loss: [60],
};
const LOUDNESS = 0.07;
const SILENCE = 0.0001;
const SECONDS_APART = 0.09;
const SECONDS_TO_FADE = 0.22;

let speaker: AudioContext | undefined;

export function sound(happening: Happening): void {
  const audio = speaker ??= new AudioContext();
  audio.resume().catch(() => {}); // A phone suspends it while the page is hidden.
  TUNES[happening].forEach((frequency, note) => {
    const start = audio.currentTime + note * SECONDS_APART;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(LOUDNESS, start);
    volume.gain.exponentialRampToValueAtTime(SILENCE, start + SECONDS_TO_FADE);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + SECONDS_TO_FADE);
  });
}

/** An iPhone cannot, and a desktop only says that it can. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}

export function vibrate(happening: Happening): void {
  navigator.vibrate?.(PULSES[happening]);
}
