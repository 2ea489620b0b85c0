// Reading aloud, with the device's own voices: no word leaves it, and play never waits for one.
import { useEffect, useLayoutEffect } from "preact/hooks";
import { type Language, language } from "../../locales/words";
import { recall, remember } from "../../net/memory";
import { useRedraw } from "../redraw";
import { bestVoice } from "./voices";

/** Some voices never report that they have finished. No voice is as slow as this. */
const SLOWEST_MS_A_LETTER = 250;

interface Phrase {
  text: string;
  spokenIn: Language;
}

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
let gathered: Phrase[] = [];
let next: Phrase[] = [];
let busy: { utterance: SpeechSynthesisUtterance; timer: number } | undefined;

let offered = false;

/** Reads aloud while the caller is on screen, as for a pupil whose teacher has asked for it. */
export function useReadingFor(asked: boolean): void {
  useLayoutEffect(() => {
    offered = asked;
    return () => {
      offered = false;
    };
  }, [asked]);
}

export function isReading(): boolean {
  return offered || (recall("readAloud") ?? false);
}

export function setReading(wanted: boolean): void {
  offered = false;
  remember("readAloud", wanted);
  hush();
}

function localVoice(spokenIn = language()): SpeechSynthesisVoice | undefined {
  return bestVoice(synthesis?.getVoices() ?? [], spokenIn);
}

/** Voices arrive some time after the page does. */
export function useHasVoice(): boolean {
  const redraw = useRedraw();
  useEffect(() => {
    if (!synthesis) return;
    // Safari 15 has no addEventListener here, and its voices are there from the start.
    synthesis.addEventListener?.("voiceschanged", redraw);
    return () => synthesis.removeEventListener?.("voiceschanged", redraw);
  }, []);
  return localVoice() !== undefined;
}

export function hush(): void {
  clearTimeout(busy?.timer);
  [gathered, next, busy] = [[], [], undefined];
  synthesis?.cancel();
}

function sayNext(): void {
  const phrase = busy ? undefined : next.shift();
  const voice = phrase && (localVoice(phrase.spokenIn) ?? localVoice());
  if (!phrase || !voice) return;
  const utterance = new SpeechSynthesisUtterance(phrase.text);
  const done = () => {
    if (busy?.utterance !== utterance) return;
    clearTimeout(busy.timer);
    busy = undefined;
    if (synthesis?.speaking) synthesis.cancel();
    sayNext();
  };
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95, onend: done, onerror: done });
  busy = {
    utterance,
    timer: window.setTimeout(done, (phrase.text.length + 4) * SLOWEST_MS_A_LETTER),
  };
  synthesis?.speak(utterance);
}

/** A sentence that has begun is finished. Of what waits behind it, only the newest is kept. */
export function say(text: string, spokenIn = language()): void {
  if (!isReading()) return;
  const last = gathered[gathered.length - 1];
  if (last?.spokenIn === spokenIn) last.text += `\n${text}`;
  else gathered.push({ text, spokenIn });
  queueMicrotask(() => {
    if (gathered.length === 0) return;
    [next, gathered] = [gathered, []];
    sayNext();
  });
}

/** Says the text each time that it changes. The whole room hears it, so never pass a secret. */
export function useReadAloud(text: string | null | undefined, spokenIn?: Language): void {
  useEffect(() => {
    if (text) say(text, spokenIn);
  }, [text]);
}

/** iOS speaks only once it has been asked to during a tap. */
export function unlockSpeechOnTap(): void {
  const unlock = () => {
    const voice = isReading() ? localVoice() : undefined;
    if (!voice) return;
    synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
    removeEventListener("click", unlock);
  };
  addEventListener("click", unlock);
}
