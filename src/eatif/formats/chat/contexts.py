"""The contexts that a model answered in: one for each stretch of a trajectory between two boundaries."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from eatif.formats.chat import terminus
from eatif.formats.chat.injected import framed, injected_turns, replaces_system_prompt, takes_system_turns
from eatif.formats.chat.turns import Gap, Turn, observed_turns, response_turns, user_turns
from eatif.model.extensions import extension_data
from eatif.model.walk import text_of
from eatif.readers.kit.values import object_at
from eatif_generated.atif import Step, Trajectory

NO_PROMPT = Gap("row-without-prompt", "the log does not hold the prompt that the model answered")
NO_SUMMARY = Gap("row-without-prompt", "the log does not hold what the model was left with after a compaction")
NO_KEPT_TURNS = Gap(
    "row-without-context",
    "the input does not say what the model kept after a compaction; a harness's own log may say more than its export",
)

_SEALED = "[encrypted]"


class Contexts:
    """Iterating gives the turns of each context. Whatever is missing from one is a turn's `gap`."""

    def __init__(self, trajectory: Trajectory) -> None:
        self._steps, self._agent = trajectory.steps, trajectory.agent
        self._is_terminus = terminus.is_terminus(trajectory)
        self._system: list[Turn] = []
        self._turns: list[Turn] = []
        """Those of the present context, after its system prompt."""
        self._history: list[Turn] = []
        self._positions: list[int] = []
        """Of the step that each turn of the history belongs to, or follows."""
        self._is_prompted = False
        self._lacks_prompts = False

    def __iter__(self) -> Iterator[list[Turn]]:
        taken, has_answered, had_system_turns = 0, False, False
        for position, step in enumerate(self._steps):
            if entries := _entries(step):
                self._add(list(injected_turns(entries[taken:])), position - 1)
            taken = 0
            boundary = object_at(step.extra, "context_management")
            if self._is_terminus and terminus.is_handoff(step):
                boundary = {"boundary": "replace", "sealed": True}
            if boundary.get("boundary") == "replace":
                if not boundary.get("rewritten"):
                    yield self._system + self._turns
                taken = self._compact(position, boundary)
                continue
            # A continuation opens with copies of all that its model was given.
            if step.is_copied_context and step.source != "agent" and has_answered:
                yield self._system + self._turns
                self._turns, self._is_prompted, has_answered = [], False, False
                self._system = [] if self._is_system_prompt(step) else self._system
            if step.source == "agent":
                if step.model_name and had_system_turns != takes_system_turns(self._agent, step.model_name):
                    yield self._system + self._turns  # this model is sent the same history in another shape
                    self._turns, had_system_turns = _as_context(self._turns), not had_system_turns
                has_answered |= not step.is_copied_context
                self._add(self._response(step), position)
            elif not self._is_system_prompt(step):
                self._add(self._event(step), position)
            elif replaces_system_prompt(self._agent):
                yield self._system + self._turns
                self._system, self._turns = [Turn("system", text_of(step.message))], _as_context(self._turns)
            else:
                prompt = Turn("system", text_of(step.message))
                if self._turns:
                    self._turns.append(prompt)
                else:
                    self._system = [prompt] if has_answered else [*self._system, prompt]
        yield self._system + self._turns

    def _add(self, turns: list[Turn], position: int) -> None:
        self._turns += turns
        self._history += turns
        self._positions += [position] * len(turns)

    def _is_system_prompt(self, step: Step) -> bool:
        if step.source != "system" or not step.message:
            return False
        if kind := extension_data(step).get("kind"):
            return bool(kind == "system_prompt")
        return not (self._turns or step.observation or "context_management" in (step.extra or {}))

    def _event(self, step: Step) -> list[Turn]:
        is_prompt = step.source == "user" and "tool" not in (extension_data(step).get("roles") or ())
        said = user_turns(step.message, step, is_prompt=is_prompt)
        if said and is_prompt:
            self._is_prompted = True
            if text_of(step.message).rstrip().endswith(_SEALED):
                said[0].gap = NO_PROMPT
        return said + observed_turns(step)

    def _response(self, step: Step) -> list[Turn]:
        is_rewritten = self._is_terminus and terminus.is_rewritten(step)
        if step.llm_call_count == 0 or not (step.message or step.tool_calls or is_rewritten):
            return observed_turns(step)  # nothing to learn, but the model saw what came back
        turns = response_turns(step)
        if not self._is_prompted:
            turns[0].gap, self._lacks_prompts = NO_PROMPT, True
        elif is_rewritten:
            turns[0].gap = terminus.NO_REPLY
        return turns

    def _compact(self, position: int, boundary: dict[str, Any]) -> int:
        """Starts the next context. Returns how many context entries of the next step it has taken."""
        step, earlier = self._steps[position], self._turns
        steps, prompts, taken = (_count(boundary, key) for key in ("kept_steps", "kept_prompts", "opening_entries"))
        if changed := [turn for turn in earlier if turn.role == "system" and not turn.injected_as]:
            self._system = changed[-1:]
        first_steps = _count(boundary, "kept_first_steps")
        turns = _as_context(self._history[: bisect_left(self._positions, first_steps)]) if first_steps else []
        if boundary.get("rewritten"):
            turns += _as_context(earlier)
        if boundary.get("kept_instructions"):
            turns += (turn for turn in takewhile(lambda turn: turn.role != "assistant", earlier) if turn.injected_as)
        for following in self._steps[position + 1 : position + 2]:
            turns += injected_turns(_entries(following)[:taken])
        if prompts:
            turns += [turn for turn in earlier if turn.is_prompt][-prompts:]
        summary = [turn for said in observed_turns(step) for turn in framed(said, self._agent)]
        if boundary.get("sealed") or boundary.get("kept_unknown"):
            summary = [Turn("user", "", gap=NO_SUMMARY if boundary.get("sealed") else NO_KEPT_TURNS)]
        self._turns = turns + summary + self._kept_tail(max(position - steps, 0), position, boundary)
        self._is_prompted = not self._lacks_prompts and (bool(summary) or any(turn.is_prompt for turn in self._turns))
        return taken

    def _kept_tail(self, start: int, end: int, boundary: dict[str, Any]) -> list[Turn]:
        count = _count(boundary, "kept_entries")
        entries = _entries(self._steps[start])[-count:] if count else []
        kept = self._history[bisect_left(self._positions, start) :] if start < end else []
        return [*injected_turns(entries), *_as_context(kept)]


def _entries(step: Step) -> list[dict[str, Any]]:
    return extension_data(step).get("context") or []


def _as_context(turns: list[Turn]) -> list[Turn]:
    return [replace(turn, is_target=False) if turn.is_target else turn for turn in turns]


def _count(boundary: dict[str, Any], key: str) -> int:
    count = boundary.get(key)
    return max(count, 0) if isinstance(count, int) else 0
