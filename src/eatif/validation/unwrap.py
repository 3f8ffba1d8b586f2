"""Trajectories taken out of what holds them: a wrapper, or a header line with a step on each later line."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from eatif.base.documents import Document
from eatif.base.findings import Keys, json_pointer
from eatif.model.tree import Json
from eatif.validation import codes
from eatif.validation.check import lines_fault
from eatif.validation.faults import Fault
from eatif.validation.identify import SAMPLE_LINES, WRAPPER_DEPTH, declares_version, is_trajectory, is_whole
from eatif.validation.positions import Positions
from eatif.validation.report import Judged
from eatif.validation.syntax import parse_with_faults


class Unwrapped(NamedTuple):
    document: Document
    changes: tuple[Fault, ...] = ()


def unwrapped(documents: Iterator[Document]) -> Iterator[Unwrapped]:
    """Those of one file. A document that holds no trajectory stays as it is, for the next stage to refuse."""
    head = list(islice(documents, SAMPLE_LINES))
    if fault := lines_fault(head):
        records = [_data(document) for document in head]
        if len(head) > 1 and _is_header(records[0]) and _is_step(records[1]):
            yield _joined([*head, *documents])
            return
        if not any(_inside(record, ()) for record in records):
            Judged(Document(None, head[0].name), [fault]).refuse()
    for document in chain(head, documents):
        yield from _taken_out(document)


def as_they_are(documents: Iterator[Document]) -> Iterator[Unwrapped]:
    """Those of one file, unless they are lines of something else than trajectories."""
    head = list(islice(documents, SAMPLE_LINES))
    if fault := lines_fault(head):
        Judged(Document(None, head[0].name), [fault]).refuse()
    return map(Unwrapped, chain(head, documents))


def _data(document: Document) -> Any:
    return parse_with_faults(document.content)[0] if isinstance(document.content, bytes) else document.content


def _is_header(record: Any) -> bool:
    return is_trajectory(record) and "steps" not in record


def _is_step(record: Any) -> bool:
    return isinstance(record, dict) and "step_id" in record


def _joined(lines: list[Document]) -> Unwrapped:
    header, *steps = records = [_data(line) for line in lines]
    for line, record in zip(lines, records, strict=True):
        if record is not header and not _is_step(record):
            message = "expected a step, as on the lines above, got something else"
            Judged(Document(None, line.name), [Fault(codes.NOT_A_TRAJECTORY, (), message, line=line.line)]).refuse()
    change = Fault(codes.NOT_A_TRAJECTORY, (), f'put the {len(steps):,} later lines under "steps"')
    return Unwrapped(replace(lines[0], content=header | {"steps": steps}), (change,))


def _taken_out(document: Document) -> Iterator[Unwrapped]:
    text = document.content
    data = None if isinstance(text, bytes) and declares_version(text) else _data(document)
    if is_trajectory(data) or not (items := _inside(data, ())):
        yield Unwrapped(document)
        return
    from eatif.validation.fixes import unused_key

    lines = Positions(text).lines_of(item.keys for item in items) if isinstance(text, bytes) else {}
    for keys, value, beside in items:
        message = f"took it out of its wrapper, at {json_pointer(*keys)}"
        if is_whole(value) and (beside or any(isinstance(key, str) for key in keys)):
            extra = value.get("extra") or {}
            name = unused_key(extra, "wrapper") if isinstance(extra, dict) else None
            if name is None:
                fault = Fault(codes.WRONG_TYPE, (*keys, "extra"), "expected an object, to keep the wrapper's data in")
                Judged(document, [fault]).refuse()
            value = value | {"extra": extra | {name: {"at": json_pointer(*keys), "beside": beside}}}
            message += f"; the wrapper's data is in /extra/{name}"
        line = lines[keys] + (document.line or 1) - 1 if lines else None
        yield Unwrapped(replace(document, content=value, line=line), (Fault(codes.NOT_A_TRAJECTORY, (), message),))


class _Item(NamedTuple):
    keys: Keys
    value: Any
    """A trajectory, or what stands in an array of them and is none."""
    beside: Json
    """The other members of the objects around it, by their pointers."""


def _inside(data: Any, keys: Keys) -> list[_Item]:
    if is_whole(data):
        return [_Item(keys, data, {})]
    if not isinstance(data, dict | list) or len(keys) == WRAPPER_DEPTH:
        return []
    members: dict[Any, Any] = data if isinstance(data, dict) else dict(enumerate(data))
    found = {key: _inside(member, (*keys, key)) for key, member in members.items()}
    if not any(found.values()):
        return []
    if isinstance(data, list):
        return [item for key, items in found.items() for item in items or [_Item((*keys, key), data[key], {})]]
    items = list(chain(*found.values()))
    others = {json_pointer(*keys, key): data[key] for key in found if not found[key]}
    # A table beside the trajectories may be as long as they are many, so only the first gets it.
    scalars = {pointer: value for pointer, value in others.items() if not isinstance(value, dict | list)}
    for position, item in enumerate(item for item in items if is_whole(item.value)):
        item.beside.update(scalars if position else others)
    return items
