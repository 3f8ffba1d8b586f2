// Text of any length, with the matches of a search marked. A `query` is a RegExp or null.
import { el, fill } from "eatif/dom.js";
import { counted, whole } from "eatif/format.js";

const SHOWN_LINES = 40;
const SHOWN_CHARACTERS = 5000;
const SHARE_IN_SEARCH = 0.2;
const MOST_PASSAGES = 5;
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
  for (let match; query && nodes.length < MOST_MARKS * 2 && (match = query.exec(rest));) {
    nodes.push(rest.slice(0, match.index), el("mark", match[0]));
    rest = rest.slice(match.index + match[0].length);
  }
  return [...nodes, rest];
}

export const code = (text, query) => shortened(text.trimEnd(), query, (part) => el("pre", marked(part, query)));
export const plain = (text, query) => shortened(text.trim(), query, (part) => el("div.prose", marked(part, query)));
export const prose = (text, query) => shortened(text.trim(), query, (part) => el("div.prose", markdown(part, query)));

/** The start of a long text, or in a search the lines around its first matches, and a button for all of it. */
function shortened(text, query, render) {
  if (!text) return null;
  const share = query ? SHARE_IN_SEARCH : 1;
  const head = text
    .slice(0, SHOWN_CHARACTERS * share)
    .split("\n", SHOWN_LINES * share)
    .join("\n");
  if (text.length - head.length < 400) return el("div.text", render(text));
  const found = query ? passages(text, query) : [];
  const node = el(
    "div.text",
    found.length > 0 ? found.map((part) => [el("div.gap", "⋯"), render(part)]) : render(head),
  );
  const showAll = () => node.replaceChildren(...slabs(text).map((slab) => el("div.slab", render(slab))));
  return fill(node, moreButton(`${counted(lineCount(text), "line")}, ${whole(text.length)} characters`, showAll));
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
  let rest = text;
  for (let match; found.length < MOST_PASSAGES && (match = query.exec(rest));) {
    const end = match.index + match[0].length;
    const before = rest
      .slice(Math.max(0, match.index - 200), match.index)
      .split("\n")
      .slice(-3)
      .join("\n");
    const after = rest
      .slice(end, end + 300)
      .split("\n", 3)
      .join("\n");
    found.push(before.replace(/^\n+/, "") + match[0] + after);
    rest = rest.slice(end + after.length);
  }
  return found;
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
  const rows = text
    .trim()
    .split("\n")
    .filter((row) => !/^[|:\s-]+$/.test(row));
  const cells = (row) =>
    row
      .trim()
      .replace(/^\||\|$/g, "")
      .split(/(?<!\\)\|/);
  const line = (row, index) =>
    el(
      "tr",
      cells(row).map((cell) => el(index ? "td" : "th", inline(cell.trim(), query))),
    );
  return el("div.scroll", el("table", rows.map(line)));
}

function inline(text, query) {
  return text.split(/(`[^`\n]+`|(?<![\w*/])\*\*[^*\s][^*\n]*\*\*(?!\w)|^#{1,6} .+)/m).map((part, index) => {
    if (index % 2 === 0) return marked(part, query);
    if (part[0] === "`") return el("code", marked(part.slice(1, -1), query));
    return el("strong", inline(part[0] === "#" ? part.replace(/^[# ]+/, "") : part.slice(2, -2), query));
  });
}
