"""The ids of stored sessions, where inputs are expected."""

import os
import re
from typing import Any, TypeVar

from eatif.base.errors import UsageError
from eatif.pipeline.locate import Inputs, each_input
from eatif.pipeline.options import BatchOptions, ConvertOptions

Options = TypeVar("Options", ConvertOptions, BatchOptions)


def with_sessions(paths: Inputs, options: Options) -> tuple[list[Any], Options]:
    """Gives the inputs with a file for each session id, and the options with what chooses a lone one in its file."""
    inputs: list[Any] = each_input(paths)
    for at, given in enumerate(inputs):
        if _is_session_id(given):
            inputs[at], chosen = _stored(given, options.get("harness"))
            if len(inputs) == 1:
                return inputs, options | chosen
            if chosen["session_id"]:
                ways = "view it alone, or with --compare"
                raise UsageError(f'the session "{given}" is one of a database\'s conversations, so {ways}')
    return inputs, options


def _is_session_id(given: object) -> bool:
    """No file has that name, and it has neither a folder nor a file's ending."""
    is_word = (
        isinstance(given, str) and re.fullmatch(r"\w[\w:.@+-]*", given) and not re.search(r"\.[a-z]\w{1,6}$", given)
    )
    return bool(is_word) and not os.path.lexists(str(given))


def _stored(prefix: str, harness: str | None) -> tuple[str, Any]:
    from eatif.stores.lookup import SessionLookupError, stored_input

    try:
        return stored_input(prefix, {"harness": harness})
    except SessionLookupError as error:
        raise SessionLookupError(f"{prefix}: no such file or folder; {error.summary}", error.candidates) from None
