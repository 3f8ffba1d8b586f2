"""Where a trajectory holds credentials: by kind and place, and never by value."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from eatif.base.findings import Keys
from eatif.redaction.scrub import Scrubber
from eatif.validation import codes
from eatif.validation.faults import Fault

_MARK = re.compile(r"\[REDACTED:([\w-]+)\]")


def with_credentials(data: Any, faults: list[Fault]) -> list[Fault]:
    """The faults with one more for each kind of credential at each place. None of them then quotes one."""
    scrubber = Scrubber()
    cleaned = _cleaned(data, scrubber)
    if not scrubber.counts:
        return faults
    found = [
        Fault(codes.CREDENTIAL, keys, f"expected no credential, got {count} of the kind {kind}")
        for keys, kinds in _changes(data, cleaned, ())
        for kind, count in kinds.items()
    ]
    places = {fault.keys for fault in found}
    return [_discreet(fault, places, scrubber) for fault in faults] + found


def _cleaned(data: Any, scrubber: Scrubber) -> Any:
    """Step by step, so that a suspect word in one does not have all the others looked through."""
    lists = {key: data[key] for key in ("steps", "subagent_trajectories") if _holds_objects(data, key)}
    if not lists:
        return scrubber.value(data)
    cleaned = scrubber.value(data | dict.fromkeys(lists))
    for key, items in lists.items():
        cleaned[key] = scrubber.each(items) if key == "steps" else [_cleaned(child, scrubber) for child in items]
    return cleaned


def _holds_objects(data: Any, key: str) -> bool:
    return isinstance(data, dict) and isinstance(data.get(key), list) and all(type(item) is dict for item in data[key])


def _changes(before: Any, after: Any, keys: Keys) -> Iterator[tuple[Keys, Counter[str]]]:
    """The places have the keys of the cleaned copy, since a key may be a credential itself."""
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for (old_key, old), (key, new) in zip(before.items(), after.items(), strict=True):
            yield from _changes(old_key, key, (*keys, key))
            yield from _changes(old, new, (*keys, key))
    elif isinstance(before, list) and isinstance(after, list):
        for index, (old, new) in enumerate(zip(before, after, strict=True)):
            yield from _changes(old, new, (*keys, index))
    else:
        yield keys, Counter(_MARK.findall(str(after))) - Counter(_MARK.findall(str(before)))


def _discreet(fault: Fault, places: set[Keys], scrubber: Scrubber) -> Fault:
    """A message may quote a value cut short, or without the key that gives it away, so no rule would find it there."""
    keys = tuple(scrubber.value(list(fault.keys)))
    message = "its value is not shown, since it holds a credential" if keys in places else scrubber.value(fault.message)
    return replace(fault, keys=keys, message=message)
