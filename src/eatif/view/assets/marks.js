// Text as a reader sees it, and the matches of a search in it. A `query` is a RegExp or null.
import { el } from "eatif/dom.js";

const MOST_MARKS = 2000;
const CONTROLS = /[\0-\x08\x0b-\x1f\u202a-\u202e\u2066-\u2069]/g;
const TERMINAL_CODES = /\x1b(?:\[[0-?]{0,60}[ -/]?[@-~]|\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)|[()][A-Z0-9]|[=>78M])/g;
const INLINE = /^(code|em|strong|del|span)\b/i;

/** Colours and terminal links are dropped. Other control characters, and those that reorder text, are spelled out. */
export function legible(text) {
  if (text.search(CONTROLS) < 0) return text;
  const spelled = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text
    .replace(TERMINAL_CODES, "")
    .replace(/\r+\n?/g, "\n")
    .replace(CONTROLS, spelled);
}

/** Output as a terminal leaves it: of a line that is redrawn, such as a progress bar, only the last state. */
export function onScreen(text) {
  if (!/[\r\b]/.test(text)) return legible(text);
  const lastState = (line) => line.split("\r").findLast((state) => state.trim()) ?? "";
  return legible(text.replace(TERMINAL_CODES, "").split("\n").map(lastState).map(withoutErased).join("\n"));
}

function withoutErased(line) {
  if (!line.includes("\b")) return line;
  const kept = [];
  for (const character of line) character === "\b" ? kept.pop() : kept.push(character);
  return kept.join("");
}

export const holds = (query, text) => Boolean(query && text) && query.test(legible(text));
export const matchesIn = (text, query) => text.matchAll(new RegExp(query, "gi"));
export const marked = (text, query) => highlight(el("span", legible(text)), query);

/** The text of a Markdown tree, as `highlight` finds it in the tree's elements. */
export function treeText(tree) {
  if (!Array.isArray(tree)) return typeof tree === "string" ? legible(tree) : "";
  const text = tree[0] === "span.target" ? "" : tree.slice(1).map(treeText).join("");
  return INLINE.test(tree[0]) ? text : `\n${text}\n`;
}

/** Marks the matches in an element, where they cross from one child into the next too. */
export function highlight(node, query) {
  if (!query) return node;
  const pieces = [];
  let text = "";
  const gather = (child) => {
    if (child instanceof Text) {
      pieces.push({ child, start: text.length, ranges: [] });
      text += child.data;
    } else if (child.className !== "target") {
      const edge = INLINE.test(child.tagName) ? "" : "\n";
      text += edge;
      child.childNodes.forEach(gather);
      text += edge;
    }
  };
  gather(node);
  let [first, count] = [0, 0];
  for (const { index, 0: found } of matchesIn(text, query)) {
    if (++count > MOST_MARKS) break;
    while (pieces[first + 1]?.start <= index) first++;
    for (let at = first; pieces[at]?.start < index + found.length; at++) {
      const { child, start, ranges } = pieces[at];
      const [from, to] = [Math.max(0, index - start), Math.min(child.length, index + found.length - start)];
      if (from < to) ranges.push([from, to]);
    }
  }
  for (const { child, ranges } of pieces) {
    for (const [from, to] of ranges.reverse()) {
      child.splitText(to);
      const match = child.splitText(from);
      match.replaceWith(el("mark", match.data));
    }
  }
  return node;
}
