"""One conversation, for the commands that write one thing: from a file, a pipe, a URL or a folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from eatif.base.errors import InputError
from eatif.base.files import StrPath
from eatif.export.options import Options
from eatif.pipeline.conversion import ConvertOptions, convert_with
from eatif.pipeline.locate import Input, staged
from eatif.pipeline.output import Conversion, Format


@contextmanager
def single(path: StrPath, options: ConvertOptions) -> Iterator[Input]:
    """The conversation as a local file or folder, for as long as the block lasts."""
    with staged(path) as (item,):
        if os.path.isdir(item.path) and not options.get("session_id"):
            from eatif.pipeline.discover import is_one_conversation, only_source

            harness = options.get("harness")
            if not is_one_conversation(item, harness):
                if (source := only_source([item], harness)) is None:
                    raise InputError("holds several conversations; name one of its files", item.name)
                item = source
        yield item


def convert_input(item: Input, format: Format, settings: Options, options: ConvertOptions) -> Conversion[Any]:
    """Its name and its messages do not show the path of a temporary copy."""
    if item.problem:
        raise InputError(item.problem)
    try:
        conversion = convert_with(item.path, format, settings, options)
    except InputError as error:
        error.rename(item.reword)
        raise
    conversion.findings = item.reword_all(conversion.findings)
    if item.is_copy and conversion.name != conversion.stem:
        conversion.name = f"{conversion.stem}-{item.mark}"
    return conversion
