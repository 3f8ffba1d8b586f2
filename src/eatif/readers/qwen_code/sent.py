"""The context that Qwen Code goes on with after a compaction, whose line holds that history whole."""

from itertools import takewhile

from eatif.model.media import Media
from eatif.model.transcript import Compaction, Delegation, Message, Prompt, Record, Response, Retained, ToolResult
from eatif.readers.dialects import genai
from eatif.readers.kit.messages import restated
from eatif.readers.qwen_code.lines import Payload


def after_compaction(payload: Payload, messages: list[Message], media: Media) -> list[Message]:
    history: list[Message] = []
    for turn in payload.compressed_history or ():
        parts = genai.parts_of(turn.parts)
        if turn.role == "model":
            history.append(genai.response_of(parts, media))
        elif any(part.function_response for part in parts):
            history += genai.results_of(parts, media)
        else:  # a later one may hold files that were read again
            text, attachments = genai.text_of(parts, "\n"), genai.attachments_of(parts, media)
            history.append(Prompt(text, False, "tool" if history else "user", attachments))
    if not history:
        return [Compaction(retained=Retained(unknown=True))]
    is_manual = payload.info and payload.info.trigger_reason == "manual"
    if isinstance(history[-1], Response) and not is_manual:
        history += _unsent(messages, {call.id for call in history[-1].calls or ()})
    return [Compaction(), *restated(history)]


def _unsent(messages: list[Message], open_calls: set[str]) -> list[Message]:
    """A prompt or a result is logged first, and then the request that is to carry it sets off the compaction."""
    latest = takewhile(lambda message: not (isinstance(message, Response) or message.copied), reversed(messages))
    return [
        message
        for message in reversed(list(latest))
        if isinstance(message, Prompt | Delegation | Record)
        or (isinstance(message, ToolResult) and message.call_id in open_calls)
    ]
