// A diff that Python made. The first character of each line is its kind.
import { el, fill } from "eatif/dom.js";
import { counted } from "eatif/format.js";
import { holds, marked } from "eatif/marks.js";
import { code, moreButton } from "eatif/text.js";

const SHOWN_ROWS = 80;
const MOST_ROWS_IN_SEARCH = 500;
const LONG_LINE = 2000;
const SLAB_ROWS = 500;
const KINDS = { "+": "added", "-": "removed", " ": "same", "@": "hunk", "*": "file" };

export const diffText = (diff) => diff?.lines.replace(/^./gm, "");

export function diffView(diff, query) {
  const lines = diff.lines.split("\n");
  const draw = (line) => {
    const text = line.slice(1).replace(/\r$/, "");
    return el(`div.${KINDS[line[0]]}`, text.length > LONG_LINE ? code(text, query) : marked(text, query));
  };
  if (lines.length <= SHOWN_ROWS + 10) return el("div.diff", lines.map(draw));
  const node = el("div.diff");
  const shown = shownRows(lines, query);
  shown.forEach((at, index) => fill(node, index > 0 && shown[index - 1] < at - 1 && draw("@⋯"), draw(lines[at])));
  const showAll = () => {
    node.replaceChildren();
    for (let start = 0; start < lines.length; start += SLAB_ROWS)
      node.append(el("div.slab", lines.slice(start, start + SLAB_ROWS).map(draw)));
  };
  return fill(node, moreButton(counted(lines.length, "line"), showAll));
}

/** The first rows, or in a search those around each match. */
function shownRows(lines, query) {
  const matches = lines.map((line) => holds(query, line.slice(1)));
  const near = [...lines.keys()].filter((at) => matches.slice(Math.max(0, at - 2), at + 3).includes(true));
  return near.length > 0 ? near.slice(0, MOST_ROWS_IN_SEARCH) : [...lines.keys()].slice(0, SHOWN_ROWS);
}
