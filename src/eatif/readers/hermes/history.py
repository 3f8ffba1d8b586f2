"""The messages of a session, each once. Compaction writes again those that it keeps, and even one that fails does."""

from typing import NamedTuple

from eatif.model.transcript import Attachment, ToolCall
from eatif.readers.hermes.records import Row

_ONE_WRITE_SECONDS = 0.05


class Said(NamedTuple):
    """A row, decoded."""

    row: Row
    summary: str | None
    text: str
    attachments: list[Attachment] | None
    calls: list[ToolCall]

    @property
    def key(self) -> tuple[object, ...]:
        """What a copy has too. Its tool output and its arguments may be shortened."""
        return self.row.role, self.row.tool_call_id or tuple(call.id for call in self.calls if call.id) or self.text

    @property
    def is_only_summary(self) -> bool:
        return bool(self.summary) and not (self.text or self.calls or self.attachments)


def without_copies(rows: list[Said]) -> list[Said]:
    """A copy keeps its time, unless it is of the running turn. Then only its place tells it from a repetition."""
    kept: list[Said] = []
    originals: list[Said] = []
    times: dict[object, set[object]] = {}
    summaries: set[str | None] = {None}
    awaits_tail, rewritten_at, head_ends = False, None, 0
    for position, said in enumerate(rows):
        key, time = said.key, said.row.timestamp
        is_new_summary = said.summary not in summaries
        summaries.add(said.summary)
        awaits_tail |= is_new_summary or bool(position and rows[position - 1].row.compacted and not said.row.compacted)
        if position >= head_ends:
            head_ends = position + _repeated_head(rows, position, originals)
        has_own_time = time is not None and time in times.get(key, ())
        is_rewritten = position < head_ends or awaits_tail or is_same_write(time, rewritten_at)
        if has_own_time or (is_rewritten and key in times):
            rewritten_at = rewritten_at if has_own_time else time
            awaits_tail &= key != originals[-1].key
        elif not said.is_only_summary:
            awaits_tail = False
            originals.append(said)
            kept.append(said if is_new_summary else said._replace(summary=None))
            is_new_summary = False
        if not said.is_only_summary:
            times.setdefault(key, set()).add(time)
        if is_new_summary:
            kept.append(Said(said.row, said.summary, "", None, []))
    return kept


def _repeated_head(rows: list[Said], start: int, originals: list[Said]) -> int:
    """How many rows begin the history anew: up to a summary, or all of it with the same call ids."""
    length, most = 0, min(len(originals), len(rows) - start)
    while length < most and not rows[start + length].summary and rows[start + length].key == originals[length].key:
        length += 1
    if length and start + length < len(rows) and rows[start + length].summary:
        return length
    return length if length == len(originals) and any(said.row.tool_call_id for said in originals) else 0


def is_same_write(time: object, other: object) -> bool:
    return isinstance(time, float) and isinstance(other, float) and abs(time - other) < _ONE_WRITE_SECONDS
