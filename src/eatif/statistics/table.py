"""A result as a table to read, in a terminal or a notebook."""

import html
from collections.abc import Callable
from typing import Any

from eatif.statistics.report import Stats, ToolUse, Totals


def _share(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.1%}"


def _dollars(amount: float) -> str:
    return f"${amount:,.{2 if amount >= 1 else 4}f}"


def _cost(group: Totals) -> str:
    amount = _dollars(group.priced_cost_usd)
    is_whole = group.cost_usd is not None and not group.sessions_lacking_usage
    return amount if is_whole else f">{amount}" if group.priced_cost_usd else "unknown"


def _cost_per_pass(group: Totals) -> str:
    if group.cost_per_pass_usd is None:
        return "unknown" if group.passed else "-"
    return ">" * bool(group.sessions_lacking_usage) + _dollars(group.cost_per_pass_usd)


def _lines(group: ToolUse) -> str:
    counts = f"+{group.counted_lines_added:,} -{group.counted_lines_removed:,}"
    if not group.uncounted_edits:
        return counts
    return f">{counts}" if group.counted_lines_added or group.counted_lines_removed else "unknown"


def _pass_at(k: int) -> Callable[[Totals], str]:
    return lambda group: _share(group.pass_at_k.get(k))


Columns = dict[str, Callable[[Any], int | str]]
_SPEND: Columns = {
    "requests": lambda group: group.requests,
    "input": lambda group: group.input_tokens,
    "cache read": lambda group: group.cache_read_input_tokens,
    "cache write": lambda group: group.cache_creation_input_tokens,
    "output": lambda group: group.output_tokens,
    "cache hits": lambda group: _share(group.cache_hit_rate),
    "cost": _cost,
}
_ACTIVITY: Columns = {
    "calls": lambda group: group.tool_calls,
    "errors": lambda group: "-" if group.error_rate is None else f"{group.tool_errors:,} ({_share(group.error_rate)})",
    "lines": _lines,
}
_RESULTS: Columns = {
    "runs": lambda group: group.runs,
    "graded": lambda group: group.graded,
    "passed": lambda group: group.passed,
    "pass rate": lambda group: _share(group.pass_rate),
    "mean reward": lambda group: "-" if group.mean_reward is None else f"{group.mean_reward:.3f}",
}
_MOST_PASS_COLUMNS = 5
_MOST_ROWS_IN_HTML = 500


def cells_of(result: Stats) -> list[list[str]]:
    """Gives the headings, a row for each group, and the total. Each row starts with its keys."""
    keys, columns = result.by.split(","), _columns(result)
    rows = [[*keys, *columns]]
    for group in (*result.groups, result.total):
        names = list(group.keys.values()) or [group.name, *[""] * (len(keys) - 1)]
        values = (cell(group) for cell in columns.values())
        rows.append([*names, *(value if isinstance(value, str) else f"{value:,}" for value in values)])
    return rows


def gaps_of(result: Stats) -> list[str]:
    """Gives a sentence for each thing that the figures lack."""
    gaps = []
    if count := result.total.uncounted_edits:
        gaps.append(f"Edits whose log does not show the changed lines: {count:,}.")
    if "tool" in result.by.split(","):
        return gaps
    if count := result.total.runs - result.total.graded:
        gaps.append(f"Runs without a valid reward, which the rates leave out: {count:,}.")
    if count := result.total.unpriced_steps:
        gaps.append(
            f"Unpriced steps: {count:,} ({', '.join(result.unpriced_models)}). Give their prices with --prices."
        )
    if count := result.total.steps_without_usage:
        gaps.append(f"Steps without recorded usage: {count:,}.")
    if count := result.total.sessions_lacking_usage:
        gaps.append(f"Sessions whose log lacks some usage, so that tokens and cost are lower bounds: {count:,}.")
    return gaps


def as_html(result: Stats) -> str:
    def row(tag: str, cells: list[str]) -> str:
        sides = ["left"] * len(result.by.split(",")) + ["right"] * len(cells)
        styled = zip(sides, map(html.escape, cells), strict=False)
        return "".join(f'<{tag} style="text-align:{side};white-space:nowrap">{cell}</{tag}>' for side, cell in styled)

    head, *groups, total = cells_of(result)
    notes = gaps_of(result)
    if len(groups) > _MOST_ROWS_IN_HTML:
        notes.append(f"The first {_MOST_ROWS_IN_HTML} of {len(groups):,} groups are shown. The total is of all.")
    if failures := result.coverage.failures:
        notes.append(f"Inputs that could not be read: {len(failures):,}. The first: {failures[0].message}")
    body = "".join(f"<tr>{row('td', cells)}</tr>" for cells in groups[:_MOST_ROWS_IN_HTML])
    table = f"<thead><tr>{row('th', head)}</tr></thead><tbody>{body}<tr>{row('th', total)}</tr></tbody>"
    paragraphs = "".join(f"<p>{html.escape(note)}</p>" for note in notes)
    # Or a notebook would take the text between two dollar signs for mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore"><table>{table}</table>{paragraphs}</div>'


def _columns(result: Stats) -> Columns:
    sessions: Columns = {"sessions": lambda group: group.sessions}
    if "tool" in result.by.split(","):
        return sessions | _ACTIVITY
    if not result.total.runs:
        return sessions | _SPEND | _ACTIVITY
    sizes = {k for group in (*result.groups, result.total) if isinstance(group, Totals) for k in group.pass_at_k}
    chances: Columns = {f"pass@{k}": _pass_at(k) for k in sorted(sizes)[:_MOST_PASS_COLUMNS]}
    return _RESULTS | chances | {"cost/pass": _cost_per_pass} | sessions | _SPEND | _ACTIVITY
