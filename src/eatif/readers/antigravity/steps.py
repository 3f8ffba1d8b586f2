"""The steps of a transcript, whole and in their order."""

import re
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from eatif.base.footprint import is_file
from eatif.base.json_in import DECLINED
from eatif.readers.kit.log_file import LogFile
from eatif.readers.kit.reading import Reading
from eatif.readers.kit.values import arguments_of

SHORT, FULL = "transcript.jsonl", "transcript_full.jsonl"
CUT = re.compile(r"\n<truncated \d+ bytes>")


class Call(Struct, gc=False):
    id: str | None = None
    name: str = ""
    args: Any = None


class Medium(Struct, gc=False):
    uri: str | None = None
    mime_type: str | None = None


class Step(Struct, gc=False):
    step_index: int = 0
    source: str = ""
    type: str = ""
    status: str = "DONE"
    created_at: str | None = None
    content: str = ""
    thinking: str | None = None
    tool_calls: list[Call] = []
    media: list[Medium] = []
    error: str | None = None
    exit_code: int | None = None
    truncated_fields: list[str] = []
    model: str | None = None
    input_tokens: int | None = None
    cache_read_tokens: int = 0
    output_tokens: int | None = None

    @property
    def key(self) -> tuple[int, str, str | None]:
        return self.step_index, self.type, self.created_at

    @property
    def is_response(self) -> bool:
        return self.type == "PLANNER_RESPONSE"

    @property
    def is_result(self) -> bool:
        """Its type names the tool, or is GENERIC."""
        return self.source == "MODEL" and not self.is_response


def whole_steps(path: Path, reading: Reading, *, optional: bool) -> list[Step]:
    """The usual transcript cuts long text, which the full one beside it keeps."""
    steps = steps_in(path, reading, optional=optional)
    if path.name == SHORT and is_file(path.with_name(FULL)):
        full = steps_in(path.with_name(FULL), reading, optional=True)
        by_key = {step.key: step for step in full}
        has_all = all(step.key in by_key for step in steps)
        steps = full if has_all else [by_key.get(step.key, step) for step in steps]
    if cut := sum(bool(step.truncated_fields) for step in steps):
        reading.warn("missing-file", path, None, f"steps whose text is cut, and is in no {FULL} beside it: {cut}")
    return steps


def steps_in(path: Path, reading: Reading, *, optional: bool) -> list[Step]:
    """A step is written as it ends, so out of turn. Where a number is used again, the count has started over."""
    file = LogFile(path, reading, "antigravity")
    runs: list[dict[int, Step]] = [{}]
    for step in file.records(Step, optional=optional):
        if not step.type:
            file.unknown_record()
        for call in step.tool_calls:
            call.args = arguments_of(call.args if path.name.startswith(FULL) else _unquoted(arguments_of(call.args)))
        earlier = runs[-1].get(step.step_index)
        if earlier and earlier != step and (earlier.key != step.key or earlier.status == "DONE"):
            runs.append({})
        runs[-1][step.step_index] = step
    return [run[index] for run in runs for index in sorted(run)]


def _unquoted(arguments: dict[str, Any]) -> dict[str, Any]:
    """The usual transcript has each argument as JSON text. A renamed full one has the values themselves."""
    try:
        return {name: value if CUT.search(value) else msgspec.json.decode(value) for name, value in arguments.items()}
    except (TypeError, *DECLINED):
        return arguments
