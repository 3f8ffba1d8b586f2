"""The usage of each step, from a conversation's database, whose cells are protocol buffers."""

from pathlib import Path
from typing import NamedTuple

from eatif.base.errors import InputError
from eatif.base.footprint import is_file
from eatif.model.transcript import Usage
from eatif.readers.kit.database import open_database
from eatif.readers.kit.reading import ChangedWhileReadError, Log, Reading

# Field numbers: of a step's metadata, of a generation, of its chat model, and of ModelUsageStats.
_STEP_USAGE = 9
_CHAT_MODEL = 1
_MODEL_NUMBER, _MODEL_LABEL = 3, 21
_MODEL, _INPUT, _OUTPUT, _CACHE_WRITE, _CACHE_READ, _THINKING, _RESPONSE_ID = 1, 2, 3, 4, 5, 9, 11

_VARINT, _DELIMITED = 0, 2
_FIXED_SIZES = {1: 8, 5: 4}


class Request(NamedTuple):
    usage: Usage
    id: str | None
    model_label: str | None


class _Fields:
    """One level of a message. No schema is published, so fields go by number. Raises ValueError for damage."""

    def __init__(self, data: bytes) -> None:
        self.numbers: dict[int, int] = {}
        self.parts: dict[int, bytes] = {}
        position = 0
        while position < len(data):
            tag, position = _varint(data, position)
            field, wire_type = divmod(tag, 8)
            if wire_type == _VARINT:
                self.numbers[field], position = _varint(data, position)
            elif wire_type == _DELIMITED:
                size, position = _varint(data, position)
                self.parts[field] = data[position : position + size]
                position += size
            elif wire_type in _FIXED_SIZES:
                position += _FIXED_SIZES[wire_type]
            else:
                raise ValueError("a field has an unknown type")
        if position > len(data):
            raise ValueError("a field is cut off")

    def message(self, field: int) -> "_Fields":
        return _Fields(self.parts.get(field, b""))

    def text(self, field: int) -> str | None:
        return self.parts.get(field, b"").decode(errors="replace") or None


def requests_by_step(path: Path, reading: Reading) -> dict[int, Request]:
    """Empty without a database, which early versions did not write."""
    if not is_file(path):
        return {}
    try:
        with open_database(Log(path), reading) as database:
            generations = database.execute("SELECT CAST(data AS BLOB) FROM gen_metadata WHERE data IS NOT NULL")
            models = (_Fields(data).message(_CHAT_MODEL) for (data,) in generations)
            labels = {model.numbers.get(_MODEL_NUMBER): model.text(_MODEL_LABEL) for model in models}
            steps = database.execute("SELECT idx, CAST(metadata AS BLOB) FROM steps WHERE metadata IS NOT NULL")
            counts = ((index, _Fields(data).message(_STEP_USAGE)) for index, data in steps)
            return {index: _request(stats, labels) for index, stats in counts if _has_tokens(stats)}
    except ChangedWhileReadError:
        raise
    except ValueError as error:
        reading.unreadable(path, error if isinstance(error, InputError) else InputError(f"a row is damaged: {error}"))
        return {}


def _has_tokens(stats: _Fields) -> bool:
    return not stats.numbers.keys().isdisjoint((_INPUT, _CACHE_READ, _OUTPUT))


def _request(stats: _Fields, labels: dict[int | None, str | None]) -> Request:
    fresh, read, written, output = (stats.numbers.get(n, 0) for n in (_INPUT, _CACHE_READ, _CACHE_WRITE, _OUTPUT))
    usage = Usage(fresh, read, written, output, stats.numbers.get(_THINKING))
    return Request(usage, stats.text(_RESPONSE_ID), labels.get(stats.numbers.get(_MODEL)))


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """The number, and where it ends."""
    value = 0
    for count, byte in enumerate(data[start : start + 10]):
        value |= (byte & 0x7F) << 7 * count
        if byte < 0x80:
            return value, start + count + 1
    raise ValueError("a number is cut off")
