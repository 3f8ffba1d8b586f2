"""What a harness adds to the conversation by itself, such as AGENTS.md, and where the model saw it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from eatif.formats.chat.turns import Content, Turn, joined
from eatif.model.walk import text_of
from eatif.readers.harnesses import HARNESSES
from eatif_generated.atif import Agent

_REMINDER = "<system-reminder>"
# A role tells that the model was sent an entry, but for these.
_SENT = ("pi_branch_summary", "openclaw_branch_summary", "openclaw_runtime_context", "claude_local_command")
_NOT_SENT = ("grok_build_interruption", "copilot_user_command", "copilot_user_command_output", "droid_user_only")
# The entries of these kinds hold the text without the element that it was sent in.
_ELEMENTS = {
    f"{harness}_{name}": name
    for harness in ("gemini", "qwen")
    for name in ("session_context", "hook_context", "system_note")
} | {"droid_system_reminder": "system-reminder", "qwen_system_reminder": "system-reminder"}


def injected_turns(entries: Iterable[dict[str, Any]]) -> Iterator[Turn]:
    """Gives the context entries that were sent to the model. The others are a harness's own bookkeeping."""
    for entry in entries:
        kind, role, text = entry.get("kind"), entry.get("role"), entry.get("text")
        if not text or kind in _NOT_SENT:
            continue
        if role in ("user", "developer") or kind in _SENT or text.startswith(_REMINDER):
            if element := _ELEMENTS.get(kind or ""):
                text = f"<{element}>\n{text}\n</{element}>"
            yield Turn("system" if role == "developer" else "user", text, injected_as=role or "system")


def rebuilds_requests(agent: Agent) -> bool:
    return agent.name in HARNESSES and HARNESSES[agent.name].rebuilds_requests


def replaces_system_prompt(agent: Agent) -> bool:
    """Whether a later system prompt takes the place of the earlier one. Else it is a message of the conversation."""
    return rebuilds_requests(agent) or (agent.name in HARNESSES and HARNESSES[agent.name].replaces_system_prompt)


def framed(summary: Turn, agent: Agent) -> list[Turn]:
    """Gives a summary in the messages that the harness sent it in."""
    frame = HARNESSES[agent.name].summary_frame if agent.name in HARNESSES else ()
    if not frame or summary.gap or not isinstance(summary.content, str):
        return [summary]
    return [Turn(role, text.format(summary.content)) for role, text in frame]


def takes_system_turns(agent: Agent, model: str | None) -> bool:
    models = (agent.extra or {}).get("system_turn_models")
    return isinstance(models, list) and model in models


def with_reminders_folded(turns: list[Turn], has_system_turns: bool) -> list[Turn]:
    """Makes one message of neighbouring user turns, reminders first. After a result, reminders join that.

    Some models take the reminders that are in the system's role as a message of their own, which comes last.
    """
    sent: list[Turn] = []
    for is_user, run in groupby(turns, lambda turn: turn.role == "user"):
        if not is_user:
            sent += run
            continue
        notices: list[str] = []
        reminders: list[str] = []
        others: list[Content] = []
        for turn in run:
            if not (turn.injected_as and isinstance(text := turn.content, str) and text.startswith(_REMINDER)):
                others.append(turn.content)
            elif has_system_turns and turn.injected_as == "system":
                notices.append(text.removeprefix(_REMINDER).removesuffix("</system-reminder>").strip())
            else:
                reminders.append(text)
        if reminders and sent and sent[-1].role == "tool":
            result = text_of(sent[-1].content).strip()
            sent[-1], reminders = replace(sent[-1], content=joined([result, *reminders], "\n\n")), []
        if reminders or others:
            sent.append(Turn("user", joined([*reminders, *others], "\n")))
        if notices:
            sent.append(Turn("system", "\n\n".join(notices)))
    return sent
