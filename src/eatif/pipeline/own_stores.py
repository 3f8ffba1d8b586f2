"""The inputs of a verb that reads this user's own stores when it is given no path."""

import functools
import os
from collections.abc import Iterator
from types import EllipsisType

from eatif.base.errors import InputError
from eatif.pipeline.discover import Discovery
from eatif.pipeline.locate import Input, Inputs
from eatif.pipeline.selection import Selector
from eatif.pipeline.workers import Parallel


def paths_or_stores(
    paths: Inputs | EllipsisType, parallel: Parallel, harness: str | None, session_id: str | None, selector: Selector
) -> Discovery:
    """Only `...` stands for the stores, so that a variable that is None by mistake never opens them."""
    if not isinstance(paths, EllipsisType):
        return Discovery(paths, parallel, harness, session_id, selector)
    from eatif.pipeline.store_files import store_files

    if not (files := sorted(file.path for file in store_files(harness))):
        raise InputError("no path was given, and this user's harness stores hold no conversation")
    found = Discovery(list(_located(files)), parallel, harness, session_id, selector)
    found.are_named = False
    return found


def _located(paths: list[str]) -> Iterator[Input]:
    """Many files share a folder, whose links are followed once."""
    real_folder = functools.cache(os.path.realpath)
    for path in paths:
        folder, name = os.path.split(path)
        real = os.path.realpath(path) if os.path.islink(path) else os.path.join(real_folder(folder), name)
        yield Input(path=path, name=path, real=real)
