"""Terminus's model answers in JSON or XML. Harbor records that as prose, and as calls of tools that it never had."""

import re
from collections.abc import Iterator
from pathlib import Path

from eatif.base.footprint import matching
from eatif.formats.chat.turns import Gap
from eatif.formats.contracts import Content
from eatif.model.media import read_beside
from eatif.model.walk import results_in, text, text_of
from eatif_generated.atif import Step, Trajectory

NO_REPLY = Gap(
    "row-without-reply",
    "Harbor rewrote the replies of Terminus's model, and no episode-N/response.txt has the true ones",
)


def is_terminus(trajectory: Trajectory) -> bool:
    """A variant that defines tools does call them."""
    agent = trajectory.agent
    calls = (call for step in trajectory.steps for call in step.tool_calls or ())
    return not agent.tool_definitions and (
        "terminus" in agent.name.lower()
        or any(call.function_name == "bash_command" and "keystrokes" in call.arguments for call in calls)
    )


def is_rewritten(step: Step) -> bool:
    message = text_of(step.message)
    if step.tool_calls:
        return any(call.function_name in ("bash_command", "mark_task_complete") for call in step.tool_calls)
    return not message or message.startswith(("Analysis: ", "Plan: "))


def is_handoff(step: Step) -> bool:
    """After it the model sees questions and a summary, which only a continuation's copied steps record."""
    return step.source == "system" and text(step).startswith("Performed context summarization")


def restore_replies(content: Content, path: Path) -> None:
    """Puts the true replies in place, for as long as each episode's prompt is the one that the trajectory has."""
    if not (isinstance(content, Trajectory) and is_terminus(content)):
        return
    episodes, prompt = _episodes(path), ""
    for step in content.steps:
        if step.source == "user":
            prompt = text(step)
        elif step.source == "agent" and not step.is_copied_context:
            asked, reply = next(episodes, (None, None))
            if reply is None or asked != prompt:
                return
            step.message, step.tool_calls, prompt = reply, None, text(results_in(step))
            for result in results_in(step):
                result.source_call_id = None


def _episodes(path: Path) -> Iterator[tuple[str | None, str | None]]:
    """The prompt and the reply of each, from beside a trajectory's file or from within a trial's folder."""
    folder = next((place for place in (path / "agent", path.parent) if matching(place, "episode-0")), path)
    names = (found.name for found in matching(folder, "episode-*") if re.fullmatch(r"episode-\d+", found.name))
    for name in sorted(names, key=lambda name: (len(name), name)):
        yield _text(folder, f"{name}/prompt.txt"), _text(folder, f"{name}/response.txt")


def _text(folder: Path, name: str) -> str | None:
    data = read_beside(folder, name)
    return None if data is None else data.decode(errors="replace")
