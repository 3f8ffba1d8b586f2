// Which steps, and which of their parts, hold the text of a query.
import { asText } from "eatif/format.js";
import { entries, extension, resultsOf, runTitle, textOf } from "eatif/model.js";

export const queryOf = (text) => (text ? new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i") : null);

export function matchingEntries(query, errorsOnly) {
  return entries.filter((entry) => (!errorsOnly || entry.errors > 0) && (!query || inEntry(query, entry)));
}

function inEntry(query, entry) {
  const { step, run } = entry;
  return (
    query.test(textOf(step.message)) ||
    query.test(step.reasoning_content ?? "") ||
    (step.tool_calls ?? []).some((call) => inCall(query, call)) ||
    resultsOf(step).some((result) => inResult(query, result)) ||
    (extension(step).context ?? []).some((record) => inRecord(query, record)) ||
    recordsAfter(entry).some((record) => inRecord(query, record)) ||
    (run.parent !== null && entry.index === 0 && query.test(runTitle(run)))
  );
}

export function recordsAfter({ run, index }) {
  return index === run.entries.length - 1 ? (extension(run.source).trailing_context ?? []) : [];
}

export const inResult = (query, result) => query.test(textOf(result.content));
export const inRecord = (query, { title, kind, text }) => query.test(title ?? kind ?? "") || query.test(text ?? "");
export const inCall = (query, call) => inValue(query, [call.function_name, call.tool_call_id, call.arguments]);

function inValue(query, value) {
  if (Array.isArray(value)) return value.some((item) => inValue(query, item));
  if (value === null || typeof value !== "object" || JSON.isRawJSON?.(value)) return query.test(asText(value));
  return Object.keys(value).some((key) => query.test(key) || inValue(query, value[key]));
}
