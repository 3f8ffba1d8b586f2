"""A report's groups as CSV."""

import csv
import io
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from eatif.statistics.report import Stats

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠")


def as_csv(stats: "Stats") -> str:
    """Gives a row for each group, and no total, so that a column can be summed. Unknown is an empty cell."""
    rows = [stats.fields_of(group) for group in stats.groups]
    sizes = sorted({k for row in rows for k in row.get("pass_at_k", ())})
    fields = (rows or [stats.fields_of(stats.total)])[0]
    figures = [name for name in fields if name not in ("name", "keys", "pass_at_k")]
    writer = csv.writer(text := io.StringIO())
    writer.writerow([*stats.by.split(","), *figures, *(f"pass_at_{k}" for k in sizes)])
    for group, row in zip(stats.groups, rows, strict=True):
        names = map(_as_text, group.keys.values())
        writer.writerow([*names, *(row[name] for name in figures), *(row["pass_at_k"].get(k) for k in sizes)])
    return text.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that begins as a formula does."""
    is_formula = name.startswith(_FORMULA_STARTS) or name.lstrip().startswith(_FORMULA_STARTS)
    return "'" * is_formula + name
