// Text of any length: as code, as a terminal's output, as it was typed, or as Markdown.
import { el, fill, set } from "eatif/dom.js";
import { counted, gist, whole } from "eatif/format.js";
import { highlight, holds, legible, matchesIn, onScreen, treeText } from "eatif/marks.js";

const LINES_AT_EACH_END = 20;
const CHARACTERS_AT_EACH_END = 2500;
const SHARE_IN_SEARCH = 0.25;
const MOST_PASSAGES = 100;
const SLAB_CHARACTERS = 50000;
const LONG_PROSE = 6000;

export const code = (text, query) => shortened(legible(text).trimEnd(), query, "pre");
export const plain = (text, query) => shortened(legible(text).trim(), query, "div.prose");
export const opening = (text) => gist(onScreen(text.slice(0, 4000)));

/** A search for what was drawn over shows every state of a line. */
export function output(text, query) {
  const screen = onScreen(text);
  return code(holds(query, text) && !query.test(screen) ? text : screen, query);
}

/** `tree` is Python's reading of the text, if it has Markdown. A search for the syntax itself shows the source. */
export function prose(text, tree, query) {
  const isMatch = tree && query?.test(treeText(tree));
  if (!tree || (!isMatch && holds(query, text))) return plain(text, query);
  const node = highlight(elementOf(tree), query);
  if (isMatch || text.length < LONG_PROSE) return node;
  const clipped = el("div.clipped", node);
  const box = el("div.text", clipped);
  return fill(
    box,
    moreButton(sizeOf(text), () => box.replaceChildren(node)),
  );
}

function elementOf([name, ...children]) {
  const start = name === "ol" ? children.shift() : null;
  const built = children.map((child) => (Array.isArray(child) ? elementOf(child) : legible(child)));
  const node = set(el(name, built), { start });
  return name === "table" ? el("div.scroll", node) : node;
}

/** The two ends of a long text, or in a search the lines around its matches, and a button for all of it. */
function shortened(text, query, name) {
  if (!text) return null;
  const render = (part) => highlight(el(name, part), query);
  const share = query ? SHARE_IN_SEARCH : 1;
  const [characters, lines] = [CHARACTERS_AT_EACH_END * share, LINES_AT_EACH_END * share];
  const head = text.slice(0, characters).split("\n", lines).join("\n");
  const tail = text.slice(-characters).split("\n").slice(-lines).join("\n");
  if (text.length - head.length - tail.length < 400) return el("div.text", render(text));
  const node = el("div.text");
  const button = moreButton(sizeOf(text), () => {
    node.replaceChildren(...slabs(text).map((slab) => el("div.slab", render(slab))));
  });
  if (!query?.test(text)) return fill(node, render(head), button, render(tail));
  const { found, unshown } = passages(text, query);
  const rest = unshown > 0 && el("div.gap", `⋯ and ${whole(unshown)} more`);
  return fill(
    node,
    found.map((part) => [el("div.gap", "⋯"), render(part)]),
    rest,
    button,
  );
}

export function moreButton(size, show) {
  const button = el("button.more", `Show all (${size})`);
  button.onclick = () => {
    button.closest(".step")?.focus({ preventScroll: true });
    show();
  };
  return button;
}

function passages(text, query) {
  const found = [];
  let [shownTo, unshown] = [0, 0];
  for (const { index, 0: match } of matchesIn(text, query)) {
    const end = index + match.length;
    if (end <= shownTo) continue;
    if (found.length === MOST_PASSAGES) {
      unshown++;
      continue;
    }
    const from = Math.min(index, Math.max(shownTo, index - 200));
    const before = text.slice(from, index).split("\n").slice(-3).join("\n");
    const after = text
      .slice(end, end + 300)
      .split("\n", 3)
      .join("\n");
    found.push(before.replace(/^\n+/, "") + match + after);
    shownTo = end + after.length;
  }
  return { found, unshown };
}

function sizeOf(text) {
  let lines = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return `${counted(lines, "line")}, ${whole(text.length)} characters`;
}

/** A browser lays out only the slabs in view. */
function slabs(text) {
  const parts = [];
  for (let start = 0; start < text.length; start += parts.at(-1).length) {
    const slab = text.slice(start, start + SLAB_CHARACTERS);
    const isLast = start + slab.length === text.length;
    parts.push(isLast ? slab : slab.slice(0, slab.lastIndexOf("\n") + 1) || slab.replace(/[\ud800-\udbff]$/, ""));
  }
  return parts;
}
