// Reads aloud with an on-device voice only: any other would send the text to another host.
import { root } from "./paint.js";

function voice() {
  const wanted = root.querySelector("[data-speak]")?.dataset.speak.split(" ") ?? [];
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices.find((one) => one.localService && wanted.includes(one.lang.split(/[-_]/)[0]));
}

function speak({ target }) {
  const chosen = target.closest("[data-speak]") && voice();
  if (!chosen) return;
  const lines = [...root.querySelectorAll("[data-spoken]")].map((line) => line.textContent);
  const utterance = new SpeechSynthesisUtterance(lines.join(" "));
  Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate: 0.9 });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

export function watchSpeech() {
  const offer = () => {
    if (root.querySelector("[data-speak]")) root.classList.toggle("can-speak", Boolean(voice()));
  };
  root.addEventListener("painted", offer);
  window.speechSynthesis?.addEventListener?.("voiceschanged", offer);
  root.addEventListener("click", speak);
}
