// A tool call with its results, as one folded row.
import { facts } from "eatif/data.js";
import { diffView, editsIn, patchedFiles } from "eatif/diff.js";
import { el, fold, pairs } from "eatif/dom.js";
import { asText, counted, elapsed, gist, joined, number, whole } from "eatif/format.js";
import { mediaOf, mediaView } from "eatif/media.js";
import { extension, failed, isCompaction, root, textOf } from "eatif/model.js";
import { inCall, inResult } from "eatif/search.js";
import { code, marked, prose } from "eatif/text.js";

const TELLING_ARGUMENTS = ["command", "cmd", "pattern", "query", "url", "description"];

export function exchangeView({ call, results }, step, { query, errorsOnly, unfolded }) {
  const hasFailed = results.some(failed);
  const media = results.flatMap((result) => mediaOf(result, result.content));
  const matches = query && ((call && inCall(query, call)) || results.some((result) => inResult(query, result)));
  const isSummary = !call && isCompaction(step);
  const heading = [
    el("span.name", marked(call?.function_name ?? (isSummary ? "Summary" : "Result"), query)),
    el("span.gist", marked(gist(call ? subjectOf(call) : textOf(results[0].content)), query)),
    outcomeOf(call, results),
  ];
  const body = () => [
    call && argumentsView(call, query),
    results.map((result) => (isSummary ? prose(textOf(result.content), query) : resultView(result, query))),
    call && el("p.note", marked(joined(call.tool_call_id, extension(call).mcp_server, extension(call).title), query)),
  ];
  const open = unfolded || matches || (errorsOnly && hasFailed);
  return [fold(hasFailed ? "call.failed" : "call", heading, body, open), mediaView(media)];
}

function subjectOf(call) {
  const given = call.arguments;
  const patched = facts.editKeys.patch.flatMap((key) =>
    typeof given[key] === "string" ? patchedFiles(given[key]) : [],
  );
  if (patched.length > 0) return patched.map(relative).join(", ");
  const telling = TELLING_ARGUMENTS.map((key) => given[key]).find((value) => value?.length);
  const { target, category } = extension(call);
  if (target && (category !== "search" || !telling)) return relative(target);
  const subject = telling ?? Object.values(given).find((value) => typeof value === "string" && value);
  if (subject === undefined) return Object.keys(given).length ? asText(given) : "";
  return Array.isArray(subject) ? subject.map(asText).join(" ") : asText(subject);
}

export function relative(path) {
  const cwd = extension(root.source).workspace?.cwd;
  return cwd && path.startsWith(cwd) && /^[\\/]./.test(path.slice(cwd.length)) ? path.slice(cwd.length + 1) : path;
}

export function linesChanged(added, removed) {
  return el("span.lines", el("span.plus", `+${whole(added)}`), " ", el("span.minus", `−${whole(removed)}`));
}

function outcomeOf(call, results) {
  const outcomes = results.map(extension);
  const total = (field) => outcomes.reduce((sum, outcome) => sum + number(outcome[field]), 0);
  const { status, started_at } = extension(call);
  const size = total("line_count") > 1 && counted(total("line_count"), "line");
  return [
    outcomes.some((outcome) => outcome.lines_added != null) &&
      linesChanged(total("lines_added"), total("lines_removed")),
    results.some(failed) && el("span.badge.error", status === "interrupted" ? status : "error"),
    status === "pending" && el("span.badge", "no result"),
    outcomes.some((outcome) => outcome.unmatched) && el("span.badge", "no call"),
    el("span.aside", joined(size, elapsed(started_at, outcomes.at(-1)?.completed_at))),
  ];
}

function argumentsView(call, query) {
  const { diffs, rest } = editsIn(call.arguments, extension(call).category === "edit");
  return [
    pairs([...rest].map(([key, value]) => [marked(key, query), code(asText(value), query) ?? el("pre", '""')])),
    diffs.map((rows) => diffView(rows, query)),
  ];
}

function resultView(result, query) {
  const text = code(textOf(result.content), query);
  if (text) return el(failed(result) ? "div.result.failed" : "div.result", text);
  return mediaOf(result, result.content).length === 0 && el("p.note", "No output");
}
