"""The options of `eatif validate` that stand in `[tool.eatif]` of pyproject.toml."""

import os
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from eatif.base.errors import UsageError
from eatif.base.json_in import read_document
from eatif.validation.faults import unknown_field


class Settings(Struct, rename="kebab", frozen=True):
    strict: bool = False
    pedantic: bool = False
    credentials: bool = False
    media_check: bool = True
    report: str = "text"
    ignore: list[str] = []
    error: list[str] = []
    exclude: list[str] = []
    require: list[str] = []
    extra: dict[str, str] = {}

    def under(self, flags: dict[str, Any]) -> "Settings":
        """Each flag that was given takes the place of its key, and has the last word on a code that it names."""
        given = {name: flags[name] for name in self.__struct_fields__ if flags.get(name) is not None}
        named = {*given.get("ignore", ()), *given.get("error", ())}
        rest = {name: [code for code in getattr(self, name) if code not in named] for name in ("ignore", "error")}
        return replace(self, **rest | given)


def find_settings(folder: str) -> tuple[Settings, str | None]:
    """Those of the nearest pyproject.toml that has any, from a folder upwards, and that file."""
    folder = os.path.abspath(folder)
    while True:
        path = os.path.join(folder, "pyproject.toml")
        if os.path.isfile(path) and (table := _table_in(path)) is not None:
            return _settings_of(table, path), path
        if (folder := os.path.dirname(folder)) == os.path.dirname(path):
            return Settings(), None


def _table_in(path: str) -> Any:
    text = read_document(path)
    if not (b"tool.eatif" in text or b"[tool]" in text):  # which spares most runs the parser's import
        return None
    import tomllib

    try:
        return tomllib.loads(text.decode()).get("tool", {}).get("eatif")
    except ValueError as error:
        raise UsageError(f"not TOML: {error}", path) from None


def _settings_of(table: Any, path: str) -> Settings:
    known = Settings.__struct_encode_fields__
    for key in table if isinstance(table, dict) else ():
        if key not in known:
            message = unknown_field((), key, tuple(name for name in known if name != "extra"), table).message
            raise UsageError(f"[tool.eatif]: {message}", path)
    try:
        settings = msgspec.convert(table, Settings)
    except msgspec.ValidationError as error:
        raise UsageError(f"[tool.eatif]: {error}", path) from None
    folder = os.path.dirname(path)
    return replace(
        settings,
        require=[os.path.join(folder, file) for file in settings.require],
        extra={place: os.path.join(folder, file) for place, file in settings.extra.items()},
    )
