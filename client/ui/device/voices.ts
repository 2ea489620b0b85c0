// Which of the device's voices reads.
import type { Language } from "../../locales/words";

/** Apple's joke voices. Their names are translated, and their addresses are not. */
const NOVELTY =
  /\b(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|good ?news|hysterical|jester|organ|princess|superstar|trinoids|whisper|wobble|zarvox)\b/i;
/** Machine-like, but better than silence. */
const ROBOTIC =
  /\b(eloquence|eddy|flo|grandma|grandpa|reed|rocko|sandy|shelley|agnes|bruce|fred|junior|kathy|ralph)\b/i;
const QUALITIES = [/premium|natural/i, /enhanced/i, /^(?!.*super-compact)/i];

const labelOf = (voice: SpeechSynthesisVoice) => `${voice.name} ${voice.voiceURI}`;
const partsOf = (tag: string) => tag.toLowerCase().split(/[-_]/);

/** The regions that this device names for the language, then its others, then the usual one. */
function regionsFor(spokenIn: Language): (string | undefined)[] {
  const tags = navigator.languages.map(partsOf);
  const usual = new Intl.Locale(spokenIn).maximize().region?.toLowerCase();
  const own = tags.filter(([language]) => language === spokenIn);
  return [...own, ...tags].flatMap((parts) => parts.slice(1)).concat(usual ?? []);
}

/** Never one that sends its words to a server. */
export function bestVoice(
  voices: readonly SpeechSynthesisVoice[],
  spokenIn: Language,
): SpeechSynthesisVoice | undefined {
  const fit = voices.filter(
    (voice) =>
      voice.localService && partsOf(voice.lang)[0] === spokenIn && !NOVELTY.test(labelOf(voice)),
  );
  // In Safari every voice claims to be the default, which then tells nothing.
  const chosen = voices.filter((voice) => voice.default).length === 1;
  const wishes: ((voice: SpeechSynthesisVoice) => boolean)[] = [
    (voice) => chosen && voice.default,
    (voice) => !ROBOTIC.test(labelOf(voice)),
    ...regionsFor(spokenIn).map((region) => (voice: SpeechSynthesisVoice) => {
      return partsOf(voice.lang)[1] === region;
    }),
    ...QUALITIES.map((quality) => (voice: SpeechSynthesisVoice) => quality.test(labelOf(voice))),
  ];
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), fit)[0];
}
