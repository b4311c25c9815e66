// The conversation with Python. An action stays in `pending`, and travels with every request,
// until the reply to the newest request is painted: so none is lost, reordered or applied twice.
import { paint, root } from "./paint.js";
import * as storage from "./storage.js";

const LANGUAGE = "blackjack.language";

let transmit;
let page; // Undefined until the first reply.
let state = null;
let stores = [];
let pending = [];
let awaited = null;
let sendTimer;
let waitingSince = null;
let afterReply = null;
let lang = new URLSearchParams(location.search).get("lang") ?? storage.read([LANGUAGE])[LANGUAGE];

const randomNumber = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);

function localDate() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

export function send() {
  clearTimeout(sendTimer);
  if (page === undefined) return;
  waitingSince ??= performance.now();
  root.dataset.waiting = "";
  awaited = {
    id: randomNumber(),
    page,
    lang: lang ?? null,
    query: state ? {} : Object.fromEntries(new URLSearchParams(location.search)),
    state,
    actions: [...pending],
    stored: storage.read(stores),
    durable: storage.isDurable(),
    today: localDate(),
  };
  transmit(awaited);
}

// The nonce is Python's only source of chance, so a resent action deals the same cards.
export function act(action, delay = 0) {
  pending.push({ ...action, nonce: randomNumber() + randomNumber().slice(-8) });
  awaited = null;
  root.dataset.waiting = "";
  clearTimeout(sendTimer);
  if (delay) sendTimer = setTimeout(send, delay);
  else send();
}

export function arriveAt(path) {
  // A tap on the page being left would be applied to the one arriving.
  root.querySelector(".page")?.setAttribute("inert", "");
  if (path !== page) stores = [];
  [page, state, pending] = [path, null, []];
  send();
}

export function switchLanguage(code) {
  lang = code;
  storage.write({ [LANGUAGE]: code });
  send();
}

const hasPending = () => pending.length > 0;
export const hasUnsaved = () => hasPending() && stores.length > 0;
export const waitingFor = () => (waitingSince === null ? 0 : performance.now() - waitingSince);

export function whenSettled(callback) {
  if (hasPending()) afterReply = callback;
  else callback();
}

export function receive(reply, transmitter) {
  transmit = transmitter;
  if (page === undefined) {
    // The first reply was drawn knowing neither the browser's storage nor its chosen language.
    [page, stores] = [reply.page, reply.stores];
    if (stores.length || (lang && lang !== reply.lang)) send();
    else show(reply, { arrived: true });
    return;
  }
  if (reply.ack === null || reply.ack !== awaited?.id) return;
  const neededStores = reply.stores.some((prefix) => !stores.includes(prefix));
  stores = reply.stores;
  if (neededStores || !storage.commit(awaited.stored, reply.writes)) return send();
  if (storage.isDurable() !== awaited.durable) {
    // The actions are done, but the reply says "saved" or "not saved" wrongly.
    [state, pending] = [reply.state, []];
    return send();
  }
  show(reply, { arrived: state === null, acted: hasPending() });
}

function show(reply, occasion) {
  const callback = afterReply;
  [state, pending, awaited, waitingSince, afterReply] = [reply.state, [], null, null, null];
  page = reply.page;
  lang &&= reply.lang;
  const query = new URLSearchParams({ ...reply.query, ...(lang && { lang }) });
  delete root.dataset.waiting;
  paint(reply, query, occasion);
  callback?.();
}

addEventListener("storage", ({ key }) => {
  if (stores.some((prefix) => key === null || key.startsWith(prefix))) send();
});
