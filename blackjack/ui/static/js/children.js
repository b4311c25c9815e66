// Fetches the children's game only once it is on the page, as every page loads this file.
import { root } from "./root.js";

export function watchChildren() {
  const fetchGame = () => {
    if (!root.querySelector("[data-children]")) return;
    root.removeEventListener("painted", fetchGame);
    const href = new URL("children.css", import.meta.url).href;
    const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    const game = import("./children/game.js");
    styles.addEventListener("load", async () => (await game).start());
    document.head.append(styles);
  };
  root.addEventListener("painted", fetchGame);
}
