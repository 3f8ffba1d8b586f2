// The arguments of an edit as diffs. A row is its kind and its text.
import { facts } from "eatif/data.js";
import { el, fill } from "eatif/dom.js";
import { counted } from "eatif/format.js";
import { code, marked, moreButton } from "eatif/text.js";

const SHOWN_ROWS = 80;
const LONG_LINE = 2000;
const SLAB_ROWS = 500;
const EXACT_DIFF_CELLS = 4e6;
const PATCHED_FILE = /^\*\*\* (?:Add|Update|Delete) File: (.*)/gm;
const ROW_KINDS = { "+": "added", "-": "removed", " ": "same" };

export const patchedFiles = (text) => [...text.matchAll(PATCHED_FILE)].map((match) => match[1]);

/** The diffs that the arguments spell out, and the arguments that are left. */
export function editsIn(given, isEdit) {
  const rest = new Map(Object.entries(given));
  const diffs = [];
  const take = (key) => {
    const value = rest.get(key);
    return typeof value === "string" && rest.delete(key) ? value : null;
  };
  // A patch also comes as a here-document in a shell command.
  for (const key of [...facts.editKeys.patch, "command", "cmd"]) {
    const patch = rest.get(key);
    if (typeof patch === "string" && patchedFiles(patch).length > 0) diffs.push(patchRows(take(key)));
  }
  if (!isEdit) return { diffs, rest };
  for (const [oldKey, newKey] of facts.editKeys.pairs) {
    const after = take(newKey);
    if (after !== null) diffs.push(changeRows(take(oldKey) ?? "", after));
  }
  for (const content of facts.editKeys.content.map(take)) if (content !== null) diffs.push(changeRows("", content));
  if (Array.isArray(given.edits) && given.edits.every((edit) => edit && typeof edit === "object")) {
    rest.delete("edits");
    given.edits.forEach((edit, index) => {
      const inner = editsIn(edit, true);
      diffs.push(...inner.diffs);
      for (const [key, value] of inner.rest) rest.set(`edits[${index}].${key}`, value);
    });
  }
  return { diffs, rest };
}

const linesOf = (text) => (text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : []);

function patchRows(patch) {
  return linesOf(patch)
    .filter((line) => !/^\*\*\* (Begin|End) Patch\s*$/.test(line))
    .map((line) => {
      if (line.startsWith("*** ")) return ["file", line.slice(4)];
      if (line.startsWith("@@")) return ["hunk", line];
      return ROW_KINDS[line[0]] ? [ROW_KINDS[line[0]], line.slice(1)] : ["same", line];
    });
}

function changeRows(oldText, newText) {
  const [before, after] = [linesOf(oldText), linesOf(newText)];
  const most = Math.min(before.length, after.length);
  let start = 0;
  while (start < most && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  const middle = aligned(before.slice(start, before.length - end), after.slice(start, after.length - end));
  return [...rowsOf("same", before.slice(0, start)), ...middle, ...rowsOf("same", before.slice(before.length - end))];
}

const rowsOf = (kind, lines) => lines.map((line) => [kind, line]);

/** By their longest common subsequence. A huge edit is shown as all of one side, then all of the other. */
function aligned(before, after) {
  const rows = [];
  let [i, j] = [0, 0];
  if (before.length * after.length <= EXACT_DIFF_CELLS) {
    const common = commonLengths(before, after);
    while (i < before.length && j < after.length) {
      const kind = before[i] === after[j] ? "same" : common(i + 1, j) >= common(i, j + 1) ? "removed" : "added";
      rows.push([kind, kind === "added" ? after[j] : before[i]]);
      if (kind !== "added") i++;
      if (kind !== "removed") j++;
    }
  }
  return [...rows, ...rowsOf("removed", before.slice(i)), ...rowsOf("added", after.slice(j))];
}

/** A function of two positions: how many lines the two sides share from there on. */
function commonLengths(before, after) {
  const width = after.length + 1;
  const lengths = new Uint16Array((before.length + 1) * width);
  const common = (i, j) => lengths[i * width + j];
  for (let i = before.length - 1; i >= 0; i--) {
    for (let j = after.length - 1; j >= 0; j--) {
      const longest = before[i] === after[j] ? common(i + 1, j + 1) + 1 : Math.max(common(i + 1, j), common(i, j + 1));
      lengths[i * width + j] = longest;
    }
  }
  return common;
}

export function diffView(rows, query) {
  const lineView = (line) => (line.length > LONG_LINE ? code(line, query) : marked(line, query));
  const draw = (start, end) => rows.slice(start, end).map(([kind, line]) => el(`div.${kind}`, lineView(line)));
  if (rows.length <= SHOWN_ROWS + 10) return el("div.diff", draw(0, rows.length));
  const node = el("div.diff", draw(0, SHOWN_ROWS));
  const at = query ? rows.findIndex(([, line]) => query.test(line)) : -1;
  if (at >= SHOWN_ROWS) fill(node, el("div.hunk", "⋯"), draw(at - 2, at + 3));
  const showAll = () => {
    node.replaceChildren();
    for (let start = 0; start < rows.length; start += SLAB_ROWS)
      node.append(el("div.slab", draw(start, start + SLAB_ROWS)));
  };
  return fill(node, moreButton(counted(rows.length, "line"), showAll));
}
