"""Token ids spell out the text that a model read and wrote, so they go where that text was redacted."""

import re
from typing import Any

from msgspec.structs import replace

from eatif_generated.atif import Step, Trajectory

_TOKEN_LIST = r"(?i).*(?:token_?ids|input_ids|output_ids|prompt_ids|completion_ids|response_ids|logprobs|tokens)"
"""What producers call their copies in `extra`."""


def drop_token_ids(original: Trajectory, redacted: Trajectory, *, is_in_context: bool) -> int:
    """From `redacted`, whose unchanged steps are the original's. Returns how many lists went.

    A prompt holds all that came before it. `is_in_context` says that redacted text came before the first step.
    """
    dropper = _Dropper()
    for index, (before, step) in enumerate(zip(original.steps, redacted.steps, strict=True)):
        wrote_it = step is not before and _written(step) != _written(before)
        # A step's own results come after its prompt, but its `extra` may be a copy of the request.
        is_in_context |= step.extra != before.extra or (wrote_it and step.source != "agent")
        if is_in_context or wrote_it:
            redacted.steps[index] = dropper.step(step, prompt=is_in_context, completion=wrote_it)
        is_in_context |= step is not before
    if is_in_context:
        redacted.extra = dropper.data(redacted.extra)
    return dropper.count


def _written(step: Step) -> tuple[Any, ...]:
    return step.message, step.reasoning_content, step.tool_calls


class _Dropper:
    count = 0

    def step(self, step: Step, *, prompt: bool, completion: bool) -> Step:
        metrics = step.metrics and replace(step.metrics, extra=self.data(step.metrics.extra))
        if metrics and prompt and metrics.prompt_token_ids:
            metrics.prompt_token_ids = None
            self.count += 1
        if metrics and completion and metrics.completion_token_ids:
            metrics.completion_token_ids = metrics.logprobs = None
            self.count += 1
        return replace(step, metrics=metrics, extra=self.data(step.extra))

    def data(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.data(child) for child in value]
        if not isinstance(value, dict):
            return value
        kept = {key: self.data(child) for key, child in value.items() if not _is_token_list(key, child)}
        self.count += len(value) - len(kept)
        return kept


def _is_token_list(key: str, value: object) -> bool:
    holds_list = isinstance(value, list) or (key == "logprobs" and isinstance(value, dict))
    return holds_list and bool(value) and re.fullmatch(_TOKEN_LIST, key) is not None
