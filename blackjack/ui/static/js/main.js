// Wires the parts together. No module here knows a rule of the game or holds a word of text.
import { watchBuilders } from "./builder.js";
import { watchConnection } from "./connection.js";
import { watchControls } from "./controls.js";
import { receive } from "./exchange.js";
import { watchNavigation } from "./navigation.js";
import { root } from "./paint.js";
import { watchSpeech } from "./speech.js";

watchBuilders();
watchControls();
watchNavigation();
watchConnection();
watchSpeech();

export function connect({ data, parentElement, setStateValue }) {
  if (root.parentNode !== parentElement) parentElement.append(root);
  receive(data[0].reply, (request) => setStateValue("request", request));
}
