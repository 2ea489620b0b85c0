// Two instruments, from which every sound is made: a note that may slide, and a breath of noise.

/** When it starts and how long it lasts, in seconds, and its pitch at each end, in hertz. */
export type Stroke = [
  voice: OscillatorType | "noise",
  at: number,
  lasts: number,
  from: number,
  to?: number,
  loudness?: number,
];

let hiss: AudioBuffer | undefined;

function noise(audio: AudioContext): AudioBufferSourceNode {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    const samples = hiss.getChannelData(0);
    for (const index of samples.keys()) samples[index] = Math.random() * 2 - 1;
  }
  return new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
}

export function strike(out: AudioNode, stroke: Stroke, pitch = 1): void {
  const audio = out.context as AudioContext;
  const [voice, at, lasts, from, to = from, loudness = 1] = stroke;
  const start = audio.currentTime + at;
  const source = voice === "noise" ? noise(audio) : new OscillatorNode(audio, { type: voice });
  const tuned =
    source instanceof OscillatorNode
      ? source
      : (source.connect(
          new BiquadFilterNode(audio, { type: "bandpass", Q: 1.5 }),
        ) as BiquadFilterNode);
  tuned.frequency.setValueAtTime(from * pitch, start);
  tuned.frequency.exponentialRampToValueAtTime(to * pitch, start + lasts);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setTargetAtTime(loudness * (voice === "noise" ? 0.2 : 0.08), start, 0.004);
  envelope.gain.setTargetAtTime(0, start + lasts / 3, lasts / 3);
  tuned.connect(envelope).connect(out);
  source.start(start);
  source.stop(start + lasts * 2.5);
}

/** Notes like a music box's, one after the other. */
export function chimes(hertz: number[], gap = 0.09, at = 0): Stroke[] {
  return hertz.flatMap((note, index): Stroke[] => [
    ["sine", at + index * gap, 0.3, note],
    ["sine", at + index * gap, 0.08, note * 4, note * 4, 0.2],
  ]);
}

/** The same stroke several times, each a step higher or lower. */
export function repeated(times: number, gap: number, step: number, stroke: Stroke): Stroke[] {
  const [voice, at, lasts, from, to = from, loudness] = stroke;
  return Array.from({ length: times }, (_, nth) => [
    voice,
    at + nth * gap,
    lasts,
    from * step ** nth,
    to * step ** nth,
    loudness,
  ]);
}
