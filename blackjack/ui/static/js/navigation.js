// Follows the app's own links without reloading. Streamlit switches page on `popstate`.
import { arriveAt, hasUnsaved, whenSettled } from "./exchange.js";
import { root } from "./paint.js";

let isOnlyForStreamlit = false;

// After a lost connection, Streamlit may not have heard of the last page switch.
export function remindStreamlitOfPage() {
  isOnlyForStreamlit = true;
  dispatchEvent(new PopStateEvent("popstate"));
  isOnlyForStreamlit = false;
}

function follow(event) {
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (link.origin !== location.origin) return;
  event.preventDefault();
  if (link.matches(".skip")) return root.querySelector("#main").focus();
  const { href } = link;
  whenSettled(() => {
    history.replaceState({ scrollY }, "");
    history.pushState(null, "", href);
    dispatchEvent(new PopStateEvent("popstate"));
  });
}

export function watchNavigation() {
  root.addEventListener("click", follow);
  addEventListener("popstate", () => {
    if (!isOnlyForStreamlit) arriveAt(location.pathname.split("/").at(-1));
  });
  addEventListener("beforeunload", (event) => {
    if (hasUnsaved()) event.preventDefault();
  });
}
