// Runs the screens under Pyodide. The first message says where the files are, one brings the packs
// back inflated, and the rest are requests. It answers with a `reply`, or with the `failure` of one
// request or of Python itself.
import { filesIn, inflate } from "./pack.js";

const SITE = "/app";
const HEAD_START = "head_start.pyc";

class NotFetchedError extends Error {}

/** @param {unknown} error */
const causeOf = (error) => (error instanceof NotFetchedError ? "not_fetched" : "failed");

/** @param {unknown} error */
function giveUp(error) {
  console.warn(error);
  postMessage({ failure: causeOf(error) });
}

/** @template T @param {Promise<T>} download @returns {Promise<T>} */
const fetched = (download) =>
  download.catch((cause) => {
    throw new NotFetchedError("A file is missing", { cause });
  });

/** @param {Response} response */
function checked(response) {
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  return response;
}

/** @param {string} url */
const fetchPack = (url) => fetched(fetch(url).then((response) => checked(response).arrayBuffer()));

/** @type {(packs: ArrayBuffer[]) => void} */
let onInflated;

/**
 * The page has little to do while this thread starts Python.
 * @param {ArrayBuffer[]} downloaded
 * @returns {Promise<ArrayBuffer[]>}
 */
function inflatedByPage(downloaded) {
  postMessage({ downloaded }, { transfer: downloaded });
  return new Promise((resolve) => (onInflated = resolve));
}

// Pyodide waits for ever if its WebAssembly fails, and needs a media type that not every server
// sends. Resolves once it has been compiled.
function watchWebAssembly() {
  const { instantiateStreaming } = WebAssembly;
  const headers = { "Content-Type": "application/wasm" };
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const made = fetched(Promise.resolve(source).then(checked)).then((response) => {
        const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
        const typed = isTyped ? response : new Response(response.body, { headers });
        return instantiateStreaming(typed, imports);
      });
      made.then(resolve, reject);
      return made;
    };
  });
}

/** @param {any} pyodide @param {[string, Uint8Array][]} files */
function install({ FS }, files) {
  const folders = new Set(files.map(([name]) => name.slice(0, name.lastIndexOf("/") + 1)));
  for (const folder of folders) FS.mkdirTree(`${SITE}/${folder}`);
  for (const [name, content] of files) FS.writeFile(`${SITE}/${name}`, content, { canOwn: true });
}

/** @param {{base: string, files: import("./site.js").PythonFiles}} site */
async function start({ base, files: paths }) {
  const [runtime, numpy, ...packs] = [paths.runtime, paths.numpy, ...paths.packs].map(
    (path) => new URL(path, base).href,
  );
  const fetching = Promise.all(packs.map(fetchPack));
  const compiled = watchWebAssembly();
  const module = fetched(import(`${runtime}pyodide.asm.js`));
  const loaded = fetched(import(`${runtime}pyodide.js`)).then(({ loadPyodide }) =>
    loadPyodide({
      indexURL: runtime,
      createPyodideModule: async (/** @type {object} */ settings) =>
        (await module).default(settings),
    }),
  );
  const inflating = Promise.all([fetching, compiled, module]).then(([all]) => inflatedByPage(all));
  const [pyodide, inflated] = await Promise.all([loaded, inflating]);
  const files = inflated.flatMap(filesIn);
  // Few of the modules are needed, so `head_start` asks for each in its turn.
  const isModule = (/** @type {string} */ name) => name.endsWith(".pyc") && name !== HEAD_START;
  const modules = new Map(
    files.filter(([name]) => isModule(name)).map(([name, code]) => [`${SITE}/${name}`, code]),
  );
  const otherFiles = files.filter(([name]) => !isModule(name));
  install(pyodide, otherFiles);
  pyodide.pyimport("sys").path.insert(0, SITE);
  const answer = pyodide.pyimport("head_start").start("answer", (/** @type {string} */ path) => modules.get(path));

  return async (/** @type {object} */ request) => {
    const sent = JSON.stringify(request);
    const reply = answer(sent);
    if (reply) return reply;
    install(pyodide, filesIn(await fetched(fetchPack(numpy).then(inflate))));
    return answer(sent);
  };
}

/** @type {Promise<(request: object) => Promise<string>>} */
let python;
/** @type {Promise<unknown>} */
let queue;
/** @type {{id: string}} */
let newest;

/** @param {{id: string}} request */
async function respond(request) {
  // A newer request carries this one's taps too.
  if (request !== newest) return;
  try {
    postMessage({ reply: await (await python)(request) });
  } catch (error) {
    if (error instanceof NotFetchedError) postMessage({ failure: causeOf(error), id: request.id });
    else giveUp(error);
  }
}

addEventListener("message", ({ data }) => {
  if (data.inflated) onInflated(data.inflated);
  else if (python) {
    newest = data;
    queue = queue.then(() => respond(data));
  } else {
    python = start(data);
    queue = python.then(() => postMessage({ isReady: true }), giveUp);
  }
});
