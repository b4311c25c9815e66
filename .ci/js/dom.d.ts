// The scripts query HTML only and listen on elements only, which saves a cast at every use.
interface ParentNode {
  querySelector(selectors: string): HTMLElement | null;
  querySelectorAll(selectors: string): NodeListOf<HTMLElement>;
}
interface Element {
  closest(selectors: string): HTMLElement | null;
}
interface EventTarget {
  closest(selectors: string): HTMLElement | null;
  matches(selectors: string): boolean;
}
