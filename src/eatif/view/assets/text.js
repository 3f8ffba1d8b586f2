// Text of any length, with the matches of a search marked. A `query` is a RegExp or null.
import { el, fill } from "./dom.js";
import { counted, whole } from "./format.js";

const SHOWN_LINES = 40;
const SHOWN_CHARACTERS = 5000;
const SLAB_CHARACTERS = 50000;
const MOST_MARKS = 300;
const TERMINAL_CODES = /\x1b\[[0-9;?]{0,40}[A-Za-z]/g;
const INVISIBLE = /[\0-\x08\x0b\x0c\x0e-\x1f\u202a-\u202e\u2066-\u2069]/g;

/** Colour codes are dropped. Other control characters, and those that reorder text, are spelled out. */
function legible(text) {
  const spelled = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(TERMINAL_CODES, "").replace(/\r\n?/g, "\n").replace(INVISIBLE, spelled);
}

export function marked(text, query) {
  const nodes = [];
  let rest = legible(text);
  for (let match; query && nodes.length < MOST_MARKS * 2 && (match = query.exec(rest)); ) {
    nodes.push(rest.slice(0, match.index), el("mark", match[0]));
    rest = rest.slice(match.index + match[0].length);
  }
  return [...nodes, rest];
}

export const code = (text, query) => shortened(text.trimEnd(), query, (part) => el("pre", marked(part, query)));
export const plain = (text, query) => shortened(text.trim(), query, (part) => el("div.prose", marked(part, query)));
export const prose = (text, query) => shortened(text.trim(), query, (part) => el("div.prose", markdown(part, query)));

/** The start of a long text, its first later match, and a button for all of it. */
function shortened(text, query, render) {
  if (!text) return null;
  const head = text.slice(0, SHOWN_CHARACTERS).split("\n", SHOWN_LINES).join("\n");
  if (text.length - head.length < 400) return el("div.text", render(text));
  const node = el("div.text", render(head));
  const at = query && !query.test(head) ? text.search(query) : -1;
  if (at >= 0) fill(node, el("div.gap", "⋯"), render(around(text, at)));
  const size = `${counted(lineCount(text), "line")}, ${whole(text.length)} characters`;
  return fill(node, moreButton(size, () => node.replaceChildren(...slabs(text).map((slab) => el("div.slab", render(slab))))));
}

export function moreButton(size, show) {
  const button = el("button.more", `Show all (${size})`);
  button.onclick = () => {
    button.closest(".step")?.focus({ preventScroll: true });
    show();
  };
  return button;
}

function around(text, at) {
  const before = text.slice(Math.max(0, at - 300), at).split("\n").slice(-3);
  return before.join("\n") + text.slice(at, at + 600).split("\n", 3).join("\n");
}

function lineCount(text) {
  let count = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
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

/** Fenced code, tables, headings, bold and inline code. A link or an image stays as it was typed. */
function markdown(text, query) {
  return text.split(/^ *```[^`\n]*$/m).map((part, index) => {
    const body = part.replace(/^\n+/, "").trimEnd();
    if (index % 2) return el("pre", marked(body, query));
    return body.split(/((?:^\|.*\n?){2,})/m).map((block, position) => {
      if (position % 2) return table(block, query);
      return block.trim() && el("p", inline(block.replace(/^\n+/, "").trimEnd(), query));
    });
  });
}

function table(text, query) {
  const rows = text.trim().split("\n").filter((row) => !/^[|:\s-]+$/.test(row));
  const cells = (row) => row.trim().replace(/^\||\|$/g, "").split(/(?<!\\)\|/);
  const line = (row, index) => el("tr", cells(row).map((cell) => el(index ? "td" : "th", inline(cell.trim(), query))));
  return el("div.scroll", el("table", rows.map(line)));
}

function inline(text, query) {
  return text.split(/(`[^`\n]+`|(?<![\w*/])\*\*[^*\s][^*\n]*\*\*(?!\w)|^#{1,6} .+)/m).map((part, index) => {
    if (index % 2 === 0) return marked(part, query);
    if (part[0] === "`") return el("code", marked(part.slice(1, -1), query));
    return el("strong", inline(part[0] === "#" ? part.replace(/^[# ]+/, "") : part.slice(2, -2), query));
  });
}
