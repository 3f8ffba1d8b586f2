"""`side_by_side`: the pages of two runs in one file."""

import hashlib
import html
import os
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from typing import NamedTuple, Unpack

from eatif.base.brief import brief
from eatif.base.errors import InputError
from eatif.base.files import StrPath, is_folder, names_a_file, write_output
from eatif.base.findings import Finding
from eatif.base.json_in import peek, storable
from eatif.pipeline.choose import folder_of_one, only_conversation
from eatif.pipeline.conversion import convert_ref
from eatif.pipeline.destination import file_destination
from eatif.pipeline.discover import Discovery, Ref, Worked
from eatif.pipeline.indexing import common_folder
from eatif.pipeline.locate import Inputs, as_local, each_input, is_url
from eatif.pipeline.options import BatchOptions, ConvertOptions, settings_of, split_options
from eatif.pipeline.overwriting import NO_EXPORT, refusal
from eatif.pipeline.selection import Selector, selector_of
from eatif.view.document import asset
from eatif.view.framing import frame, notebook_frame
from eatif.view.page import WRITER
from eatif.view.session_ids import with_sessions


class _Side(NamedTuple):
    name: str
    label: str
    """Its input, redacted."""
    page: bytes
    findings: list[Finding]
    inputs: list[str]


class SideBySide:
    """Two runs in one page, ready to be saved."""

    def __init__(
        self, names: list[str], labels: list[str], pages: list[bytes], findings: list[Finding], inputs: list[str]
    ) -> None:
        self._labels, self._pages, self._inputs = labels, pages, inputs
        self.name = "-vs-".join(name[:100] for name in names)
        """The name of its file, without the ending."""
        self.findings = findings
        """Those of both runs."""
        pair = hashlib.sha256(ascii(sorted(names)).encode()).hexdigest()[:16]
        self._mark = f'<meta name="generator" content="eatif comparison {pair}">'

    def __repr__(self) -> str:
        return brief(self, {"name": self.name, "findings": self.findings})

    def _repr_html_(self) -> str:
        return notebook_frame(b"".join(self.chunks()), self.name)

    def chunks(self) -> Iterator[bytes]:
        """Return its bytes as one file."""
        # The file has no script. Nor has it a policy, which each page would inherit beside its own.
        root = common_folder(self._labels)
        labels = [html.escape(label.removeprefix(root)) for label in self._labels]
        template = asset("index/comparison.html")
        top, bottom = template.replace("{{mark}}", self._mark).split("{{sides}}")
        yield top.replace("{{title}}", " and ".join(labels)).encode()
        for page, label in zip(self._pages, labels, strict=True):
            yield f"<section><h1><bdi>{label}</bdi></h1>".encode()
            yield from frame(page, f'title="{label}"')
            yield b"</section>\n"
        yield bottom.encode()

    def save(self, out: StrPath = ".", *, force: bool = False) -> str:
        """Write it to a file, or into a folder, and give its path.

        Without `force`, the only file that it replaces is an earlier comparison of these two runs.
        """
        target = as_local(out)
        if is_folder(target) or (is_url(target) and not names_a_file(target)):
            target = os.path.join(target, self.name + WRITER.suffix).removeprefix("./")
        with file_destination(target, self._inputs, force=force) as path:
            if not force and os.path.isfile(path) and (start := peek(path)) and self._mark.encode() not in start:
                raise refusal(target, f"{NO_EXPORT} that compares these runs")
            write_output(path, self.chunks())
        return target


def side_by_side(paths: Inputs, **options: Unpack[BatchOptions]) -> SideBySide:
    """Put two runs side by side in one page. Nothing is written yet.

    The inputs, which may be ids of stored sessions, must hold exactly two conversations that match the selection.
    """
    with closing(_sides(paths, options)) as found:
        sides = list(islice(found, 3))
    if len(sides) != 2:
        count = ("none", "one", "", "more; name two, or select them, as with --task")[len(sides)]
        raise InputError(f"a comparison takes two runs, and the inputs give {count}")
    left, right = sides
    names, labels, pages = [left.name, right.name], [left.label, right.label], [left.page, right.page]
    return SideBySide(names, labels, pages, left.findings + right.findings, left.inputs + right.inputs)


def _sides(paths: Inputs, options: BatchOptions) -> Generator[_Side, None, None]:
    """Each input is found by itself, since two sessions may be of different harnesses or of one database."""
    selector = selector_of(options)
    for given in each_input(paths):
        inputs, own = with_sessions([given], options)
        content, parallel = split_options(own)
        with Discovery(inputs, parallel, content.get("harness"), content.get("session_id"), selector) as found:
            chosen = [only_conversation(found)] if found.session_id or folder_of_one(found) else None
            for _, side in found.run(partial(_side, options=content, selector=selector), partial(_or_all, chosen)):
                yield side._replace(inputs=[*side.inputs, found.inputs[0].name])
            if found.errors:  # what cannot be read might be one of the two
                raise found.errors[0]


def _or_all(chosen: list[Ref] | None, refs: list[Ref]) -> list[Ref]:
    return chosen or refs


def _side(ref: Ref, options: ConvertOptions, selector: Selector) -> Worked[_Side]:
    redactor = settings_of(options).redactor()
    conversion = convert_ref(ref, WRITER, options, redactor=redactor, selector=selector)
    label, page = storable(redactor.identifier(ref.label)), b"".join(conversion.chunks())
    return _Side(conversion.name, label, page, conversion.findings, list(map(str, conversion.inputs))), []
