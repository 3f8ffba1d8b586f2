"""Where a conversation's files lie. Its main file is ALE's stdout.log, or its first event.

<conversation>/base_state.json, events/event-00000-<id>.json, subagents/<conversation>/
"""

import re
from pathlib import Path

from eatif.base.footprint import is_dir, is_file, lookup, matching
from eatif.readers.kit.side_files import until_changed

STATE = "base_state.json"
_STDOUT = "stdout.log"
_EVENT_NAME = re.compile(r"event-(\d+)-.*\.json|(\d+)\.json")


def event_files(main: Path) -> list[Path]:
    """All of a folder's events, if this is one of them."""
    return _events_in(main.parent) if _is_event_file(main) else []


def main_file(path: Path) -> Path | None:
    """For a conversation's folder, or any file in it. None for a file that stands alone."""
    folder = path if is_dir(path) else path.parent
    if path == folder or path.name == STATE:
        events = _events_in(folder / "events") or _events_in(folder)
        return events[0] if events else _existing(folder / _STDOUT)
    if path.name == "transcript.jsonl":  # ALE's cleaned copy, which holds nothing of its own
        return _existing(folder / _STDOUT)
    return next(iter(event_files(path)), None)


def conversation_folder(main: Path) -> Path:
    folder = main.absolute().parent
    return folder.parent if folder.name == "events" and _is_event_file(main) else folder


def including_file(path: Path) -> Path | None:
    main = main_file(path)
    if main and main != path and not is_dir(path):
        return main
    runs = conversation_folder(main or path).parent
    return main_file(runs.parent) if runs.name == "subagents" and _is_event_file(main or path) else None


def _is_event_file(path: Path) -> bool:
    """Before its SDK, OpenHands named them by number alone, which elsewhere can be a run's name."""
    match = _EVENT_NAME.fullmatch(path.name)
    return match is not None and (match[1] is not None or path.absolute().parent.name == "events")


def _existing(path: Path) -> Path | None:
    return path if is_file(path) else None


@lookup
def _events_in(folder: Path) -> list[Path]:
    return _listed(folder) if is_dir(folder) else []


@until_changed
def _listed(folder: Path) -> list[Path]:
    files = filter(_is_event_file, matching(folder, "*.json"))
    return sorted(files, key=lambda file: (int(re.findall(r"\d+", file.name)[0]), file.name))
