// The answer lies between the question box and the keys. This keeps it above a phone's keyboard,
// and keeps the keys under the finger when it changes size.
import { root } from "./root.js";

const BOX = ".ask .typed";
const HELD_HEIGHT = "--held-height";
/** Where the keys were on the screen at a tap that is not yet answered. @type {number | null} */
let keysWereAt = null;

const panel = () => root.querySelector(".answer-panel");
const keysAt = () => root.querySelector(".keypad")?.getBoundingClientRect().top ?? 0;

function keepKeysStill() {
  const answer = panel();
  if (keysWereAt === null || !answer || Math.abs(keysAt() - keysWereAt) < 1) return;
  scrollBy(0, keysAt() - keysWereAt);
  // At the top of the page there is nothing to scroll, so the answer keeps its room instead.
  const gap = keysWereAt - keysAt();
  if (gap >= 1) root.style.setProperty(HELD_HEIGHT, `${answer.getBoundingClientRect().height + gap}px`);
}

function letGo() {
  keysWereAt = null;
  root.style.removeProperty(HELD_HEIGHT);
}

/** @param {MouseEvent} click */
function onClick({ target }) {
  const tapped = /** @type {Element} */ (target);
  if (!tapped.closest(".keypad, [data-seat]")) return;
  keysWereAt = keysAt();
  // The tap itself empties the verdict, or fills it.
  requestAnimationFrame(keepKeysStill);
}

function raiseBox() {
  const box = document.activeElement;
  const bottom = panel()?.getBoundingClientRect().bottom ?? 0;
  const seen = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
  if (box?.matches(BOX) && bottom > seen) box.scrollIntoView({ block: "start" });
}

export function watchAnswer() {
  root.addEventListener("click", onClick, { capture: true });
  root.addEventListener("painted", () => {
    keepKeysStill();
    keysWereAt = null;
    raiseBox();
  });
  root.addEventListener("navigated", letGo);
  root.addEventListener("input", (event) => {
    if (/** @type {Element} */ (event.target).matches(BOX)) letGo();
  });
  visualViewport?.addEventListener("resize", raiseBox);
  // The answer is there already, so a phone's Enter key only puts the keyboard away.
  root.addEventListener("keydown", (event) => {
    const field = /** @type {HTMLElement} */ (event.target);
    if (event.key === "Enter" && field.matches(BOX) && matchMedia("(pointer: coarse)").matches) field.blur();
  });
}
