"""The lines of a file of trajectories, as places that any worker can read alone."""

import os
from collections.abc import Iterator
from contextlib import ExitStack

from msgspec import Struct

from eatif.base.documents import Document, documents_in
from eatif.base.json_in import is_plain_lines, reading_errors
from eatif.pipeline.locate import Scratch


class Line(Struct, frozen=True, gc=False):
    label: str
    """Its number. Documents that share a line, as the elements of an array do, also have their place."""
    number: int
    file: str
    """The file itself, or a plain copy of one that is compressed or not UTF-8."""
    offset: int
    size: int

    def document(self, path: str) -> Document:
        with reading_errors(path), open(self.file, "rb") as file:
            file.seek(self.offset)
            return Document(file.read(self.size), path, path, self.number)


def lines_of(path: str, scratch: Scratch) -> Iterator[Line]:
    with ExitStack() as stack:
        copy = None if is_plain_lines(path) else stack.enter_context(open(os.path.join(scratch.folder(), "l"), "wb"))
        previous = 0
        for place, document in enumerate(documents_in(path), 1):
            text, number = document.content, document.line or 1
            assert isinstance(text, bytes)
            label = str(number) if number > previous else f"{number}.{place}"
            yield Line(label, number, copy.name if copy else path, copy.tell() if copy else document.offset, len(text))
            previous = number
            if copy:
                copy.write(text)
