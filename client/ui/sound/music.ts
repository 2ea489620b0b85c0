// A music box that makes up its tune as it goes, so that it never comes round again.
import type { Stroke } from "./synth";

const BEAT_S = 0.55;
export const BAR_MS = 4 * BEAT_S * 1000;
/** In semitones. No two notes of these five clash, whatever is played under them. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];
const BASS = [0, -3, -7, -5];
const RHYTHMS = [
  [0, 1, 2],
  [0, 1.5, 2, 3],
  [0, 0.5, 1, 2],
  [0, 2],
];

/** Each scenery has a key and a shape of tune of its own. Every fourth bar comes to rest. */
export function barOf(theme: string, bar: number): Stroke[] {
  const seed = [...theme].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const hertz = (semitones: number) => 330 * 2 ** (((seed % 6) + semitones) / 12);
  const bass = hertz((BASS[bar % 4] ?? 0) - 12);
  const beats = bar % 4 === 3 ? [0] : (RHYTHMS[(seed + (bar % 2)) % 4] ?? []);
  let step = (seed + bar * 2) % 5;
  const tune = beats.map((beat): Stroke => {
    step = Math.abs(step + Math.floor(Math.random() * 4) - 1) % SCALE.length;
    const note = hertz(SCALE[step] ?? 0);
    return ["sine", beat * BEAT_S, 0.7, note, note, 0.22];
  });
  return [
    ["triangle", 0, 1.3, bass, bass, 0.2],
    ["sine", 2 * BEAT_S, 0.9, bass * 1.5, bass * 1.5, 0.15],
    ...tune,
  ];
}
