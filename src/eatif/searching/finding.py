"""`search`: the matching steps of any inputs, one at a time."""

from collections.abc import Generator, Iterator
from functools import partial
from types import EllipsisType
from typing import Unpack

from eatif.base.errors import UsageError
from eatif.formats.writers import WRITERS
from eatif.pipeline.conversion import convert_ref
from eatif.pipeline.discover import Coverage, Discovery, Ref, Worked
from eatif.pipeline.locate import Inputs
from eatif.pipeline.options import BatchOptions, ConvertOptions, settings_of, split_options
from eatif.pipeline.own_stores import paths_or_stores
from eatif.pipeline.selection import Selector, selector_of
from eatif.searching.query import Match, Query


class Matches(Iterator[Match]):
    """The iterator that `search` returns. It reads the inputs as it goes."""

    def __init__(self, matches: Generator[Match, None, None], coverage: Coverage) -> None:
        self.coverage = coverage
        """What has become of the inputs so far."""
        self._rest = matches

    def __next__(self) -> Match:
        return next(self._rest)

    def close(self) -> None:
        """Stop early, end the workers, and remove what was unpacked or downloaded."""
        self._rest.close()

    def __repr__(self) -> str:
        return f"<Matches: {self.coverage.read:,} read, {len(self.coverage.failures):,} failed>"


def search(
    text: str = "",
    paths: Inputs | EllipsisType = ...,
    *,
    file: str | None = None,
    command: str | None = None,
    **options: Unpack[BatchOptions],
) -> Matches:
    """Find the steps that hold `text`, touched a file that matches the glob `file`, and ran `command`.

    Any of the three may be left out. Without `paths`, this user's own stores are searched. Credentials are redacted
    before the search. An input that cannot be read does not stop the others, and is in `coverage.failures`.
    """
    if not any(query := Query(text, file or "", command or "")):
        raise UsageError("there is nothing to search for; give a text, --file or --command")
    content, parallel = split_options(options)
    found = paths_or_stores(paths, parallel, content.get("harness"), content.get("session_id"), selector_of(options))
    return Matches(_each(found, query, content), found.coverage)


def _each(found: Discovery, query: Query, options: ConvertOptions) -> Generator[Match, None, None]:
    with found:
        for _, matches in found.run(partial(_matches, query=query, options=options, selector=found.selector)):
            yield from matches


def _matches(ref: Ref, query: Query, options: ConvertOptions, selector: Selector) -> Worked[list[Match]]:
    redactor = settings_of(options).redactor()
    conversion = convert_ref(ref, WRITERS["eatif"], options, reads_linked=False, redactor=redactor, selector=selector)
    path = ":".join(redactor.identifier(name) for name in (ref.name, ref.part) if name)
    return list(query.matches(conversion.trajectory, path)), conversion.findings
