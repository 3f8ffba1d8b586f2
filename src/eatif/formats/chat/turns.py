"""The messages of a row, in no trainer's form yet, from the steps of a trajectory."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from eatif.model.extensions import Host, extension_data
from eatif.model.walk import results_in, text_of
from eatif_generated.atif import ContentPart, Step, ToolCall

Content = str | list[ContentPart]

_MEDIA_TYPES = ("image/", "audio/", "video/", "application/pdf")


class Gap(NamedTuple):
    """Something that the model saw or wrote, and that the trajectory lacks."""

    code: str
    reason: str


NO_MEDIA = Gap("row-without-image", "an image or another file that the model was shown is missing")


class Turn(Struct, gc=False):
    role: Literal["system", "user", "assistant", "tool"]
    content: Content
    calls: Sequence[ToolCall] = ()
    """Those that an assistant made, or the one that a tool answers."""
    reasoning: str | None = None
    model: str | None = None
    is_target: bool = False
    """The model wrote it in this very context, so it takes a loss."""
    is_prompt: bool = False
    injected_as: str | None = None
    """The role that a harness recorded for a text which it added by itself."""
    gap: Gap | None = None


def response_turns(step: Step) -> list[Turn]:
    """The assistant's turn, and then one of a tool for each call, as the API demands."""
    calls = step.tool_calls or ()
    response = Turn("assistant", text_of(step.message), calls, step.reasoning_content, step.model_name)
    response.is_target = not step.is_copied_context
    if not calls:
        return [response, *observed_turns(step)]
    texts: dict[str, list[str]] = {call.tool_call_id: [] for call in calls}
    images: list[ContentPart] = []
    gap = None
    for result in results_in(step):
        texts[result.source_call_id or calls[-1].tool_call_id].append(text_of(result.content))
        if isinstance(result.content, list):
            images += (part for part in result.content if part.source)
        gap = gap or _gap_in(result.content, result)
    answers = [Turn("tool", "\n".join(texts[call.tool_call_id]), [call], gap=gap) for call in calls]
    return [response, *answers, *([Turn("user", images)] if images else ())]  # a tool's message is text only


def observed_turns(step: Step) -> list[Turn]:
    return [turn for result in results_in(step) for turn in user_turns(result.content, result)]


def user_turns(content: Content | None, host: Host, *, is_prompt: bool = False) -> list[Turn]:
    """One, unless there is nothing to say."""
    gap = _gap_in(content, host)
    if not (isinstance(content, list) and any(part.source for part in content)):
        content = text_of(content)
    return [Turn("user", content, is_prompt=is_prompt, gap=gap)] if content or gap else []


def joined(contents: Iterable[Content], separator: str) -> Content:
    pieces = list(filter(None, contents))
    if all(isinstance(piece, str) for piece in pieces):
        return separator.join(map(text_of, pieces))
    return [part for p in pieces for part in ([ContentPart(type="text", text=p)] if isinstance(p, str) else p)]


def _gap_in(content: Content | None, host: Host) -> Gap | None:
    """The extension lists every attachment, and the content has those that were kept."""
    kept = [part for part in content if part.source] if isinstance(content, list) else ()
    listed = extension_data(host).get("attachments") or ()
    if not (kept or listed):
        return None
    shown = sum(
        (item.get("media_type") or "").startswith(_MEDIA_TYPES) or (item.get("name") or "").startswith("http")
        for item in listed
    )
    return NO_MEDIA if shown > len(kept) or any(part.type != "image" for part in kept) else None
