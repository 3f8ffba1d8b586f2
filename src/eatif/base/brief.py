"""A repr that stays short, however much an object holds. The generated models have a copy, to stand alone."""

from typing import Any

import msgspec

_WHOLE = 80
_LONGEST = 400


class Brief:
    """For a Struct: a repr that leaves out what is None, cuts long text, and counts the items of a long list."""

    __slots__ = ()

    def __repr__(self: Any) -> str:
        return brief(self, msgspec.structs.asdict(self))


def brief(owner: object, fields: dict[str, object]) -> str:
    """`Name(field=value, ...)`, in a few lines at most."""
    shown = ""
    for name, value in fields.items():
        if value is not None and value is not msgspec.UNSET:
            member = f"{', ' if shown else ''}{name}={_short(value)}"
            if len(shown) + len(member) > _LONGEST:
                return f"{type(owner).__name__}({shown}, ...)"
            shown += member
    return f"{type(owner).__name__}({shown})"


def _short(value: object) -> str:
    if isinstance(value, str):
        return text if len(text := repr(value[:_WHOLE])) <= _WHOLE else f"{text[: _WHOLE - 4]}...{text[-1]}"
    if not isinstance(value, list | dict):
        return (
            text
            if len(text := repr(value)) <= _WHOLE
            else f"{text[:_WHOLE].rpartition(', ')[0] or text[:_WHOLE]}, ...)"
        )
    if len(value) <= 8 and len(text := repr(value)) <= _WHOLE:
        return text
    return f"<{len(value):,} {'key' if isinstance(value, dict) else 'item'}{'s' * (len(value) != 1)}>"
