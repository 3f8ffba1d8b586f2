"""From any input to its ATIF documents, unparsed."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeGuard

from msgspec.structs import replace

from eatif.base.documents import Document, documents_in, documents_of
from eatif.base.errors import InputError, InvalidTrajectoryError
from eatif.base.files import StrPath
from eatif.base.json_in import read_bytes
from eatif.model.dumping import is_model, to_data
from eatif.pipeline.locate import AnyInput, Input, Scratch, content_of, holds_archive, locate, name_of_stream
from eatif.validation import codes
from eatif.validation.check import only_document
from eatif.validation.identify import convertible
from eatif.validation.report import Judged

if TYPE_CHECKING:
    from eatif.pipeline.folders import Skipped


@contextmanager
def one_document(given: AnyInput) -> Iterator[Document]:
    with documents_of_one_file(given) as documents:
        yield only_document(documents)


@contextmanager
def documents_of_one_file(given: AnyInput) -> Iterator[Iterator[Document]]:
    """Of a value, a file, or the only file of trajectories in a folder or an archive."""
    given = in_memory(given)
    if isinstance(given, Document):
        yield documents_of_value(given)
    elif is_plain_file(given):
        with naming_what_it_is(os.fspath(given), os.fspath(given)):
            yield documents_in(os.fspath(given))
    else:
        with Scratch() as scratch:
            item = locate(given, scratch)
            file, *others = trajectory_files(item, scratch)[0]
            if others:
                raise InputError(f"holds {len(others) + 1:,} files of trajectories; name one of them", item.name)
            with documents_in_file(file) as documents:
                yield documents


def documents_of_value(given: Document) -> Iterator[Document]:
    return documents_of(given.content, given.name) if isinstance(given.content, bytes) else iter([given])


def in_memory(given: AnyInput) -> Document | AnyInput:
    """A value or an open file as a Document, which spares it the disk. A path or an archive is left to `locate`."""
    if isinstance(given, str | os.PathLike):
        return given
    if isinstance(given, dict | list):
        return Document(given)
    if is_model(given):
        return Document(to_data(given))
    from eatif.base.archives import is_archive

    name, content = name_of_stream(given), content_of(given)
    return content if is_archive(io.BytesIO(content)) else Document(read_bytes(content, name or "the text"), name)


def is_plain_file(given: object) -> TypeGuard[StrPath]:
    """Whether it can be read as it is, with no copy and no search."""
    path = os.fspath(given) if isinstance(given, str | os.PathLike) else "-"
    return path != "-" and os.path.isfile(path) and not holds_archive(path, is_named=True)


def trajectory_files(item: Input, scratch: Scratch) -> "tuple[list[Input], list[Skipped]]":
    """The ATIF files of an input, of which there is at least one, and its other files.

    One that cannot be read is among the first, with its problem.
    """
    if is_plain_file(item.path):  # start-up is most of one file's time, so detection stays unloaded
        return [item], []
    from eatif.formats.atif import SOURCE as ATIF
    from eatif.pipeline.folders import Skipped, files_in
    from eatif.pipeline.identify import identify
    from eatif.readers.kit.reading import Log

    files, skipped = [], []
    for file in files_in(item, scratch):
        if isinstance(file, Skipped):
            skipped.append(file)
            continue
        try:
            with file.naming_errors():
                found = identify(file, Log(file.path), is_named=False) if file != item or file.problem else ATIF
        except InputError as error:
            file, found = replace(file, problem=error), None
        if found is None or found is ATIF:
            files.append(file)
        else:
            skipped.append(found if isinstance(found, Skipped) else Skipped(file.name, found.label))
    if not files:
        raise InputError("holds no ATIF trajectory; `eatif convert` makes them from logs and ALE runs", item.name)
    return files, skipped


@contextmanager
def documents_in_file(file: Input) -> Iterator[Iterator[Document]]:
    if file.problem:
        raise file.problem
    with file.naming_errors(), naming_what_it_is(file.path, file.name):
        yield (replace(document, name=file.name) for document in documents_in(file.path))


@contextmanager
def naming_what_it_is(path: str, name: str) -> Iterator[None]:
    """Where the block refuses the file as no trajectory, the detector may know what it is."""
    try:
        yield
    except InvalidTrajectoryError as error:
        if error.path == name and error.findings[0].code in (codes.NOT_A_TRAJECTORY.name, codes.INVALID_JSON.name):
            from eatif.formats.sources import detect
            from eatif.readers.kit.reading import Log

            if (source := detect(Log(path))) and source.is_harness:
                Judged(Document(None, name), [convertible(source.label)]).refuse()
        raise
