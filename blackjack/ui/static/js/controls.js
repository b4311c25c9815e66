// Turns the templates' buttons, forms and fields into actions. `data-do` names the action, and
// the element's other data attributes and form values are its fields.
import { act, switchLanguage } from "./exchange.js";
import { root } from "./paint.js";

const DOUBLE_TAP_MS = 500;
const TYPING_PAUSE_MS = 120;
let restingUntil = 0;
let isUnanswered = false;

// Hides the answer until the next reply, so it is never read as belonging to new input.
export function markStale(scope) {
  scope.querySelectorAll("[data-answer]").forEach((part) => part.classList.add("is-stale"));
  scope.querySelectorAll("[role=status]").forEach((status) => status.replaceChildren());
  scope.querySelectorAll("[data-verdict]").forEach((key) => delete key.dataset.verdict);
}

// A `data-once` button rests after a tap, so that the second half of a double tap cannot land
// on whatever has taken its place: the next person's turn, or the next round's Save.
function rest() {
  const isResting = isUnanswered || performance.now() < restingUntil;
  for (const button of root.querySelectorAll("[data-once]")) {
    if (isResting) button.setAttribute("aria-disabled", "true");
    else button.removeAttribute("aria-disabled");
  }
}

function perform(control, action) {
  if (control?.getAttribute("aria-disabled") === "true") return;
  const { once, lead, ...fields } = action;
  act(fields);
  if (!control?.matches("[data-once]")) return;
  restingUntil = performance.now() + DOUBLE_TAP_MS;
  isUnanswered = true;
  rest();
  setTimeout(rest, DOUBLE_TAP_MS + 5);
}

function onClick({ target }) {
  const button = target.closest("button");
  if (!button) return;
  if (button.dataset.language) switchLanguage(button.dataset.language);
  else if ("print" in button.dataset) print();
  else if (button.dataset.do && button.type === "button") perform(button, button.dataset);
}

function onSubmit(event) {
  event.preventDefault();
  const { target: form, submitter } = event;
  const values = Object.fromEntries(new FormData(form));
  perform(submitter, { ...values, ...form.dataset, ...submitter?.dataset });
}

function onInput({ target: field }) {
  if (!field.matches("[data-live]")) return;
  const value = field.type === "checkbox" && !field.checked ? "" : field.value;
  const isTyped = !["checkbox", "radio"].includes(field.type);
  act({ do: field.dataset.live || "set", [field.name]: value }, isTyped ? TYPING_PAUSE_MS : 0);
  if ("changesAnswer" in field.dataset) markStale(root);
}

function onFile({ target: field }) {
  const file = field.files?.[0];
  if (!file) return;
  const action = { do: field.dataset.do, size: file.size };
  const upload = (contents) => {
    field.value = ""; // So that choosing the same file again counts as a change.
    act({ ...action, base64: contents?.split("base64,")[1] ?? "" });
  };
  if (file.size > Number(field.dataset.mostBytes)) return upload();
  const reader = new FileReader();
  reader.onloadend = () => upload(reader.result);
  reader.readAsDataURL(file);
}

export function watchControls() {
  root.addEventListener("click", onClick);
  root.addEventListener("submit", onSubmit);
  root.addEventListener("input", onInput);
  root.addEventListener("change", onFile);
  root.addEventListener("painted", () => {
    isUnanswered = false;
    rest();
  });
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target.matches("button")) {
      event.preventDefault();
    }
  });
}
