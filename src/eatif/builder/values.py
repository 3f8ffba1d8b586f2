"""What an agent hands over, as plain data. Each value is copied, so that a fault shows at the call that made it."""

import base64
import dataclasses
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec

from eatif.base.errors import UsageError
from eatif.base.files import StrPath
from eatif.base.json_in import decoder_of, mend_surrogates
from eatif.base.times import now, parse_time, time_text
from eatif.model.media import IMAGE_SUFFIXES, Media
from eatif.model.transcript import Attachment, ToolResult
from eatif.readers.dialects.anthropic import Unknown
from eatif.readers.dialects.content import content_of, is_part, linked

T = TypeVar("T")
Time = datetime | str | None
Image = bytes | StrPath
"""An image's bytes, its file, a data URL or a web URL."""

_BYTES = (bytes, bytearray, memoryview)
_FAULTS = (TypeError, ValueError, RuntimeError, msgspec.DecodeError)


def checked(value: object, shape: type[T]) -> T:
    if shape is str and type(value) is str and value.isascii():
        return cast(T, value)
    try:
        text = _STRICT.encode(value)
        decoder: msgspec.json.Decoder[T] = decoder_of(shape)  # type: ignore[arg-type]
        return decoder.decode(text if text.isascii() else mend_surrogates(text)[0])
    except _FAULTS as error:
        raise UsageError(f"a value cannot go into a trajectory: {str(error).replace('`', '')}") from None


def optional(value: object, shape: type[T]) -> T | None:
    return None if value is None else checked(value, shape)


def listed(values: Iterable[object] | None, shape: type[list[T]]) -> list[T] | None:
    return optional(list(values) if isinstance(values, Iterator) else values, shape)


def extra_of(value: object) -> dict[str, Any] | None:
    extra = optional(value, dict[str, Any])
    if extra and extra.pop("eatif", None) is not None:
        raise UsageError('"eatif" in `extra` is for the extensions, which the builder writes itself')
    return extra or None


def time_of(timestamp: Time) -> str:
    if isinstance(timestamp, datetime):
        return time_text(timestamp.astimezone(UTC))
    if timestamp is not None and parse_time(checked(timestamp, str)) is None:
        raise UsageError(f"a timestamp must be a datetime or ISO 8601 text, not {timestamp!r}")
    return timestamp or now()


def with_images(attachments: list[Attachment] | None, images: Iterable[Image], media: Media) -> list[Attachment] | None:
    if type(images) is tuple and not images:
        return attachments or None
    if isinstance(images, (str, os.PathLike, *_BYTES)):
        raise UsageError("`images` must be a list, even of one")
    return [*(attachments or ()), *(_image(image, media) for image in images)] or None


def _image(image: Image, media: Media) -> Attachment:
    if isinstance(image, str) and image.startswith(("http://", "https://")):
        return linked(checked(image, str), media)
    if isinstance(image, str) and image.startswith("data:"):
        attachment = media.attach(image)
    elif isinstance(image, _BYTES):
        attachment = media.attach(bytes(image))
    else:
        try:
            attachment = media.attach(Path(image).read_bytes(), name=checked(os.path.basename(image), str))
        except (OSError, TypeError, ValueError) as error:
            raise UsageError(f"an image must be bytes, a file or a URL: {error}"[:300]) from None
    if attachment.path is None:
        raise UsageError(f"an image must be one of {', '.join(IMAGE_SUFFIXES)}")
    return attachment


def result_of(content: object, media: Media, unknown: Unknown) -> ToolResult:
    """Whatever a tool returned or raised. It never fails, since the agent's loop cannot choose what a tool gives."""
    result = ToolResult("", is_error=isinstance(content, BaseException))
    if isinstance(content, str):
        result.text = checked(content, str)
    elif isinstance(content, _BYTES):
        if (described := media.attach(bytes(content))).media_type or _utf8(content) is None:
            result.attachments = [described]
        if not described.path:
            result.text = _utf8(content) or (f"[{described.size} bytes, sha256 {described.sha256}]" if content else "")
    elif content is not None:
        text = _as_json(content)
        data = json.loads(text)
        if hasattr(content, "model_dump") and _wraps_content(data):
            result.is_error = bool(data.get("isError") or data.get("is_error")) or data.get("status") == "error"
            data = data["content"] or data.get("structuredContent") or data.get("structured_content") or ""
            text = _as_json(data)
        if isinstance(data, str) or is_part(data) or (isinstance(data, list) and data and all(map(is_part, data))):
            result.text, result.attachments = content_of(data, media, unknown)
        else:
            result.text = text
    return result


def _wraps_content(data: object) -> bool:
    """As LangChain's ToolMessage and MCP's CallToolResult do."""
    if not isinstance(data, dict) or "content" not in data:
        return False
    has_parts = isinstance(data["content"], list) and all(map(is_part, data["content"]))
    return "tool_call_id" in data or (has_parts and bool(data.keys() & {"isError", "is_error"}))


def _as_json(value: object) -> str:
    try:
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=_plain_or_text)
    except _FAULTS:  # a cycle, or a key that JSON cannot hold
        text = json.dumps(_printed(value), ensure_ascii=False)
    return mend_surrogates(text)[0]


def _plain_or_text(value: object) -> Any:
    try:
        return _plain(value)
    except Exception:  # a class of the user's own
        return _printed(value)


def _printed(value: object) -> str:
    try:
        return str(value)
    except Exception:
        return f"<{type(value).__name__}>"


def _plain(value: Any) -> Any:
    """One step nearer to what JSON can hold."""
    if hasattr(value, "model_dump"):  # the providers' SDKs use Pydantic
        return value.model_dump(mode="json", exclude_none=True)
    if isinstance(value, _BYTES):  # base64 would hide a credential from redaction
        text = _utf8(value)
        return f"data:application/octet-stream;base64,{base64.b64encode(value).decode()}" if text is None else text
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, BaseException):
        return f"{type(value).__name__}: {value}".removesuffix(": ")
    if dataclasses.is_dataclass(value):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        if isinstance(data := fields.get("data"), bytes) and isinstance(kind := fields.get("media_type"), str):
            return {"type": "file", "media_type": kind, "data": base64.b64encode(data).decode()}  # Pydantic AI's
        return fields
    if hasattr(value, "tolist"):  # the arrays and numbers of NumPy and PyTorch
        return value.tolist()
    return dict(value) if isinstance(value, Mapping) else msgspec.to_builtins(value, builtin_types=_BYTES)


_STRICT = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_plain)


def _utf8(data: bytes | bytearray | memoryview) -> str | None:
    try:
        return bytes(data).decode()
    except UnicodeError:
        return None
