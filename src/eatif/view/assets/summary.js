// The header: what the conversation was, and what it added up to with its subagents.
import { linesChanged } from "eatif/calls.js";
import { facts } from "eatif/data.js";
import { byId, el, fill, fold, pairs, set } from "eatif/dom.js";
import {
  asText,
  bounded,
  compact,
  counted,
  day,
  dollars,
  duration,
  gist,
  joined,
  number,
  whole,
} from "eatif/format.js";
import { legible } from "eatif/marks.js";
import { entries, extension, root, runs, textOf } from "eatif/model.js";
import { noticeView } from "eatif/steps.js";
import { code, plain } from "eatif/text.js";

const { totals, outcome, files, commits } = facts;
const about = extension(root.source);
const finals = root.source.final_metrics ?? {};

const listOf = (value) => (Array.isArray(value) ? value : []);

export function showSummary() {
  const { agent } = root.source;
  const harness = [about.source?.harness_label ?? agent.name, agent.version !== "unknown" && agent.version];
  const models = new Set([agent.model_name, ...entries.map((entry) => entry.step.model_name)]);
  const { repo, cwd, git_branches } = about.workspace ?? {};
  document.title = byId("title").textContent = titleOf();
  byId("origin").textContent = joined(harness.filter(Boolean).join(" "), [...models], day(totals.started_at));
  byId("workspace").textContent = joined(repo, cwd, git_branches?.join(", "));
  fill(byId("outcome"), outcomeView(), facts.last_error && endingView(facts.last_error));
  fill(byId("totals"), costTile(), tokenTiles(), workTiles());
  const hint = joined(
    files.length > 0 && counted(files.length, "file"),
    commits.length > 0 && counted(commits.length, "commit"),
    number(about.redaction?.total) > 0 && `${whole(about.redaction.total)} redacted`,
  );
  const findings = facts.findings.length > 0 && el("span.badge.warning", counted(facts.findings.length, "finding"));
  fill(byId("about"), fold("quiet", [el("span.name", "Details"), findings, el("span.gist", hint)], detailsView));
}

function titleOf() {
  const prompt = root.source.steps.find((step) => step.source === "user" && extension(step).human !== false);
  return gist(legible(root.title || textOf(prompt?.message)), 120) || facts.name;
}

function outcomeView() {
  if (!outcome) return null;
  const { reward, reward_is_valid, rewards, status, exception, task, trial, agent, job } = outcome;
  const isGraded = reward !== null;
  const verdict = isGraded ? `Reward ${+reward.toPrecision(4)}` : reward_is_valid === false && "No valid reward";
  const scores = Object.entries(rewards ?? {}).map(([name, score]) => `${name} ${score}`);
  const facets = joined(status, exception, task, agent, job, trial, scores.length > 1 && scores.join(", "));
  const tone = isGraded && reward >= 1 ? ".passed" : reward === 0 || exception || status === "failed" ? ".error" : "";
  return (verdict || facets) && el(`p.notice.verdict${tone}`, verdict && [el("strong", verdict), " "], facets);
}

function endingView(error) {
  const node = noticeView({ ...error, title: "The run ended with an error" });
  return fill(node, set(el("a", "Go to the last step"), { href: `#${root.entries.at(-1).id}` }));
}

/** `figures` are the exact values, for a reader who points at a rounded one. */
function tile(name, value, figures, ...notes) {
  const shown = set(el("dd", value), { title: figures });
  return el(
    "div",
    el("dt", name),
    shown,
    notes.flat().map((note) => note && el("dd.note", note)),
  );
}

const qualified = (isBound, value) => [isBound && el("small", "at least "), value];

function amountTile(name, { value, at_least }, inWords, ...notes) {
  if (value === null) return tile(name, el("span.unknown", "unknown"), null, ...notes);
  return tile(name, qualified(at_least, inWords(value)), value, ...notes);
}

function costTile() {
  const { cost, cost_parts, gaps } = totals;
  const part = ([purpose, amount]) => `${bounded(amount, dollars)} for ${purpose}`;
  const parts = cost_parts.length > 1 && cost.value !== null ? cost_parts.map(part) : [];
  const isPricedHere = runs.some(({ source }) => extension(source).accounting?.pricing_version);
  const isEstimate = cost.value !== null && isPricedHere && finals.extra?.totals_source !== "recorded";
  const cautions = gaps.map((gap) => el("span.caution", gap));
  return set(amountTile("Cost", cost, dollars, parts, isEstimate && "estimated from tokens", cautions), {
    id: "cost",
  });
}

function tokenTiles() {
  const { input, cached, output, reasoning } = totals;
  return [
    amountTile("Input tokens", input, compact, cached > 0 && `${Math.round((100 * cached) / input.value)}% cached`),
    amountTile("Output tokens", output, compact, reasoning > 0 && `${compact(reasoning)} reasoning`),
  ];
}

function workTiles() {
  const { calls, failed_calls: failed, added, removed, seconds } = totals;
  const delegated = entries.length - root.entries.length;
  const subagents = delegated > 0 && `+ ${whole(delegated)} in ${counted(runs.length - 1, "subagent")}`;
  const failures = failed.value > 0 && el("span.minus", `${bounded(failed, whole)} failed`);
  const lines =
    added.value === null
      ? el("span.unknown", "unknown")
      : qualified(added.at_least, linesChanged(added.value, removed.value));
  return [
    tile("Steps", whole(root.entries.length), null, subagents),
    tile("Tool calls", whole(calls), null, failed.value === null ? "failures not recorded" : failures),
    (added.value !== 0 || removed.value !== 0) &&
      tile("Lines", lines, null, files.length > 0 && counted(files.length, "file")),
    duration(seconds) && tile("Duration", duration(seconds), null),
  ];
}

function detailsView() {
  const { source } = root;
  const { eatif, ...extra } = source.extra ?? {};
  const lines = (items) => code(items.join("\n"), null);
  const counts = (record) =>
    joined(Object.entries(record ?? {}).map(([name, count]) => number(count) > 0 && `${name} ${whole(count)}`));
  const memory = Object.entries(about.memory ?? {}).flatMap(([use, files]) => {
    return [files].flat().map((file) => `${asText(file?.path ?? file)} (${use})`);
  });
  const commitLine = ({ sha, branch, title }) => joined(sha?.slice(0, 12), branch, title);
  const findingLine = ([file, line, name, message]) =>
    el("p", plain(message, null), el("span.note", joined([file, line].filter(Boolean).join(":"), name)));
  return pairs([
    ["Session", source.session_id ?? source.trajectory_id],
    ["Parent session", about.session?.parent_session_id],
    ["Continued in", source.continued_trajectory_ref],
    ["Notes", plain(source.notes ?? "", null)],
    ["Files touched", lines(files)],
    ["Commits", lines(commits.map(commitLine))],
    [runs.length > 1 ? "Calls, without subagents" : "Calls", counts(about.activity?.by_category)],
    [
      "Tools offered",
      joined((source.agent.tool_definitions ?? []).map((tool) => asText(tool.function?.name ?? tool.name))),
    ],
    ["Memory files", lines(memory)],
    ["Totals", finals.extra?.totals_source === "recorded" && "The harness's own figures, not the sums over the steps"],
    ["Requests outside the steps", lines(listOf(finals.extra?.off_step_usage?.entries).map(usageLine))],
    ["Prices", about.accounting?.pricing_version],
    ["Redacted", about.redaction?.enabled === false ? "Redaction was off" : counts(about.redaction?.by_kind)],
    ["Left out", counts(about.omissions)],
    ["Findings", facts.findings.length > 0 && facts.findings.map(findingLine)],
    ["Extra", Object.keys(extra).length > 0 && code(asText(extra), null)],
    ["Format", joined(source.schema_version, about.version)],
  ]);
}

function usageLine(usage) {
  const cost = usage?.cost_usd == null ? null : dollars(usage.cost_usd);
  return joined(usage?.kind, usage?.model, `${whole(usage?.output_tokens)} out`, cost);
}
