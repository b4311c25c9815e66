// localStorage, with a check against other tabs, and this tab's memory when it is blocked or full.
const inMemory = new Map();
let durable = true;

export const isDurable = () => durable;

export function read(prefixes) {
  if (!prefixes.length) return {};
  const found = new Map();
  try {
    for (const key of Object.keys(localStorage)) found.set(key, localStorage.getItem(key));
  } catch {
    durable = false;
  }
  const wanted = ([key, text]) => text !== null && prefixes.some((start) => key.startsWith(start));
  return Object.fromEntries([...new Map([...found, ...inMemory])].filter(wanted));
}

function put(key, text) {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

// All of it or none, so that a round and its score sheet never disagree.
function putAll(writes) {
  const undo = [];
  try {
    for (const [key, text] of writes) {
      const before = localStorage.getItem(key);
      put(key, text);
      undo.unshift([key, before]);
    }
    return true;
  } catch {
    for (const [key, text] of undo) put(key, text);
    return false;
  }
}

// Writes nothing, and returns false, if another tab has changed one of the keys since `expected`.
export function commit(expected, writes) {
  const keys = Object.keys(writes);
  const current = read(keys);
  if (keys.some((key) => current[key] !== expected[key])) return false;
  if (keys.length) write(writes);
  return true;
}

// What could not be stored before is tried again, in case there is room now.
export function write(writes) {
  const everything = new Map([...inMemory, ...Object.entries(writes)]);
  durable = putAll(everything);
  if (durable) inMemory.clear();
  else for (const [key, text] of everything) inMemory.set(key, text);
}
