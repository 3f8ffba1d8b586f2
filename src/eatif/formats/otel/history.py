"""Where spans do not say which requests belong together, the history in each request does."""

from typing import Generic, TypeVar

from eatif.formats.otel.conventions import inputs_of
from eatif.formats.otel.messages import Translator
from eatif.formats.otel.requests import Request
from eatif.model.transcript import Message, Prompt, Response, ToolResult

T = TypeVar("T")

_UNIQUE_ID_LENGTH = 16


class Owners(Generic[T]):
    """Whose each response so far was."""

    def __init__(self) -> None:
        self._by_mark: dict[object, T] = {}
        self._tasks: dict[str, tuple[T, str]] = {}
        """The texts in the arguments of calls, with the owner and the id of each call."""
        self._unanswered: set[str] = set()

    def find(self, history: list[Message]) -> tuple[T, str | None] | None:
        """The owner of the response that a history goes on from, or of the open call whose task it begins with."""
        last = next((message for message in reversed(history) if isinstance(message, Response | ToolResult)), None)
        if last is None:
            if unanswered := self._by_mark.pop((_opening(history), ""), None):  # this is a second attempt
                return unanswered, None
            task = self._tasks.pop(_opening(history), None)
            return task if task and task[1] in self._unanswered else None
        return next(((self._by_mark[mark], None) for mark in _marks(last, history) if mark in self._by_mark), None)

    def note(self, owner: T, history: list[Message], reply: Response) -> None:
        self._unanswered -= {message.call_id for message in history if isinstance(message, ToolResult)}
        self._by_mark |= dict.fromkeys(_marks(reply, history), owner)
        for call in reply.calls or ():
            self._unanswered.add(call.id)
            texts = {value.strip() for value in call.arguments.values() if isinstance(value, str)}
            self._tasks |= dict.fromkeys(texts - {"", _opening(history)}, (owner, call.id))

    def of_process(self, process: str, default: T) -> T:
        return self._by_mark.setdefault(("process", process, None), default)


def history_of(request: Request) -> list[Message]:
    return Translator().messages(inputs_of(request.span))


def _opening(history: list[Message]) -> str:
    return next((message.text.strip() for message in history if isinstance(message, Prompt)), "")


def _marks(message: Response | ToolResult, history: list[Message]) -> list[object]:
    """A text or a short id may recur in other conversations, so the first prompt goes with it."""
    if isinstance(message, Response) and not message.calls:
        return [(_opening(history), message.text.strip())]
    ids = [message.call_id] if isinstance(message, ToolResult) else [call.id for call in message.calls or ()]
    return [call_id if len(call_id) >= _UNIQUE_ID_LENGTH else (_opening(history), call_id) for call_id in ids]
