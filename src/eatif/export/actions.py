"""What a tool call did, in the same terms for every harness: the command that it ran, and the files that it changed."""

import json
import ntpath
import posixpath
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from eatif.model.edits import changes_in, patch_changes
from eatif.model.extensions import extension, extension_data
from eatif.model.walk import Exchange, results_in, unlinked_results
from eatif_generated.atif import ObservationResult, ToolCall, Trajectory

_COMMAND_KEYS = ("command", "cmd", "keystrokes", "chars", "commands", "code", "input")
_SHELL_WRAPPER = r"(?:\S*[/\\])?(?:(?:ba|z|da)?sh -l?c|(?:pwsh|powershell)(?:\.exe)?(?: -NoProfile)? -Command) "
# In Codex's code mode a call is JavaScript, which runs the tools.
_SCRIPT = r"\btools\.\w+\("
_STRING = r"""(?<!\\)(?:"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|`(?:[^`\\]++|\\.)*+`)"""
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}


class ChangedFile(NamedTuple):
    path: str | None
    added: int | None
    removed: int | None
    """Each is None where the log does not say."""


def command_of(call: ToolCall) -> str | None:
    """Gives the shell command of a call that has its extension, without a harness's `bash -lc` around it."""
    return _command_in(call.arguments) or None if extension_data(call).get("category") == "shell" else None


def output_of(exchange: Exchange) -> list[ObservationResult]:
    """Gives a call's results. Where none in its step names a call, as with Terminus's screen, they answer them all."""
    if exchange.results or any(result.source_call_id is not None for result in results_in(exchange.step)):
        return exchange.results
    return unlinked_results(exchange.step)


def changed_files(exchange: Exchange) -> list[ChangedFile]:
    """Gives each file that a call changed, as the call names it. One that failed or never returned changed none."""
    facts, arguments = extension_data(exchange.call), exchange.call.arguments
    counted = [data for data in map(extension_data, exchange.results) if "lines_added" in data]
    if not counted and (facts.get("category") != "edit" or exchange.is_error or facts.get("status") == "pending"):
        return []
    if isinstance(listed := arguments.get("changes"), list):  # Codex's stream, which has no diff
        paths = (change.get("path") for change in listed if isinstance(change, dict))
        return [ChangedFile(path, None, None) for path in paths if isinstance(path, str)]
    # The text that a call writes to its one file may itself be a patch.
    is_plain_edit = facts.get("target") is not None and facts["target"] in arguments.values()
    changes = [] if is_plain_edit else [change for patch in patches_in(arguments) for change in patch_changes(patch)]
    files = [ChangedFile(c.path, c.added, c.removed) for c in changes or changes_in(arguments, facts.get("target"))]
    if not counted:
        return files
    added, removed = (int(sum(data.get(key) or 0 for data in counted)) for key in ("lines_added", "lines_removed"))
    return _within_totals(files, added, removed)


def folder_of(trajectory: Trajectory) -> str | None:
    facts = extension(trajectory)
    return facts.workspace.cwd if facts and facts.workspace else None


def full_path(path: str, call: ToolCall, folder: str | None) -> str:
    """Gives a path one spelling, which is absolute if the working folder is known. The disk is never asked."""
    own_folder = call.arguments.get("workdir")
    parts = [folder or "", own_folder if isinstance(own_folder, str) else "", path]
    rules = ntpath if any(re.match(r"[A-Za-z]:[/\\]|\\\\", part) for part in parts) else posixpath
    full: str = rules.normpath(path if path.startswith("~") else rules.join(*parts))
    return full


def _command_in(arguments: dict[str, Any]) -> str:
    key = next((key for key in _COMMAND_KEYS if arguments.get(key)), "")
    value = arguments.get(key)
    if isinstance(value, list):
        words = list(map(str, value))
        value = "\n".join(words) if key == "commands" else shlex.join(words)
    if not isinstance(value, str):
        return ""
    if key == "input" and value.startswith("{"):
        with suppress(ValueError):
            return _command_in(json.loads(value))
    if key == "input" and re.search(_SCRIPT, value):
        literals = re.findall(rf"""(?s)\b(?:cmd|command|chars)["']?\s*:\s*({_STRING})""", value)
        return "\n".join(map(_unquoted, literals)) or value
    if wrapper := re.match(_SHELL_WRAPPER, value):
        with suppress(ValueError):  # an open quote, or more than the script
            (value,) = shlex.split(value[wrapper.end() :])
    return value.rstrip("\n")


def patches_in(arguments: dict[str, Any]) -> Iterator[str]:
    """Gives the patches in a call, quoted in a script or not. A file that one moves is known by its new name."""
    for value in arguments.values():
        for text in value if isinstance(value, list) else [value]:
            if isinstance(text, str) and " File: " in text:
                is_quoted = (
                    text.startswith("{") or re.search(_SCRIPT, text.partition("*** ")[0]) or "\n*** " not in text
                )
                for patch in map(_unquoted, re.findall(f"(?s){_STRING}", text)) if is_quoted else [text]:
                    yield re.sub(r"(?m)^(\*\*\* Update File: ).*\n\*\*\* Move to: ", r"\1", patch)


def _within_totals(files: list[ChangedFile], added: int, removed: int) -> list[ChangedFile]:
    """The harness's count of the whole call stands. A patch deletes a file without listing its lines."""
    if len(files) == 1:
        return [ChangedFile(files[0].path, added, removed)]
    rest = removed - sum(file.removed or 0 for file in files)
    unlisted = {file for file in files if not (file.added or file.removed)}
    lines = rest if len(unlisted) == 1 and rest > 0 else None
    return [file._replace(removed=lines) if file in unlisted else file for file in files]


def _unquoted(literal: str) -> str:
    if literal.startswith('"'):
        with suppress(ValueError):
            return str(json.loads(literal))
    return re.sub(r"(?s)\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), literal[1:-1])
