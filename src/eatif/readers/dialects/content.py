"""A message's content as text and attachments, from the parts of OpenAI, Anthropic, LangChain, MCP or ATIF."""

from typing import Any

from eatif.base.json_out import json_text
from eatif.model.media import IMAGE_SUFFIXES, Media
from eatif.model.transcript import Attachment
from eatif.readers.dialects.anthropic import Unknown
from eatif.readers.kit.values import object_at, text_at

_TEXT_TYPES = ("text", "input_text", "output_text", "summary_text", "reasoning_text", "refusal")
_MEDIA_TYPES = frozenset(
    "image image_url input_image computer_screenshot audio input_audio file input_file document resource".split()
)
_DATA_KEYS = ("data", "base64", "blob", "file_data", "image_url", "file_url", "image", "url")


def is_part(value: object) -> bool:
    """Whether it is a part of content, and no other data that happens to have a `type`."""
    if not isinstance(value, dict) or not isinstance(kind := value.get("type"), str):
        return False
    if kind in _TEXT_TYPES:
        keys = value.keys() - {"type", "id", "annotations", "citations", "cache_control", "logprobs", "_meta", "meta"}
        return len(keys) == 1 and keys <= {"text", "refusal"}
    body = _body(value)
    is_inline = any(text_at(body, key) for key in _DATA_KEYS if key != "url")
    return kind in _MEDIA_TYPES and (is_inline or body is not value or (kind == "image" and "url" in value))


def content_of(content: object, media: Media, unknown: Unknown) -> tuple[str, list[Attachment] | None]:
    """Of a string, a part, or a list of them."""
    texts, attachments = [], []
    for part in content if isinstance(content, list) else () if content is None else [content]:
        if not isinstance(part, dict):
            texts.append(json_text(part))
            continue
        body = _body(part)
        if (text := body.get("text", body.get("refusal"))) is not None:
            texts.append(json_text(text))
        elif attachment := _attachment(body, media):
            attachments.append(attachment)
        else:
            unknown(text_at(part, "type") or "")
    return "\n".join(texts), attachments or None


def linked(url: str, media: Media, media_type: str | None = None, name: str | None = None) -> Attachment:
    """As `Media.attach`. A link or a path that does not state its type may show it in its ending."""
    is_path = not url.startswith(("http://", "https://", "data:")) and "." in url[-6:]  # base64 has no dot
    if media_type is None and (is_path or url.startswith("http")):
        ending = url.partition("?")[0].rpartition(".")[2].lower().replace("jpeg", "jpg")
        media_type = next((kind for kind, suffix in IMAGE_SUFFIXES.items() if suffix == ending), None)
    return Attachment(url, media_type) if is_path else media.attach(url, media_type, name)


def _body(part: dict[str, Any]) -> dict[str, Any]:
    """Some forms hold the data one level down."""
    return object_at(part, "source") or object_at(part, text_at(part, "type") or "") or part


def _attachment(body: dict[str, Any], media: Media) -> Attachment | None:
    media_type = text_at(body, "media_type") or text_at(body, "mime_type") or text_at(body, "mimeType")
    name = text_at(body, "filename")
    if data := next(filter(None, (text_at(body, key) for key in _DATA_KEYS)), None):
        is_text = body.get("type") == "text"
        return media.attach(data.encode(), media_type, name) if is_text else linked(data, media, media_type, name)
    if path := text_at(body, "path"):
        return Attachment(path, media_type, path=path if media.keep and media_type in IMAGE_SUFFIXES else None)
    return Attachment(name or text_at(body, "file_id"), media_type) if "file_id" in body else None
