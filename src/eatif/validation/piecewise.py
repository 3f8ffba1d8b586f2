"""Goes through a large trajectory a few steps at a time, in memory that follows its longest step."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from typing import Any

import msgspec

from eatif.base import json_in, limits
from eatif.base.errors import InputError
from eatif.base.json_window import Window
from eatif.model.tree import Json
from eatif.validation.identify import other_format

_SUBAGENTS = "subagent_trajectories"
_NEEDS_THE_WHOLE = (*json_in.DECLINED, InputError)

Change = Callable[[Json], object]
"""Changes in place a trajectory that has only one of its members, or only some of its steps or subagents."""


@contextmanager
def changed_in_pieces(path: str, change: Change, indent: int | None) -> Iterator[Iterator[bytes] | None]:
    """The bytes that `dump` would write, or None for a file that must be seen whole to be read or refused.

    They wait in a temporary file, so that a fault near the end cuts no output short.
    """
    with ExitStack() as stack:
        try:
            spool = stack.enter_context(tempfile.TemporaryFile())
            with closing(json_in.document_blocks(path)) as blocks:
                spool.writelines(_Rewriter(Window(blocks), change, indent).document())
            spool.seek(0)
            chunks = iter(partial(spool.read, json_in.BLOCK_BYTES), b"")
        except (*_NEEDS_THE_WHOLE, OSError):
            with suppress(OSError):  # a full disk fails again
                stack.close()
            chunks = None
        yield chunks


def digest_in_pieces(text: bytes, change: Change = lambda _: None) -> bytes | None:
    """Of the changed trajectory, whatever its layout. None if it must be seen whole, or is nested past the limit."""
    import hashlib

    def checked_change(piece: Json) -> None:
        if limits.nests_deeper(piece):
            raise InputError(limits.TOO_DEEP)
        change(piece)

    digest, size = hashlib.sha256(), json_in.BLOCK_BYTES
    blocks = (text[start : start + size] for start in range(0, len(text), size))
    try:
        for chunk in _Rewriter(Window(blocks), checked_change, None).document():
            digest.update(chunk)
    except _NEEDS_THE_WHOLE:
        return None
    return digest.digest()


class _Rewriter:
    """`depth` counts the arrays and objects around a trajectory, or around a list of steps or subagents."""

    def __init__(self, text: Window, change: Change, indent: int | None) -> None:
        self._text, self._change, self._indent = text, change, indent

    def document(self) -> Iterator[bytes]:
        outline: Json = {}
        self._text.require(b"{")
        yield from self._trajectory(outline, 0)
        self._text.require(b"")
        if other_format(outline):
            raise InputError("holds no trajectory")
        yield b"\n"

    def _trajectory(self, outline: Json, depth: int) -> Iterator[bytes]:
        """From after its opening brace. `outline` gets its members, with the first item of each long list."""
        text, opening = self._text, b"{"
        while not outline or text.takes(b","):
            if not isinstance(key := text.value(), str) or key in outline:
                raise InputError("has a key that is repeated, or is no string")
            text.require(b":")
            is_list = key in ("steps", _SUBAGENTS) and text.takes(b"[")
            outline[key] = [] if is_list else text.value()
            if is_list and not text.takes(b"]"):
                yield opening + self._inside({key: []}, depth).removesuffix(b"[]")
                yield from self._list(key, outline[key], depth + 1)
            elif member := self._changed({key: outline[key]}, depth):
                yield opening + self._inside(member, depth)
            else:
                continue
            opening = b","
        text.require(b"}")
        yield b"{}" if opening == b"{" else self._new_line(depth) + b"}"

    def _list(self, key: str, first: list[Any], depth: int) -> Iterator[bytes]:
        text, opening = self._text, b"["
        while opening == b"[" or text.takes(b","):
            yield opening
            opening, items = b",", text.items()
            if not items and key == _SUBAGENTS and text.takes(b"{"):
                yield self._new_line(depth + 1)
                yield from self._trajectory({}, depth + 1)
            else:
                items = items or [text.value()]
                first += () if first else items[:1]
                yield self._inside(self._changed({key: items}, depth - 1)[key], depth)
        text.require(b"]")
        yield self._new_line(depth) + b"]"

    def _changed(self, piece: Json, depth: int) -> Json:
        """It is shown among its ancestors, so that the limit on nesting holds as for the whole."""
        root = piece
        for _ in range(depth // 2):
            root = {_SUBAGENTS: [root]}
        self._change(root)
        return piece

    def _inside(self, value: Any, depth: int) -> bytes:
        """The members or items of a value as they are laid out at this depth, without the brackets around them."""
        for _ in range(depth):
            value = [value]
        text = msgspec.json.encode(value)
        text = msgspec.json.format(text, indent=self._indent) if self._indent else text
        after = sum(len(self._new_line(level)) + 1 for level in range(depth + 1))
        return text[after - len(self._new_line(0)) : -after]

    def _new_line(self, depth: int) -> bytes:
        return b"\n" + b" " * self._indent * depth if self._indent else b""
