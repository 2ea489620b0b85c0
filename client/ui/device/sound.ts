// Soft notes, made on the spot. Play never waits for them, and a device without sound loses nothing.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { recall } from "../../net/memory";

const TUNES_HZ = {
  card: [440],
  call: [587, 784],
  brew: [523, 659, 784, 1047],
  miss: [392, 440],
  fanfare: [523, 659, 784, 659, 784, 1047],
};
const NOTE_S = 0.09;

export type Tune = keyof typeof TUNES_HZ;

let audio: AudioContext | undefined;
let silencers = 0;

/** No tunes while the caller is on screen, as on a pupil's device. Reading aloud goes on. */
export function useSilence(silent = true): void {
  useLayoutEffect(() => {
    if (!silent) return;
    silencers += 1;
    return () => {
      silencers -= 1;
    };
  }, [silent]);
}

export function isSilenced(): boolean {
  return silencers > 0;
}

/** iOS allows sound only after a tap. */
export function unlockSoundOnTap(): void {
  addEventListener("click", () => {
    try {
      audio ??= new AudioContext();
      if (audio.state !== "running") audio.resume().catch(() => {});
    } catch {
      // This device has no sound.
    }
  });
}

function playTune(tune: Tune): void {
  if (audio?.state !== "running" || isSilenced() || recall("muted")) return;
  for (const [index, hertz] of TUNES_HZ[tune].entries()) {
    const start = audio.currentTime + index * NOTE_S;
    const note = new OscillatorNode(audio, { frequency: hertz });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setTargetAtTime(0.08, start, 0.005);
    loudness.gain.setTargetAtTime(0, start + 0.03, 0.07);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.5);
  }
}

/** Plays the tune each time that the moment becomes a new one. */
export function useTune(tune: Tune | null, moment: string | number): void {
  const heard = useRef<string | number | null>(null);
  useEffect(() => {
    if (tune && heard.current !== moment) playTune(tune);
    heard.current = moment;
  }, [tune, moment]);
}
