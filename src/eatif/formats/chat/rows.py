"""Which rows a trajectory gives, and the encoder that writes them in a trainer's form."""

import binascii
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from eatif.base.errors import NoConversationError, NothingToWriteError
from eatif.base.findings import Finding
from eatif.base.json_out import object_chunks
from eatif.formats.chat.contexts import Contexts
from eatif.formats.chat.injected import rebuilds_requests, takes_system_turns, with_reminders_folded
from eatif.formats.chat.terminus import restore_replies
from eatif.formats.chat.turns import NO_MEDIA, Gap, Turn
from eatif.formats.contracts import Encoder, Export
from eatif.model.media import media_sources
from eatif.model.walk import text_of, walk
from eatif_generated.atif import Trajectory

Json = dict[str, Any]

DUPLICATE = Gap("duplicate", "an earlier row is the same")

_IMAGE_URLS = ("data:", "http://", "https://")
_CALL_ID = re.compile(rb'\{"(?:id":"[^"]*","type":"function"|role":"tool","tool_call_id":"[^"]*")')


class Row(NamedTuple):
    run: Trajectory
    member: Trajectory
    """The run itself, or one of its subagents."""
    turns: list[Turn]


def rows_of(run: Trajectory, gaps: Counter[Gap], *, needs_urls: bool = True) -> Iterator[Row]:
    """Gives a row for each context with a target. `gaps` counts why the others are left out."""
    earlier: dict[object, list[Row]] = {}
    for member in walk(run):
        for turns in Contexts(member):
            while turns and not turns[-1].is_target:
                turns.pop()
            if not turns:
                continue
            gap = next((turn.gap for turn in turns if turn.gap), None)
            if gap is None and needs_urls and not all(url.startswith(_IMAGE_URLS) for url in _images(turns)):
                gap = NO_MEDIA
            if rebuilds_requests(member.agent):
                turns = with_reminders_folded(turns, takes_system_turns(member.agent, turns[-1].model))
            row = Row(run, member, turns)
            alike = earlier.setdefault(hash(tuple(text_of(turn.content) for turn in row.turns)), [])
            if gap is None and any(_essence(row) == _essence(other) for other in alike):
                gap = DUPLICATE
            if gap:
                gaps[gap] += 1
            else:
                alike.append(row)
                yield row


def encoder_of(form: Callable[[Row], Json], without_labels: Callable[[bytes], bytes] = bytes) -> Encoder:
    """`without_labels` gives the part of a line that a model is trained on."""

    def chunks(run: Trajectory, _indent: int | None, _consume: bool) -> Iterator[bytes]:
        return (chunk for row in rows_of(run, Counter()) for chunk in object_chunks(form(row), indent=None))

    return Encoder(_prepare, chunks, restore_replies, lambda line: _CALL_ID.sub(b"", without_labels(line)))


def _prepare(export: Export) -> tuple[Trajectory, dict[str, bytes]]:
    for source in media_sources(export.trajectory):
        if data := export.media.files.get(source.path):
            source.path = f"data:{source.media_type};base64,{binascii.b2a_base64(data, newline=False).decode()}"
    gaps: Counter[Gap] = Counter()
    count = sum(1 for _ in rows_of(export.trajectory, gaps))
    findings = [_finding(gap, times, export.path) for gap, times in gaps.items()]
    if findings and not count:
        raise NothingToWriteError(f"gives no row: {'; '.join(gap.reason for gap in gaps)}", export.path, findings)
    if not count:
        raise NoConversationError("holds no conversation to train on: no model response is a target", export.path)
    export.findings.extend(findings)
    return export.trajectory, {}


def _finding(gap: Gap, times: int, path: str) -> Finding:
    rows = "1 row is" if times == 1 else f"{times:,} rows are"
    return Finding(code=gap.code, severity="warning", message=f"{rows} not written: {gap.reason}", path=path)


def _images(turns: list[Turn]) -> Iterator[str]:
    parts = (part for turn in turns if isinstance(turn.content, list) for part in turn.content)
    return (part.source.path for part in parts if part.source)


def _essence(row: Row) -> object:
    """All but the ids of its calls, which differ from run to run."""
    return row.member.agent.tool_definitions, [
        (turn.role, turn.content, turn.reasoning, turn.is_target, [(c.function_name, c.arguments) for c in turn.calls])
        for turn in row.turns
    ]
