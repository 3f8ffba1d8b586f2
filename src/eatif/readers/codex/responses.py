"""Where each response begins and ends, and which usage is its own. No item of a rollout says either."""

from eatif.model.transcript import Message, Response, Usage
from eatif.readers.codex.lines import TokenCount, Tokens


class Responses:
    """Usage follows its response's items, or their outputs. Until late 2025 it came before the items."""

    def __init__(self, messages: list[Message]) -> None:
        self.model: str | None = None
        self.provider: str | None = None
        self.effort: str | None = None
        self.variant: str | None = None
        self.total: Tokens | None = None
        """Codex's own running total."""
        self._is_total_broken = False
        """It began before the requests that were read, or fell since, so it is not their sum."""
        self.compactions: set[str | int | None] = set()
        """The request ids, or else the groups, of the responses that wrote a summary."""
        self._messages = messages
        self._parts: list[Response] = []
        self._start_of_latest = 0
        self._usage: Usage | None = None
        self._is_open = False
        self._uncounted: Usage | None = None
        """The latest record, until a count repeats it."""
        self._recorded_ids: set[str] = set()

    @property
    def is_total_comparable(self) -> bool:
        return not self._is_total_broken and self._uncounted is None

    @property
    def settled(self) -> int:
        """How many messages come before the latest response, whose parts may still change."""
        return self._start_of_latest if self._parts else len(self._messages)

    def part(self, timestamp: str | None) -> Response:
        """The part that the next item goes into."""
        return self._parts[-1] if self._is_open else self._start(timestamp)

    def say(self, text: str, timestamp: str | None) -> Response:
        part = self.part(timestamp)
        if part.text:
            part = self._add_part(timestamp)
        part.text = text
        return part

    def think(self, text: str, timestamp: str | None) -> None:
        part = self.part(timestamp)
        if text:
            (self._add_part(timestamp) if part.reasoning else part).reasoning = text

    def answered(self) -> None:
        """An output ends the response, unless usage comes first in this log, and so marks the next one."""
        if self._usage is None:
            self._is_open = False

    def end_turn(self) -> None:
        """A response that was cut off never gets its usage."""
        self._parts, self._usage, self._is_open = [], None, False

    def record(self, tokens: Tokens, response_id: str | None, model: str | None, timestamp: str | None) -> None:
        if response_id in self._recorded_ids:
            return
        if response_id:
            self._recorded_ids.add(response_id)
        usage = tokens.split(self.variant)
        was_counted = self._usage is not None and self._uncounted is None and _same_request(self._usage, usage)
        if not was_counted and not self._lacks_usage():
            self._start(timestamp)
        for part in self._parts:
            part.request_id, part.model = response_id, model or part.model
        self._parts[0].usage = self._usage = usage
        self._is_open, self._uncounted = False, None if was_counted else usage

    def count(self, info: TokenCount, timestamp: str | None) -> None:
        usage = self._new_usage(info)
        if usage is None:
            return
        recorded, self._uncounted = self._uncounted, None
        if recorded and (_same_request(recorded, usage) or not self._lacks_usage()):
            return
        if self._lacks_usage():
            self._is_open = False
        else:
            self._start(timestamp)
        self._parts[0].usage = self._usage = usage

    def compacted(self, summary: str, response_id: str | None) -> None:
        """A summary is written by a request like any other, so it looks like the latest response."""
        if response_id:
            self.compactions.add(response_id)
        if self._parts and not any(part.calls for part in self._parts):
            first, said = self._parts[0], self._parts[-1].text.strip()
            is_summary = summary.rstrip().endswith(f"\n{said}") or summary.strip() == said if said else True
            if is_summary and not (response_id and first.request_id):
                self.compactions.add(first.request_id or first.group)
        self.end_turn()

    def _new_usage(self, info: TokenCount) -> Usage | None:
        """A count is sent again whenever the rate limits change, and then its total is the same."""
        earlier, total, last = self.total, info.total_token_usage, info.last_token_usage
        if total is not None:
            self.total = total
            self._is_total_broken |= total.since(earlier) is None if earlier else last is not None and total != last
            # A fork's first count restates its parent's last request.
            is_inherited = earlier is None and total != last and not self._lacks_usage() and not self._uncounted
            if total == earlier or is_inherited:
                return None
        if last is not None and (last.input_tokens or last.output_tokens):
            return last.split(self.variant)
        usage = total.since(earlier or Tokens()) if total is not None else None
        if usage is None or not (usage.prompt or usage.output):
            return None
        usage.variant = self.variant
        return usage

    def _lacks_usage(self) -> bool:
        return self._usage is None and bool(self._parts)

    def _start(self, timestamp: str | None) -> Response:
        self._parts, self._usage, self._is_open = [], None, True
        self._start_of_latest = len(self._messages)
        return self._add_part(timestamp)

    def _add_part(self, timestamp: str | None) -> Response:
        group = self._start_of_latest
        part = Response(model=self.model, group=group, provider=self.provider, effort=self.effort, timestamp=timestamp)
        self._parts.append(part)
        self._messages.append(part)
        return part


def _same_request(one: Usage, other: Usage) -> bool:
    return one.prompt == other.prompt and one.output == other.output
