// The address is the only state: the view, the filters, the order, the page and the runs to compare.

import { el, set } from "eatif/dom.js";

export const address = () => new URLSearchParams(location.hash.slice(1));

/** The present address with some changes, on its first page. An empty value removes its key, and a list repeats it. */
export function changed(changes) {
  const next = address();
  for (const [key, value] of Object.entries({ page: "", ...changes })) {
    next.delete(key);
    for (const each of [value].flat()) if (each || each === 0) next.append(key, each);
  }
  return `#${next}`;
}

export function go(changes) {
  location.hash = changed(changes);
}

/** As `go`, for a change that Back should pass over, such as a letter of a search. */
export const amend = (changes) => location.replace(changed(changes));

/** A link that works out its address again when it is used, since the runs to compare change without a redraw. */
export function link(name, changes, ...children) {
  const node = el(name, children);
  const update = () => set(node, { href: changed(changes) });
  node.onpointerdown = node.onclick = update;
  return update();
}
