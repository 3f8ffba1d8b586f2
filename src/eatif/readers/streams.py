"""What stdout streams share: text in pieces, interleaved subagents, and totals that close each run."""

import math
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from eatif.export.accounting import total
from eatif.readers.anthropic import Block, blocks_of, result_of
from eatif.readers.log_file import LogFile
from eatif.readers.nesting import nest
from eatif.transcript import (
    Attachment,
    Message,
    Prompt,
    Quotes,
    Record,
    RecordedTotals,
    Response,
    Spend,
    ToolResult,
    Transcript,
    Usage,
)

ByModel = dict[str | None, Usage]

_ENVELOPE = ("type", "uuid", "session_id", "timestamp", "timestamp_ms", "parent_tool_use_id")


class Pieces:
    """The text and reasoning of a response, as they arrive."""

    def __init__(self) -> None:
        self.text: list[str] = []
        self.reasoning: list[str] = []
        self.timestamp: str | None = None

    def add(self, timestamp: str | None, text: str | None = None, reasoning: str | None = None) -> None:
        self.timestamp = self.timestamp or timestamp
        self.text.append(text or "")
        self.reasoning.append(reasoning or "")

    def take(self) -> Response | None:
        """What has arrived since the last call."""
        response = Response("".join(self.text), "".join(self.reasoning).strip() or None, timestamp=self.timestamp)
        self.text, self.reasoning, self.timestamp = [], [], None
        return response if response.text or response.reasoning else None


class Lanes:
    """The conversation and its subagents, whose lines name the call that started them."""

    def __init__(self, root: Transcript) -> None:
        self.root = root
        self.subagents: dict[str, Transcript] = {}

    def of(self, call_id: str | None) -> Transcript:
        if not call_id:
            return self.root
        if call_id not in self.subagents:
            self.subagents[call_id] = Transcript(
                form="stream", session_id=call_id, parent_call_id=call_id, sidechain=True
            )
        return self.subagents[call_id]

    def finish(self) -> Transcript:
        members = (self.root, *self.subagents.values()) if self.subagents else ()
        responses = (message for member in members for message in member.messages if isinstance(message, Response))
        arguments = {call.id: call.arguments for response in responses for call in response.calls or ()}
        for call_id, run in self.subagents.items():
            run.cwd = self.root.cwd
            describe_subagent(run, arguments.get(call_id, {}))
        nest(self.root, self.subagents.values())
        return self.root


def in_order_of_start(runs: Iterable[Transcript]) -> list[Transcript]:
    """So that the limit on embedding cuts the latest."""
    return sorted(runs, key=lambda run: next((message.timestamp for message in run.messages if message.timestamp), ""))


def describe_subagent(run: Transcript, arguments: dict[str, Any]) -> None:
    """Its task, title and type are its call's arguments, and are not always logged again."""
    given = {key: value for key, value in arguments.items() if isinstance(value, str)}
    run.title, run.agent_type = given.get("description"), given.get("subagent_type")
    if "prompt" in given and not any(map(_is_task, run.messages)):
        run.messages.insert(0, Prompt(given["prompt"], False, "agent"))


def user_content(
    content: str | list[Block | str] | None, file: LogFile
) -> tuple[list[ToolResult], str, list[Attachment] | None]:
    """The results in a user message of Anthropic's form, and the text and attachments beside them."""
    blocks = blocks_of(content)
    results = [result_of(b, file.reading.media, file.unknown_block) for b in blocks if b.type == "tool_result"]
    return results, *file.content([block for block in blocks if block.type != "tool_result"])


def _is_task(message: Message) -> bool:
    return isinstance(message, Prompt) and message.author == "agent"


class RunTotals:
    """Adds up the figures that close each run, and the requests of a run that was never closed."""

    def __init__(self) -> None:
        self._sums: ByModel = {}
        self._cost: float | None = 0.0
        self._last: ByModel = {}
        self._last_cost = 0.0
        self._open: dict[object, Response] = {}
        self._earlier: list[Response] = []
        self._unclosed: list[Response] = []

    def saw(self, request: object, response: Response) -> None:
        if request not in self._open or response.usage:
            self._open[request] = response

    def start_run(self) -> None:
        """The last run was killed, or its result is still to come. The next figures tell which."""
        self._earlier += self._open.values()
        self._open.clear()

    def add(self, usages: ByModel, cost: float | None = None) -> None:
        """Figures that cover only what came since the last ones."""
        added, earlier = total(usages.values()), _shown(self._earlier)
        if not (earlier.prompt and _covers(added, earlier.plus(_shown(self._open.values())))):
            self._unclosed += self._earlier
        self._earlier, self._open = [], {}
        for model, usage in usages.items():
            self._sums[model] = self._sums.get(model, Usage()).plus(usage)
        if self._cost is not None and (added.prompt or added.output):
            self._cost = self._cost + cost if cost and 0 < cost < math.inf else None

    def add_counters(self, counters: ByModel, cost: float | None = None, turn: Usage | None = None) -> None:
        """Counters that may include the last ones. Versions differ in whether a resumed run starts from zero.

        They carry on if none fell, and if they grew by enough to hold the requests made since. `turn` stands for those
        requests where they show no usage.
        """
        growth = counters | {model: counters.get(model, Usage()).plus(last, -1) for model, last in self._last.items()}
        shown = _shown(self._open.values())
        needed = turn if turn and self._open and not shown.prompt else shown
        if all(_covers(usage, Usage()) for usage in growth.values()) and _covers(total(growth.values()), needed):
            self.add(growth, cost and cost - self._last_cost)
        else:
            self.add(counters, cost)
        self._last, self._last_cost = counters, cost or 0.0

    def record(self, transcript: Transcript, file: LogFile, *, steps_are_exact: bool = False) -> None:
        """Beside exact steps, the figures only reveal side requests. Otherwise they are the totals."""
        unclosed = [*self._unclosed, *self._earlier, *self._open.values()]
        spends = [
            Spend(usage, model, summed=True) for model, usage in self._sums.items() if usage.prompt or usage.output
        ]
        if steps_are_exact and not spends:
            return
        spends += (Spend(replace(r.usage, estimated=False), r.model, kind="unclosed_run") for r in unclosed if r.usage)
        if spends:
            cost = None if unclosed else self._cost or None
            transcript.recorded = RecordedTotals(spends, cost, "side_requests" if steps_are_exact else "totals")
        if unclosed and spends and not steps_are_exact:
            file.lower_bound(transcript, "A run ends without its result, so the totals are lower bounds.")


def leftover(file: LogFile, name: str, quotes: Quotes, *read: str) -> Record:
    """A line that is no turn, without its envelope and the fields that were read from it."""
    rest = {key: value for key, value in file.fields().items() if key not in _ENVELOPE and key not in read}
    return file.context(name, quotes, rest)


def _shown(responses: Iterable[Response]) -> Usage:
    return total(response.usage for response in responses if response.usage)


def _covers(usage: Usage, part: Usage) -> bool:
    rest = usage.plus(part, -1)
    return min(rest.input, rest.cache_read, rest.cache_write, rest.output) >= 0
