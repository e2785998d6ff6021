// @ts-check
// Reading a word aloud, with the device's own voices alone, so that no text leaves it.

const synthesis = globalThis.speechSynthesis;
// Voices call these languages by other codes.
const CODES = { no: "nb", cmn: "zh", iw: "he", in: "id" };

/** @param {string} tag */
function codeOf(tag) {
  const code = tag.toLowerCase().split(/[-_]/)[0];
  return CODES[code] ?? code;
}

const localVoices = () => synthesis?.getVoices().filter((voice) => voice.localService) ?? [];

/** The languages that can be spoken now. Voices arrive late, and the first call asks for them. */
export function spokenLanguages() {
  return [...new Set(localVoices().map((voice) => codeOf(voice.lang)))];
}

/** @param {() => void} listener */
export function onVoices(listener) {
  synthesis?.addEventListener("voiceschanged", listener);
}

/**
 * It cuts short what was being said. The visitor's own region is preferred, then the usual one.
 * @param {{text: string, language: string}} speech
 */
export function say({ text, language }) {
  const fitting = localVoices().filter((voice) => codeOf(voice.lang) === language);
  const tags = [
    ...navigator.languages,
    `${language}-${new Intl.Locale(language).maximize().region}`,
  ];
  const voice = tags.flatMap((tag) => fitting.filter((each) => each.lang === tag))[0] ?? fitting[0];
  if (!voice) return;
  synthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  synthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.85 }));
}

/** iOS speaks only once a page has asked for it inside a tap. */
export function speakAfterFirstTap() {
  const begin = () => synthesis?.speak(new SpeechSynthesisUtterance(""));
  if (/iP(hone|ad)|Macintosh/.test(navigator.userAgent)) {
    addEventListener("click", begin, { once: true, capture: true });
  }
}
