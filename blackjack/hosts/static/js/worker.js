// Runs the screens under Pyodide. The first message says where the files are, and the rest are
// requests. It answers with a `reply`, or with the `failure` of one request or of Python itself.
import { unpack } from "./pack.js";

const SITE = "/app";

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
const fetchPack = (url) => fetched(fetch(url).then(checked).then(unpack));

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

/** @param {import("./site.js").PythonFiles} files */
async function start({ runtime, packs, numpy }) {
  const unpacked = Promise.all(packs.map(fetchPack));
  const compiled = watchWebAssembly();
  const module = fetched(import(`${runtime}pyodide.asm.js`));
  const loaded = fetched(import(`${runtime}pyodide.js`)).then(({ loadPyodide }) =>
    loadPyodide({
      indexURL: runtime,
      createPyodideModule: async (/** @type {object} */ settings) =>
        (await module).default(settings),
    }),
  );
  const downloaded = Promise.all([unpacked, compiled, module]).then(([files]) => {
    postMessage({ isDownloaded: true });
    return files.flat();
  });
  const [pyodide, files] = await Promise.all([loaded, downloaded]);
  install(pyodide, files);
  pyodide.pyimport("sys").path.insert(0, SITE);
  const answer = pyodide.pyimport("head_start").start("answer");

  return async (/** @type {object} */ request) => {
    const sent = JSON.stringify(request);
    const reply = answer(sent);
    if (reply) return reply;
    install(pyodide, await fetchPack(numpy));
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
  if (python) {
    newest = data;
    queue = queue.then(() => respond(data));
  } else {
    python = start(data);
    queue = python.then(() => postMessage({ isReady: true }), giveUp);
  }
});
