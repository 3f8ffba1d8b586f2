// Which steps, and which of their parts, hold the text of a query.
import { diffText } from "eatif/diff.js";
import { asText } from "eatif/format.js";
import { holds, onScreen, treeText } from "eatif/marks.js";
import { entries, exchangesOf, extension, isLast, textOf } from "eatif/model.js";

/** In any letter case, and with any white space between its words. */
export function queryOf(text) {
  return text.trim() ? new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+"), "i") : null;
}

export function matchingEntries(query, errorsOnly) {
  return entries.filter((entry) => (!errorsOnly || entry.outline.errors) && (!query || inEntry(query, entry)));
}

function inEntry(query, entry) {
  const { step, run, outline } = entry;
  return (
    inProse(query, textOf(step.message), outline.message) ||
    inProse(query, step.reasoning_content, outline.reasoning) ||
    exchangesOf(entry).some((exchange) => inExchange(query, exchange)) ||
    (extension(step).context ?? []).some((record) => inRecord(query, record)) ||
    recordsAfter(entry).some((record) => inRecord(query, record)) ||
    (run.parent !== null && entry.index === 0 && holds(query, run.title))
  );
}

export const recordsAfter = (entry) => (isLast(entry) && extension(entry.run.source).trailing_context) || [];
export const inProse = (query, text, tree) => holds(query, text) || Boolean(tree && query?.test(treeText(tree)));
export const inRecord = (query, { title, kind, text }) => holds(query, title ?? kind) || holds(query, text);

export function inExchange(query, { row, call, results }) {
  const inResult = (text) => inProse(query, text, row.summary) || (text.includes("\b") && query.test(onScreen(text)));
  return (
    Boolean(call && inValue(query, [call.function_name, call.tool_call_id, call.arguments])) ||
    results.some((result) => inResult(textOf(result.content))) ||
    holds(query, diffText(row.diff))
  );
}

export function inValue(query, value) {
  if (Array.isArray(value)) return value.some((item) => inValue(query, item));
  if (value === null || typeof value !== "object" || JSON.isRawJSON?.(value)) return holds(query, asText(value));
  return Object.keys(value).some((key) => holds(query, key) || inValue(query, value[key]));
}
