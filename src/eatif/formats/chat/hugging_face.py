"""Rows for Hugging Face's chat templates and TRL, each with the labels to select it by."""

from itertools import takewhile

from eatif.formats.chat.openai import message_of
from eatif.formats.chat.rows import Json, Row, encoder_of
from eatif.formats.chat.turns import Turn, joined
from eatif.model.outcome import Outcome, outcome_of


def form(row: Row) -> Json:
    """Every row has every column, as `datasets` needs."""
    run, agent, outcome = row.run, row.member.agent, outcome_of(row.run) or Outcome()
    # Many templates allow one system message, and only as the first.
    system = [turn.content for turn in takewhile(lambda turn: turn.role == "system", row.turns)]
    opening = [{"role": "system", "content": joined(system, "\n\n")}] if system else []
    return {
        "messages": [*opening, *map(_message, row.turns[len(system) :])],
        "tools": list(map(_tool, agent.tool_definitions or ())) or None,
        "source": outcome.trial or run.session_id or run.trajectory_id,
        "task": outcome.task,
        "model": row.turns[-1].model or agent.model_name,
        "reward": outcome.reward,
        "subagent": row.member is not run,
    }


def _tool(definition: Json) -> Json:
    """Some templates need the fields that OpenAI leaves optional."""
    if not isinstance(function := definition.get("function"), dict):
        return definition
    defaults = {"description": "", "parameters": {"type": "object", "properties": {}}}
    return definition | {"function": function | {key: value for key, value in defaults.items() if key not in function}}


def _message(turn: Turn) -> Json:
    message = message_of(turn, dict, lambda url: {"type": "image", "image": url})
    if turn.role == "system":
        message["role"] = "user"
    elif turn.role == "tool":
        message["name"] = turn.calls[0].function_name
    elif turn.reasoning:
        message["reasoning_content"] = turn.reasoning
    return message


ENCODER = encoder_of(form, without_labels=lambda line: line.rpartition(b',"source":')[0])
