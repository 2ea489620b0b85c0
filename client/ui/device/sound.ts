// Sounds and music, made on the spot. Play never waits for them, and loses nothing without them.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { recall, remember } from "../../net/memory";
import { BAR_MS, barOf } from "../sound/music";
import { SOUNDS, type Tune } from "../sound/sounds";
import { chimes, type Stroke, strike } from "../sound/synth";

declare module "../../net/memory" {
  interface Memory {
    music: boolean;
  }
}

export type { Tune };

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];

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
  // An open output keeps a device awake even while it is silent.
  document.addEventListener("visibilitychange", () => {
    (document.hidden ? audio?.suspend() : audio?.resume())?.catch(() => {});
  });
}

function sound(strokes: readonly Stroke[], pitch?: number): void {
  if (audio?.state !== "running" || isSilenced()) return;
  for (const stroke of strokes) strike(audio.destination, stroke, pitch);
}

/** A sound by its name, or one of the caller's own. A pitch of 2 is an octave higher. */
export function playSound(tune: Tune | readonly Stroke[], pitch?: number): void {
  if (!recall("muted")) sound(typeof tune === "string" ? SOUNDS[tune] : tune, pitch);
}

/** One note, which climbs as a count does from 1. */
export function playCount(count: number): void {
  const step = (count - 1) % 21;
  const semitones = 12 * Math.floor(step / 7) + (MAJOR_SCALE[step % 7] ?? 0);
  playSound(chimes([262]), 2 ** (semitones / 12));
}

/** Until its own switch has been used, music goes off with the sound. */
export function hasMusic(): boolean {
  return recall("music") ?? !recall("muted");
}

export function setMusic(on: boolean): void {
  remember("music", on);
}

/** Quiet music while the caller is on screen. */
export function useMusic(theme: string): void {
  useEffect(() => {
    let bar = 0;
    const timer = setInterval(() => hasMusic() && sound(barOf(theme, bar++)), BAR_MS);
    return () => clearInterval(timer);
  }, [theme]);
}

/** Plays the tune each time that the moment becomes a new one. */
export function useTune(tune: Tune | null, moment: string | number): void {
  const heard = useRef<string | number | null>(null);
  useEffect(() => {
    if (tune && heard.current !== moment) playSound(tune);
    heard.current = moment;
  }, [tune, moment]);
}
