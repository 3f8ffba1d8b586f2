"""The context that Qwen Code goes on with after a compaction, whose line holds that history whole."""

from eatif.model.media import Media
from eatif.model.transcript import Compaction, Message, Prompt, Response, Retained, ToolResult
from eatif.readers.dialects import genai
from eatif.readers.kit.messages import restated
from eatif.readers.qwen_code.lines import Payload


def after_compaction(payload: Payload, unsent: list[Message], media: Media) -> list[Message]:
    """A prompt or a result is logged first, and is `unsent` when the request that is to carry it compacts."""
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
        open_calls = {call.id for call in history[-1].calls or ()}
        history += (
            message for message in unsent if not isinstance(message, ToolResult) or message.call_id in open_calls
        )
    return [Compaction(), *restated(history)]
