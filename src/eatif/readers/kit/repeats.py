"""What an id does not tell: a relay may give many responses one id, and a harness may write one response twice."""

from collections.abc import Iterable

from msgspec import Struct

from eatif.model.transcript import Compaction, Message, Prompt, Response, ToolCall, ToolResult, Transcript


class _Reply(Struct, gc=False):
    """The parts of one response."""

    parts: list[Response]
    size: int
    """The tokens of its prompt, or 0 where they are unknown."""
    position: int
    """Of its latest part."""
    spans_prompt: bool = False
    """A part came after a later prompt, as when the history is written again."""


class _Replies:
    """The responses of a conversation, by their id."""

    def __init__(self, messages: Iterable[Message]) -> None:
        self.by_id: dict[str, list[_Reply]] = {}
        self._last_result = self._last_prompt = -1
        for position, message in enumerate(messages):
            if type(message) is Response:
                if identity := message.message_id or message.request_id:
                    self._add(identity, message, position)
            elif type(message) is ToolResult:
                self._last_result = position
            elif type(message) is Compaction or (type(message) is Prompt and message.author != "tool"):
                self._last_prompt = position

    def _add(self, identity: str, part: Response, position: int) -> None:
        size = part.usage.prompt if part.usage else 0
        replies = self.by_id.setdefault(identity, [])
        if not replies or self._is_another(replies[-1], part, size):
            replies.append(_Reply([part], size, position))
        else:
            reply = replies[-1]
            reply.parts.append(part)
            reply.spans_prompt |= reply.position < self._last_prompt
            reply.size, reply.position = size or reply.size, position

    def _is_another(self, reply: _Reply, part: Response, size: int) -> bool:
        """Results can come between the parts of one response, but the next request has a prompt of another size."""
        if reply.position > self._last_result and reply.position > self._last_prompt:
            return False
        last = reply.parts[-1]
        if last.request_id and part.request_id and last.request_id != part.request_id:
            return True
        is_prompted = reply.position < self._last_prompt
        if size and reply.size:
            is_final_count = not last.stop_reason and bool(part.stop_reason or part.request_id)
            return size != reply.size and (is_prompted or not is_final_count)
        ends_otherwise = bool(last.stop_reason and part.stop_reason) and last.stop_reason != part.stop_reason
        return not part.request_id and (is_prompted or ends_otherwise)


def tell_apart(messages: list[Message]) -> None:
    """Takes an id from the responses that share it, and gives each a group of its own."""
    for identity, replies in _Replies(messages).by_id.items():
        if len(replies) > 1:
            _regroup(identity, replies)


def settle_repeats(family: list[Transcript]) -> None:
    """Tells apart the responses of a conversation and its subagents, and keeps what was written again once."""
    by_id: dict[str, list[_Reply]] = {}
    reused: set[str] = set()
    for member in family:
        repeated_calls: set[str] = set()
        is_replayed = False
        for identity, replies in _Replies(member.messages).by_id.items():
            known = by_id.setdefault(identity, replies)
            if known is not replies:  # a subagent's copy of its parent's turn has a prompt of the same size
                if len({known[0].size, replies[0].size} - {0}) > 1:
                    reused.add(identity)
                known += replies
            if len(replies) > 1:
                reused.add(identity)
            for reply in replies:
                if len(reply.parts) > 1:
                    _blank_repeats(reply.parts, repeated_calls)
                    is_replayed |= reply.spans_prompt
        if repeated_calls:
            member.messages = _without_repeated_results(member.messages, repeated_calls)
        if is_replayed:
            member.messages = _without_repeated_prompts(member.messages)
    for identity in reused:
        _regroup(identity, by_id[identity])


def _regroup(identity: str, replies: list[_Reply]) -> None:
    requests = {part.request_id for reply in replies for part in reply.parts}
    has_own_requests = None not in requests and len(requests) == len(replies)
    for number, reply in enumerate(replies):
        for part in reply.parts:
            part.message_id, part.group = None, f"{identity} {number}"
            if not has_own_requests:
                part.request_id = None


def _blank_repeats(parts: list[Response], repeated_calls: set[str]) -> None:
    """A part keeps its usage, which may be the final one. The same words before a new call are no repeat."""
    calls: dict[str, ToolCall] = {}
    text = reasoning = None
    has_new_call = False
    echo: Response | None = None
    for part in parts:
        if part.reasoning:
            reasoning, part.reasoning = part.reasoning, None if part.reasoning == reasoning else part.reasoning
        if part.text:
            echo = part if part.text == text else None
            text = part.text
            if echo and not has_new_call:
                part.text = ""
            has_new_call = False
        if part.calls:
            new = [call for call in part.calls if not call.id or calls.get(call.id) != call]
            if len(new) < len(part.calls):
                repeated_calls.update(call.id for call in part.calls if calls.get(call.id) == call)
                part.calls = new or None
                if echo:
                    echo.text = ""
            for call in new:
                calls[call.id], has_new_call, echo = call, True, None


def _without_repeated_prompts(messages: list[Message]) -> list[Message]:
    """A person may say the same again, but not at the same time."""
    first: dict[tuple[str, str], Prompt] = {}
    return [
        m
        for m in messages
        if not (isinstance(m, Prompt) and m.timestamp) or first.setdefault((m.timestamp, m.text), m) is m
    ]


def _without_repeated_results(messages: list[Message], call_ids: set[str]) -> list[Message]:
    answers: dict[str, str | None] = {}
    kept = []
    for message in messages:
        if isinstance(message, Response):
            for call in message.calls or ():
                answers.pop(call.id, None)
        elif isinstance(message, ToolResult) and message.call_id in call_ids:
            if message.call_id in answers and answers[message.call_id] == message.text:
                continue
            answers[message.call_id] = message.text
        kept.append(message)
    return kept
