"""The one conversation of an input, for the verbs that make one thing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from eatif.base.errors import InputError
from eatif.formats.sources import detect, source_named
from eatif.model.media import Media
from eatif.pipeline.discover import Discovery, Ref, as_ref
from eatif.pipeline.locate import AnyInput
from eatif.pipeline.options import ConvertOptions
from eatif.readers.kit.reading import Reading


@contextmanager
def one_conversation(given: AnyInput, options: ConvertOptions) -> Iterator[tuple[Ref, Discovery]]:
    """It can be read for as long as the block lasts."""
    with Discovery([given], {"jobs": 1}, options.get("harness"), options.get("session_id")) as found:
        yield only_conversation(found), found


def only_conversation(found: Discovery) -> Ref:
    """The only one that the inputs hold, or the one with the session id. Otherwise InputError is raised."""
    if folder := folder_of_one(found):
        return folder
    refs, session_id = found.refs, found.session_id
    if found.errors:  # what cannot be read might be the conversation, or another
        raise found.errors[0]
    if session_id and len(refs) > 1:
        refs = [ref for ref in refs if _session_of(ref) == session_id]
    if len(refs) == 1:
        return refs[0]
    name = ", ".join(item.name for item in found.inputs)
    if session_id:
        raise InputError(f'holds {len(refs) or "no"} conversations with the id "{session_id}"', name)
    ids = [ref.session_id for ref in refs if ref.session_id]
    listed = f": {', '.join(ids[:10] + ['...'] * (len(ids) > 10))}" if ids else ", or name one of its files"
    raise InputError(f"holds {len(refs):,} conversations, so choose one by its session id{listed}", name)


def folder_of_one(found: Discovery) -> Ref | None:
    """Some harnesses keep a conversation as a folder. Named alone, that folder is read as one."""
    if len(found.inputs) != 1 or not os.path.isdir(found.inputs[0].path):
        return None
    folder = as_ref(found.inputs[0], is_named=True)
    with suppress(InputError):  # which the search of the folder reports
        if source := detect(folder.log()):
            return replace(folder, source=found.harness or source.key)
    return None


def _session_of(ref: Ref) -> str | None:
    if ref.session_id:
        return ref.session_id
    with ref.naming_errors():
        return source_named(ref.source).read(ref.log(), Reading(Media(reads_linked=False))).session_id
