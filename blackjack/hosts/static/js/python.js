// The page's end of the worker that runs Python.
import { inflate } from "./pack.js";
import { addressOf, site } from "./site.js";

// On some phones Pyodide has hung without an error. Counted from the end of the download.
const LONGEST_START_MS = 60000;

/**
 * @typedef {object} Listener
 * @property {() => void} onChange Python has become ready, or has failed.
 * @property {(reply: any) => void} onReply
 * @property {(id: string, cause: string) => void} onRefusal One request could not be answered.
 */

export class Python {
  isReady = false;
  /** Why it cannot run, as the key of a note. */
  failure = typeof WebAssembly === "object" ? "" : "no_webassembly";

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
  }

  start() {
    if (this.worker || this.failure) return;
    /** Started by `document.html`. @type {{worker: Worker, events: Event[]} | undefined} */
    const early = /** @type {any} */ (window).earlyPython;
    try {
      this.worker =
        early?.worker ?? new Worker(addressOf(`${site.assets}worker.js`), { type: "module" });
    } catch {
      return this.fail("failed");
    }
    this.worker.onmessage = ({ data }) => this.hear(data);
    // A script that could not be fetched gives a bare event.
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message ? "failed" : "not_fetched");
    };
    if (!early) return this.worker.postMessage({ base: document.baseURI, files: site.python });
    for (const event of early.events) this.worker.dispatchEvent(event);
  }

  /** @param {object} request */
  ask(request) {
    this.worker.postMessage(request);
  }

  /** @param {any} message */
  hear({ reply, id, failure, downloaded, isReady }) {
    if (reply) this.listener.onReply(JSON.parse(reply));
    else if (id) this.listener.onRefusal(id, failure);
    else if (failure) this.fail(failure);
    else if (downloaded) this.onDownloaded(downloaded);
    else if (isReady) {
      clearTimeout(this.timer);
      this.isReady = true;
      this.listener.onChange();
    }
  }

  /** @param {ArrayBuffer[]} packs */
  onDownloaded(packs) {
    this.timer = setTimeout(() => this.fail("failed"), LONGEST_START_MS);
    Promise.all(packs.map(inflate)).then(
      (inflated) => this.worker.postMessage({ inflated }, inflated),
      () => this.fail("not_fetched"),
    );
  }

  /** @param {string} cause */
  fail(cause) {
    if (this.failure) return;
    clearTimeout(this.timer);
    this.worker?.terminate();
    [this.isReady, this.failure] = [false, cause];
    this.listener.onChange();
  }
}
