// A tool call with its results, as one folded row.
import { diffText, diffView } from "eatif/diff.js";
import { el, fold, pairs } from "eatif/dom.js";
import { asText, counted, elapsed, gist, joined, whole } from "eatif/format.js";
import { holds, marked } from "eatif/marks.js";
import { mediaOf, mediaView } from "eatif/media.js";
import { extension, textOf } from "eatif/model.js";
import { inExchange, inValue } from "eatif/search.js";
import { code, opening, output, prose } from "eatif/text.js";

export function exchangeView(exchange, entry, mode) {
  const { row, call, results } = exchange;
  const { query, errorsOnly, unfolded } = mode;
  const isSummary = !call && entry.outline.is_compaction;
  const heading = [
    el("span.name", marked(call?.function_name ?? (isSummary ? "Summary" : "Result"), query)),
    el("span.gist", marked(call ? gist(row.subject ?? "") : opening(textOf(results[0].content)), query)),
    outcomeOf(exchange),
  ];
  const body = () => [
    call && argumentsView(call.arguments, row.diff, mode),
    results.map((result) =>
      isSummary ? prose(textOf(result.content), row.summary, query) : resultView(result, row, query),
    ),
    call && el("p.note", marked(joined(call.tool_call_id, extension(call).mcp_server, extension(call).title), query)),
  ];
  const open = unfolded || (query && inExchange(query, exchange)) || (errorsOnly && row.failed);
  const media = results.flatMap((result) => mediaOf(result, result.content));
  return [fold(row.failed ? "call.failed" : "call", heading, body, open), mediaView(media)];
}

export function linesChanged(added, removed) {
  return el("span.lines", el("span.plus", `+${whole(added)}`), " ", el("span.minus", `−${whole(removed)}`));
}

function outcomeOf({ row, call, results }) {
  const last = extension(results.at(-1));
  const { status, started_at } = extension(call);
  const size = results.length === 1 && last.line_count > 1 && counted(last.line_count, "line");
  return [
    row.lines && linesChanged(...row.lines),
    row.is_uncounted && el("span.badge", "lines not recorded"),
    row.failed && el("span.badge.error", status === "interrupted" ? status : "error"),
    status === "pending" && el("span.badge", "no result"),
    last.unmatched && el("span.badge", "no call"),
    el("span.aside", joined(size, elapsed(started_at, last.completed_at))),
  ];
}

function argumentsView(given, diff, { query, unfolded }) {
  const listed = (members) =>
    pairs(members.map(([key, value]) => [marked(key, query), code(asText(value), query) ?? el("pre", '""')]));
  if (!diff) return listed(Object.entries(given));
  const drawn = diff.keys ?? [];
  const written = Object.entries(given).filter(([key]) => drawn.includes(key));
  const isMatch = query && inValue(query, written) && !holds(query, diffText(diff));
  const heading = el("span.name", "As the call wrote it");
  return [
    listed(undrawn(given, drawn)),
    diff.note && el("p.note", diff.note),
    diffView(diff, query),
    written.length > 0 &&
      (diff.omits_some || isMatch) &&
      fold("quiet", heading, () => listed(written), unfolded || isMatch),
  ];
}

/** The arguments that a diff does not stand for, with those of each member of a list of edits. */
function undrawn(given, drawn) {
  return Object.entries(given).flatMap(([key, value]) => {
    if (!drawn.includes(key)) return [[key, value]];
    return (Array.isArray(value) ? value : []).flatMap((edit, index) => {
      const rest = edit && typeof edit === "object" ? undrawn(edit, drawn) : [];
      return rest.map(([inner, item]) => [`${key}[${index}].${inner}`, item]);
    });
  });
}

function resultView(result, row, query) {
  const text = output(textOf(result.content), query);
  if (text) return el(row.failed ? "div.result.failed" : "div.result", text);
  return mediaOf(result, result.content).length === 0 && el("p.note", "No output");
}
