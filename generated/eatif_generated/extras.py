# Generated from spec/ by `nox -s generate`. Do not edit.
"""The same for the `extra` of a step and its parts, with the extension as its model."""

from typing import Any, NotRequired, TypedDict

from eatif_generated.eatif import ObservationResultExtension, StepExtension, ToolCallExtension


class StepExtra(TypedDict):
    eatif: NotRequired[StepExtension]
    context_management: NotRequired[Any]
    totals_source: NotRequired[Any]


class ToolCallExtra(TypedDict):
    eatif: NotRequired[ToolCallExtension]
    context_management: NotRequired[Any]
    totals_source: NotRequired[Any]


class ObservationResultExtra(TypedDict):
    eatif: NotRequired[ObservationResultExtension]
    context_management: NotRequired[Any]
    totals_source: NotRequired[Any]
