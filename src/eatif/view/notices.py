"""The records of a harness that a reader must not miss: errors, interruptions and rewinds."""

import json
import re
from typing import Any, Literal

from msgspec import Struct

from eatif.model.extensions import extension_data
from eatif.model.tree import Json
from eatif_generated.atif import Trajectory

_KINDS = re.compile(
    r"(?P<rewind>rewind|rolled_back)$|(?P<interruption>interruption|abort|aborted)$"
    r"|(?P<error>error|error_?event|failed)$|(?P<verdict>_result|turn_ended|^mini_exit)$"
)
_OF_A_PART = re.compile("hook|compact|subagent|mcp")
"""The run goes on after an error in one of these."""
_MESSAGE_KEYS = ("formatted", "message", "error", "errors", "detail", "result", "stderr", "reason", "subtype", "status")
_LONGEST_TEXT = 1000


class Notice(Struct, gc=False):
    kind: Literal["error", "interruption", "rewind"]
    title: str
    text: str


def notices_in(records: list[Json] | None) -> list[Notice]:
    notices: list[Notice] = []
    for record in records or ():
        if found := _KINDS.search(record.get("kind") or ""):
            kind: Any = found.lastgroup
            if kind == "verdict" and (not _has_failed(record) or any(seen.kind == "error" for seen in notices)):
                continue  # a failure's verdict repeats its error
            title = record.get("title") or record["kind"]
            notices.append(Notice("error" if kind == "verdict" else kind, title, _message(_content(record))))
    return notices


def last_error(trajectory: Trajectory) -> Notice | None:
    """Gives the error after which the model never answered again."""
    records = list(extension_data(trajectory).get("trailing_context") or ())[::-1]
    stop_reason = None
    for step in reversed(trajectory.steps):
        if step.source == "agent":
            stop_reason = extension_data(step).get("stop_reason")
            break
        records += (extension_data(step).get("context") or [])[::-1]
    own = [record for record in reversed(records) if not _OF_A_PART.search(record.get("kind") or "")]
    if errors := [notice for notice in notices_in(own) if notice.kind == "error"]:
        return errors[-1]
    return Notice("error", "Error", "The last response stopped early.") if stop_reason == "error" else None


def _content(record: Json) -> object:
    try:
        return json.loads(record.get("text") or "")
    except (ValueError, RecursionError):
        return record.get("text") or ""


def _has_failed(record: Json) -> bool:
    content = _content(record)
    if record["kind"] == "mini_exit":
        return bool(content) and not str(content).startswith("Submitted")
    return isinstance(content, dict) and (content.get("is_error") is True or content.get("status") == "error")


def _message(content: object) -> str:
    """The part of a record that was written for people."""
    while isinstance(content, dict) and (inner := next(filter(None, map(content.get, _MESSAGE_KEYS)), None)):
        content = inner[0] if isinstance(inner, list) else inner
    message = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
    return message if len(message) <= _LONGEST_TEXT else f"{message[:_LONGEST_TEXT]}…"
