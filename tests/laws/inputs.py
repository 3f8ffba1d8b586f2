"""An input of every source in the tables, and copies of them with a text planted in their strings."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pytest

import eatif
from eatif.readers.harnesses import ATIF_HARNESSES
from tests.laws.documents import careless, write_document
from tests.readers.figures import sample_logs
from tests.support import SAMPLES, calls, family, results


class Sample(NamedTuple):
    source: str
    name: str
    write: Callable[[Path], Path]
    """Puts it in a new folder, with its side files, and gives its path."""


def _stored(path):
    source, *rest = path.relative_to(SAMPLES).parts
    return Sample(source, "/".join(rest), lambda folder: shutil.copytree(SAMPLES / source, folder).joinpath(*rest))


def _made(source, name, **more):
    return Sample(source, name, lambda folder: write_document(folder, careless(**more)))


def _as_ale(folder):
    """With four levels of subagents."""
    document = careless(extended=True, is_vague=False)
    return eatif.convert(write_document(folder / "from", document), format="ale").save(folder / "run.ale.json")


JOURNAL = SAMPLES / "journal/run.journal.jsonl"
STORED = list(map(_stored, [*sample_logs(), SAMPLES / "ale/run", SAMPLES / "ale/run/trajectory.json", JOURNAL]))
STORED += map(_stored, sorted((SAMPLES / "harbor/job").glob("*__*")))
STORED += map(_stored, sorted(SAMPLES.glob("messages/*")))
STORED.append(_stored(SAMPLES / "otel/trace.jsonl"))
CARELESS = [
    Sample("ale", "four-levels", _as_ale),
    _made("atif", "four-levels"),
    _made("atif", "four-levels-extended", extended=True),
    *(_made(key, "one-level", agent=key, levels=1) for key in ATIF_HARNESSES),
]
INPUTS = STORED + CARELESS


def each_of(samples):
    return pytest.mark.parametrize("sample", samples, ids=lambda sample: f"{sample.source}/{sample.name}")


def planted(sample, folder, addition):
    """The sample with `addition(text)` after every string that can take it and still be read the same way."""
    path = sample.write(folder)
    documents = _documents(folder)
    if sample not in _FREE_PLACES:
        _FREE_PLACES[sample] = _free_places(path, documents)
    for file, records in documents.items():
        _write(file, records, _FREE_PLACES[sample].get(file.name, ()), addition)
    return path


_FREE_PLACES = {}


def _documents(folder):
    def records(file):
        text = file.read_text(encoding="utf-8")
        return list(map(json.loads, text.splitlines())) if file.suffix == ".jsonl" else [json.loads(text)]

    return {file: records(file) for file in sorted(folder.rglob("*.json*"))}


def _free_places(path, documents):
    """By file name. A place is the keys that lead to a string, and a tag or an id that links records is not free."""
    shape, free = _shape(path), {}
    for file in sorted(documents.keys() & eatif.convert(path).inputs):
        places = free.setdefault(file.name, set())
        waiting = [sorted(set(_places(documents[file])))]
        while waiting:
            tried = waiting.pop()
            _write(file, documents[file], places | set(tried), lambda _: " planted")
            if _shape(path) == shape:
                places.update(tried)
            elif len(tried) > 1:
                waiting += [tried[: len(tried) // 2], tried[len(tried) // 2 :]]
        _write(file, documents[file], places, lambda _: " planted")
    return free


def _shape(path):
    try:
        conversion = eatif.convert(path, redact=False, media=True)
    except eatif.EatifError:
        return None
    return (
        len(conversion.findings),
        list(conversion.media),
        [
            (
                member.agent.name,
                [(step.source, bool(step.reasoning_content), bool(step.timestamp)) for step in member.steps],
                [eatif.extension(call).category for call in calls(member)],
                [bool(result.source_call_id) for result in results(member)],
            )
            for member in family(conversion.trajectory)
        ],
    )


def _places(node, place=()):
    if isinstance(node, str):
        yield place
    elif isinstance(node, list | dict):
        for key, child in _members(node):
            yield from _places(child, (*place, key))


def _members(node):
    """OTLP writes an object as a list of keys and values."""
    if isinstance(node, dict):
        return ((key, child) for key, child in node.items() if key != "key" or "value" not in node)
    return ((child.get("key", "") if isinstance(child, dict) and "value" in child else "", child) for child in node)


def _write(file, records, places, addition):
    def changed(node, place):
        if isinstance(node, str):
            return node + addition(node) if node and place in places else node
        if isinstance(node, list):
            return [changed(child, (*place, key)) for key, child in _members(node)]
        return {key: changed(child, (*place, key)) for key, child in node.items()} if isinstance(node, dict) else node

    file.write_text("".join(json.dumps(record) + "\n" for record in changed(records, ())), encoding="utf-8")
