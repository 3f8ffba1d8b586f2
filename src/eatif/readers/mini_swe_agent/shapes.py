"""The shapes in a trajectory. Its messages are those of OpenAI's Chat Completions or Responses API."""

from typing import Any

from msgspec import Raw, Struct

from eatif.readers.dialects.openai import ChatUsage
from eatif.readers.dialects.openai_messages import ChatMessage, Item


class Choice(Struct, gc=False):
    finish_reason: str | None = None
    message: "Turn | None" = None


class Action(Struct, gc=False):
    command: Any = None


class Extra(Struct, gc=False):
    actions: list[Action] | None = None
    response: "Turn | str | None" = None
    timestamp: float | None = None
    returncode: int | None = None
    raw_output: str | None = None
    exception_info: str | None = None
    interrupt_type: str | None = None
    model_response: str | None = None
    exit_status: str | None = None


class Turn(ChatMessage, gc=False):
    """A message, or a whole response of either API."""

    type: str | None = None
    call_id: str | None = None
    extra: Extra | None = None
    timestamp: float | None = None
    id: str | None = None
    model: str | None = None
    created: float | None = None
    choices: list[Choice] | None = None
    output: str | list[Item] | None = None
    usage: ChatUsage | None = None
    service_tier: str | None = None


class AgentConfig(Struct):
    instance_template: str | None = None
    mode: str | None = None


class ModelConfig(Struct):
    model_name: str | None = None
    model_kwargs: dict[str, Any] | None = None


class Environment(Struct):
    cwd: str | None = None


class Config(Struct):
    agent: AgentConfig | None = None
    model: ModelConfig | None = None
    environment: Environment | None = None


class Stats(Struct):
    instance_cost: float | None = None


class Info(Struct):
    mini_version: str | None = None
    exit_status: str | None = None
    model_stats: Stats | None = None
    config: Config | None = None


class Document(Struct):
    info: Info | None = None
    instance_id: Any = None
    messages: list[Raw] = []
    """Decoded one by one, so that damage costs one message."""
