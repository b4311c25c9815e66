// Says when the server is out of reach, and asks again when it is back.
import { send, waitingFor } from "./exchange.js";
import { remindStreamlitOfPage } from "./navigation.js";
import { root } from "./paint.js";

const PATIENCE_MS = 4000;
const app = document.querySelector("[data-testid=stApp]");
const isConnected = () => app.dataset.testConnectionState === "CONNECTED";

function say(id, isShown) {
  const banner = document.getElementById(id);
  const text = isShown ? banner?.dataset.text : "";
  if (banner && banner.textContent !== text) banner.textContent = text;
}

const showConnection = () => say("connection", !isConnected() || waitingFor() > PATIENCE_MS);

function askAgain() {
  remindStreamlitOfPage();
  send();
}

// Streamlit's two dialogs, "Connection error" and "Page not found", are in English, speak to
// developers and block the page. The banners say the same in the visitor's language.
let isLost = false;
function replaceStreamlitDialog() {
  const close = document.querySelector("[role=dialog] button[aria-label=Close]");
  if (!close) return;
  isLost ||= isConnected();
  close.click();
  say("not-found", isLost);
}

export function watchConnection() {
  new MutationObserver(() => {
    showConnection();
    if (isConnected()) askAgain();
  }).observe(app, { attributeFilter: ["data-test-connection-state"] });
  setInterval(() => {
    showConnection();
    if (isConnected() && waitingFor() > PATIENCE_MS) askAgain();
  }, PATIENCE_MS / 2);
  setInterval(replaceStreamlitDialog, 200);
  root.addEventListener("click", () => (isLost = false));
  root.addEventListener("painted", () => {
    showConnection();
    say("not-found", isLost);
  });
}
