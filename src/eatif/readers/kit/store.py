"""Where a harness keeps its conversations, and how they are listed."""

import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from eatif.model.transcript import Transcript
    from eatif.readers.kit.preview import Preview
    from eatif.readers.kit.reading import Log

Variable = Callable[[str], Path | None]
"""Gives the path in an environment variable, or None if that is not set."""
Places = Callable[[Variable], list[Path]]


class Listed(Struct, frozen=True):
    """A conversation, as a store's own records describe it."""

    id: str
    title: str | None
    cwd: str | None
    last_active: float | None
    """Seconds or milliseconds since 1970."""


class Store(Struct, frozen=True):
    """Without `listed` or `preview`, a file is listed by showing the harness's `read` a preview of it."""

    places: Places
    patterns: tuple[str, ...] = ()
    """The files within each place. Without any, the places are files."""
    named_by_id: bool = True
    """A file's name, or its folder's, holds at least the first characters of the conversation's id."""
    database_name: str | None = None
    """If its files are SQLite databases, the pattern of their usual name."""
    listed: "Callable[[Log], Iterable[Listed]] | None" = None
    """For files that describe their conversations, so that no message need be read. It leaves out subagents."""
    preview: "Callable[[Preview], Transcript | None] | None" = None
    """In place of a `read` that would search the store for subagents. None for a file that is not to be listed."""
    stands_for_folder: bool = False
    """A file is only the mark of a conversation, whose messages are the many files around it."""


def home() -> Path:
    return Path(os.path.expanduser("~"))


def application_data(variable: Variable) -> Path:
    """Where desktop programs keep their data on this system."""
    if sys.platform == "win32":
        return variable("APPDATA") or home() / "AppData/Roaming"
    if sys.platform == "darwin":
        return home() / "Library/Application Support"
    return variable("XDG_CONFIG_HOME") or home() / ".config"


def in_home(default: str, *variables: str, home_variable: str = "") -> Places:
    """A folder in the user's home, unless one of `variables` names another. `home_variable` stands for the home."""

    def places(variable: Variable) -> list[Path]:
        chosen = next(filter(None, map(variable, variables)), None)
        return [chosen or ((variable(home_variable) if home_variable else None) or home()) / default]

    return places
