"""Everything that each writer makes of an input, as one text to search."""

import base64
import functools
import tempfile
from itertools import takewhile
from pathlib import Path

import pyarrow.parquet

import eatif
from eatif.base.errors import NothingToWriteError
from eatif.formats.writers import WRITERS


def _converted(format, path, **options):
    try:
        conversion = eatif.convert(path, format=format, media=True, **options)
    except NothingToWriteError as error:
        return "\n".join(map(str, [error, *error.findings]))
    media = [f"{name} {base64.b64encode(data).decode()}" for name, data in conversion.media.items()]
    return "\n".join([conversion.name, b"".join(conversion.chunks()).decode(), *media, *map(str, conversion.findings)])


def _tables(path, **options):
    with tempfile.TemporaryDirectory() as folder:
        written = eatif.write_tables(path, folder, jobs=1, **options)
        assert written.coverage.failures == []
        return repr([pyarrow.parquet.read_table(Path(file)).to_pylist() for file in written.paths.values()])


OUTPUTS = {key: functools.partial(_converted, key) for key in WRITERS} | {"page": eatif.render_page, "tables": _tables}


def _is_known(step):
    return "kept_unknown" not in (step.extra or {}).get("context_management", {})


def writers_of(path):
    """All, but for those of training rows where the input has no prompt in a context that is known."""
    known = (takewhile(_is_known, run.steps) for run in eatif.walk(eatif.convert(path).trajectory))
    has_prompt = any(step.source == "user" for steps in known for step in steps)
    return OUTPUTS.keys() - (() if has_prompt else {"chat", "chat-hf"})


def found_in_outputs(texts, path, **options):
    """By writer, those of the texts that it wrote. A writer that wrote none is not listed."""
    written = {key: write(path, **options) for key, write in OUTPUTS.items()}
    return {key: found for key, output in written.items() if (found := sorted(t for t in texts if t in output))}
