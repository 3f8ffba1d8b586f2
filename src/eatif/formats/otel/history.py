"""Where spans do not say which requests belong together, the history in each request does."""

from typing import Generic, TypeVar

from eatif.base.limits import UNIQUE_ID_LENGTH
from eatif.formats.otel.conventions import inputs_of
from eatif.formats.otel.messages import Translator
from eatif.formats.otel.requests import Request
from eatif.model.transcript import Message, Prompt, Response, ToolCall, ToolResult

T = TypeVar("T")

_MARK_LENGTH = 1000


class Owners(Generic[T]):
    """Whose each response so far was."""

    def __init__(self) -> None:
        self._by_mark: dict[object, T] = {}
        self._tasks: dict[str, tuple[T, str]] = {}
        """The texts in the arguments of calls, with the owner and the id of each call."""
        self._unanswered: set[str] = set()

    def find(self, history: list[Message]) -> tuple[T, str | None] | None:
        """The owner of the response that a history goes on from, or of the open call whose task it begins with."""
        if marks := _last_marks(history):
            return next(((self._by_mark[mark], None) for mark in marks if mark in self._by_mark), None)
        if unanswered := self._by_mark.pop((_opening(history), ""), None):  # this is a second attempt
            return unanswered, None
        task = self._tasks.pop(_opening(history), None)
        return task if task and task[1] in self._unanswered else None

    def note(self, owner: T, history: list[Message], reply: Response) -> None:
        self._unanswered -= {message.call_id for message in history if isinstance(message, ToolResult)}
        self._by_mark |= dict.fromkeys(_marks(reply, history), owner)
        for call in reply.calls or ():
            self._unanswered.add(call.id)
            self._tasks |= dict.fromkeys(_texts(call) - {_opening(history)}, (owner, call.id))

    def of_process(self, process: str, default: T) -> T:
        return self._by_mark.setdefault(("process", process, None), default)


def history_of(request: Request) -> list[Message]:
    return Translator().messages(inputs_of(request.span))


def marks_before(history: list[Message]) -> list[object]:
    """Whatever `Owners` may tie a history to has one of these: as its own first prompt, or in `marks_after`."""
    return [_opening(history)[:_MARK_LENGTH], *(mark for mark in _last_marks(history) if isinstance(mark, str))]


def marks_after(reply: Response) -> list[object]:
    return [mark[:_MARK_LENGTH] for call in reply.calls or () for mark in (call.id, *_texts(call))]


def _last_marks(history: list[Message]) -> list[object]:
    """Of its last response and the results of that, since a span may lack the ids of either."""
    marks: list[object] = []
    for message in reversed(history):
        if isinstance(message, Response | ToolResult):
            marks += _marks(message, history)
        if isinstance(message, Response):
            return marks + [_by_arguments(call, history) for call in message.calls or ()]
    return marks


def _by_arguments(call: ToolCall, history: list[Message]) -> object:
    return _opening(history), call.name, repr(call.arguments)


def _texts(call: ToolCall) -> set[str]:
    return {value.strip() for value in call.arguments.values() if isinstance(value, str)} - {""}


def _opening(history: list[Message]) -> str:
    return next((message.text.strip() for message in history if isinstance(message, Prompt)), "")


def _marks(message: Response | ToolResult, history: list[Message]) -> list[object]:
    """A text or a short id may recur in other conversations, so the first prompt goes with it."""
    if isinstance(message, Response) and not message.calls:
        return [(_opening(history), message.text.strip())]
    if isinstance(message, ToolResult):
        return [_by_id(message.call_id, history)]
    return [_by_id(call.id, history) if call.id else _by_arguments(call, history) for call in message.calls or ()]


def _by_id(call_id: str, history: list[Message]) -> object:
    return call_id if len(call_id) >= UNIQUE_ID_LENGTH else (_opening(history), "call", call_id, None)
