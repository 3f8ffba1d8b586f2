// The header: what the conversation was, and what it added up to with its subagents.
import { linesChanged, relative } from "eatif/calls.js";
import { facts } from "eatif/data.js";
import { byId, el, fill, fold, pairs } from "eatif/dom.js";
import { asText, compact, counted, day, dollars, elapsed, gist, joined, number, whole } from "eatif/format.js";
import { entries, extension, isUnpriced, root, runs, textOf, tokensOf } from "eatif/model.js";
import { code, plain } from "eatif/text.js";

const about = extension(root.source);
const finals = root.source.final_metrics ?? {};
const offStep = finals.extra?.off_step_usage;

const sumOver = (items, amount) => items.reduce((sum, item) => sum + number(amount(item)), 0);
const activityOf = (run) => extension(run.source).activity ?? {};
const listOf = (value) => (Array.isArray(value) ? value : []);
const filesTouched = [...new Set(runs.flatMap((run) => listOf(activityOf(run).files_touched).map(asText)))];
const commits = runs.flatMap((run) => activityOf(run).commits ?? []);

export const errorCount = sumOver(entries, (entry) => entry.errors);

export function showSummary() {
  const { agent, extra } = root.source;
  const harness = [about.source?.harness_label ?? agent.name, agent.version !== "unknown" && agent.version];
  const models = new Set([agent.model_name, ...entries.map((entry) => entry.step.model_name)]);
  const { repo, cwd, git_branches } = about.workspace ?? {};
  document.title = byId("title").textContent = titleOf();
  byId("origin").textContent = joined(harness.filter(Boolean).join(" "), [...models], day(about.session?.started_at));
  byId("workspace").textContent = joined(
    repo,
    cwd,
    git_branches?.join(", "),
    typeof extra?.task_path === "string" && extra.task_path,
  );
  fill(byId("totals"), costTile(), tokenTiles(), workTiles(), rewardTile());
  const hint = joined(
    filesTouched.length > 0 && counted(filesTouched.length, "file"),
    commits.length > 0 && counted(commits.length, "commit"),
    number(about.redaction?.total) > 0 && `${whole(about.redaction.total)} redacted`,
  );
  const findings = facts.findings.length > 0 && el("span.badge.warning", counted(facts.findings.length, "finding"));
  fill(byId("about"), fold("quiet", [el("span.name", "Details"), findings, el("span.gist", hint)], detailsView));
}

function titleOf() {
  const prompt = root.source.steps.find((step) => step.source === "user" && extension(step).human !== false);
  return gist(about.session?.title || textOf(prompt?.message), 120) || facts.name;
}

function tile(name, value, ...notes) {
  return el(
    "div",
    el("dt", name),
    el("dd", value),
    notes.map((note) => note && el("dd.note", note)),
  );
}

/** A sum that lacks some steps is never shown as the total. */
function costTile() {
  const aside = offStep && `+ ${offStep.cost_usd == null ? "unpriced usage" : dollars(offStep.cost_usd)} off-step`;
  const priced = entries.filter((entry) => entry.step.metrics?.cost_usd != null);
  const unpriced = entries.filter((entry) => isUnpriced(entry.step)).length;
  const sum = dollars(sumOver(priced, (entry) => entry.step.metrics.cost_usd));
  const partial = priced.length === 0 ? "unknown" : unpriced > 0 ? `≥ ${sum}` : sum;
  // Steps of plain ATIF may have no cost of their own, and an estimate in the accounting.
  const accounts = runs.map((run) => extension(run.source).accounting ?? {});
  if (finals.total_cost_usd == null && accounts.every((account) => account.cost_usd != null)) {
    const isEstimated = accounts.some((account) => account.cost_source === "estimated");
    return tile("Cost", dollars(sumOver(accounts, (account) => account.cost_usd)), isEstimated && "estimated", aside);
  }
  const isEstimate = priced.some((entry) => extension(entry.step).cost_source === "estimated");
  return tile(
    "Cost",
    finals.total_cost_usd == null ? partial : dollars(finals.total_cost_usd),
    unpriced > 0 ? el("span.caution", `${counted(unpriced, "step")} unpriced`) : isEstimate && "estimated",
    aside,
  );
}

function tokenTiles() {
  const total = (recorded, part) => recorded ?? sumOver(entries, (entry) => tokensOf(entry.step)[part]);
  const input = total(finals.total_prompt_tokens, "input");
  const output = total(finals.total_completion_tokens, "output");
  const cached = total(finals.total_cached_tokens, "read");
  const reasoning = number(finals.extra?.reasoning_tokens);
  return [
    input > 0 && tile("Input tokens", compact(input), cached > 0 && `${Math.round((100 * cached) / input)}% cached`),
    output > 0 && tile("Output tokens", compact(output), reasoning > 0 && `${compact(reasoning)} reasoning`),
  ];
}

function workTiles() {
  const calls = sumOver(entries, (entry) => entry.step.tool_calls?.length);
  const [added, removed] = ["lines_added", "lines_removed"].map((field) =>
    sumOver(runs, (run) => activityOf(run)[field]),
  );
  const delegated = entries.length - root.entries.length;
  const duration = elapsed(about.session?.started_at, about.session?.ended_at);
  return [
    tile(
      "Steps",
      whole(root.entries.length),
      delegated > 0 && `+ ${whole(delegated)} in ${counted(runs.length - 1, "subagent")}`,
    ),
    tile("Tool calls", whole(calls), errorCount > 0 && el("span.minus", counted(errorCount, "error"))),
    added + removed > 0 &&
      tile("Lines", linesChanged(added, removed), filesTouched.length > 0 && counted(filesTouched.length, "file")),
    duration && tile("Duration", duration),
  ];
}

function rewardTile() {
  const { reward, status } = root.source.extra ?? {};
  return typeof reward === "number" && tile("Reward", String(reward), typeof status === "string" && status);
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
  const findingLine = ([file, line, name]) => `${[file, line].filter(Boolean).join(":")}: ${name}`;
  return pairs([
    ["Session", source.session_id ?? source.trajectory_id],
    ["Parent session", about.session?.parent_session_id],
    ["Continued in", source.continued_trajectory_ref],
    ["Notes", plain(source.notes ?? "", null)],
    ["Files touched", lines(filesTouched.map(relative))],
    ["Commits", lines(commits.map(commitLine))],
    [runs.length > 1 ? "Calls, without subagents" : "Calls", counts(about.activity?.by_category)],
    [
      "Tools offered",
      joined((source.agent.tool_definitions ?? []).map((tool) => asText(tool.function?.name ?? tool.name))),
    ],
    ["Memory files", lines(memory)],
    ["Totals", finals.extra?.totals_source === "recorded" && "The harness's own figures, not the sums over the steps"],
    ["Off-step usage", lines(listOf(offStep?.entries).map(usageLine))],
    ["Prices", about.accounting?.pricing_version],
    ["Redacted", about.redaction?.enabled === false ? "Redaction was off" : counts(about.redaction?.by_kind)],
    ["Left out", counts(about.omissions)],
    ["Findings", lines(facts.findings.map(findingLine))],
    ["Extra", Object.keys(extra).length > 0 && code(asText(extra), null)],
    ["Format", joined(source.schema_version, about.version)],
  ]);
}

function usageLine(usage) {
  const input = sumOver(
    ["input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"],
    (key) => usage?.[key],
  );
  const cost = usage?.cost_usd == null ? "no price" : dollars(usage.cost_usd);
  return joined(usage?.kind, usage?.model, `${whole(input)} in`, `${whole(usage?.output_tokens)} out`, cost);
}
