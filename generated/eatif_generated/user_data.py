# Generated from spec/ by `nox -s generate`. Do not edit.
"""Of the objects that hold user data, the keys that a rule reads."""

from typing import Any, NotRequired, TypedDict


class Arguments(TypedDict):
    pass


class ToolDefinition(TypedDict):
    type: NotRequired[Any]
    function: NotRequired[Any]


class Extra(TypedDict):
    eatif: NotRequired[Any]
    context_management: NotRequired[Any]
    totals_source: NotRequired[Any]
