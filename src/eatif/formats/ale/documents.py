"""The bytes of one of ALE's files as its model, or the faults that prevent it."""

from typing import TypeVar

import msgspec

from eatif.base.json_in import DECLINED
from eatif.validation.codes import UNREADABLE
from eatif.validation.faults import Fault
from eatif_generated.ale import Trajectory
from eatif_generated.ale_eval_result import EvalResult
from eatif_generated.ale_event import Event
from eatif_generated.ale_run import Run
from eatif_generated.rule_tables import BEYOND_THE_MODELS

Model = TypeVar("Model", Trajectory, Run, EvalResult, Event)

_SCHEMAS = {Trajectory: "ale-v1.0", Run: "ale-run-v2", EvalResult: "ale-eval-result-v1", Event: "ale-event-v1"}


def decode(text: bytes, model: type[Model]) -> tuple[Model | None, list[Fault]]:
    """What msgspec declines, the schema decides."""
    if _SCHEMAS[model] not in BEYOND_THE_MODELS:
        try:
            return msgspec.json.decode(text, type=model), []
        except DECLINED:
            pass
    from eatif.validation.faults import TOO_DEEP
    from eatif.validation.schema_check import schema_faults
    from eatif.validation.syntax import parse_with_faults

    try:
        data, faults = parse_with_faults(text)
        if data is not msgspec.UNSET:
            faults += schema_faults(_SCHEMAS[model], data)
        # Not strict, since JSON Schema calls 1.0 an integer.
        return None if faults else msgspec.convert(data, model, strict=False), faults
    except RecursionError:
        return None, [TOO_DEEP]
    except (msgspec.ValidationError, UnicodeError) as error:  # such as a number too large for a float
        return None, [Fault(UNREADABLE, (), str(error))]
