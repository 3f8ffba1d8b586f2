"""The one table of output formats."""

import importlib
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from eatif.base.errors import UsageError

if TYPE_CHECKING:
    from eatif.formats.contracts import Encoder

Format = Literal["eatif", "atif", "ale", "chat", "chat-hf", "otlp"]


class Writer(Struct, frozen=True):
    key: str
    suffix: str
    module: str
    """Imported when it is first needed."""
    extended: bool = True
    """It is made from EATIF, and not from plain ATIF."""
    derives: bool = True
    """A plain trajectory gets the extensions that its own fields tell. Otherwise it comes as it is."""
    keeps_images: bool = False
    """It refers to images as files, with or without --media."""
    embeds_images: bool = False
    as_sent: bool = False
    """It shows what the model was sent, more than what happened."""
    links_subagents: bool = False
    """It can refer to a subagent in another file."""
    copies_texts: bool = False
    """It writes each text as a JSON string, and never looks inside one."""
    joins: Literal["always", "as lines", "never"] = "as lines"
    """Whether several conversations can share a file of any name, one that is named as JSON Lines, or none."""
    is_batch_of_one: bool = True
    """A folder with one conversation is written as a batch, so that names stay the same when it gains another."""

    @property
    def encoder(self) -> "Encoder":
        encoder: Encoder = importlib.import_module(self.module).ENCODER
        return encoder


_CHAT = Writer("chat", ".chat.jsonl", "eatif.formats.chat.openai", keeps_images=True, as_sent=True, joins="always")
WRITERS = {
    writer.key: writer
    for writer in (
        Writer("eatif", ".eatif.json", "eatif.formats.atif", links_subagents=True, copies_texts=True),
        Writer("atif", ".atif.json", "eatif.formats.atif", extended=False, links_subagents=True, copies_texts=True),
        Writer("ale", ".ale.json", "eatif.formats.ale", keeps_images=True),
        _CHAT,
        replace(_CHAT, key="chat-hf", suffix=".chat-hf.jsonl", module="eatif.formats.chat.hugging_face"),
        Writer("otlp", ".otlp.jsonl", "eatif.formats.otel.writing", derives=False),
    )
}

NOTEBOOK = "eatif.view.notebook"
"""The module that writes a conversion of any format as HTML, when a notebook asks for it."""


def writer_named(key: str) -> Writer:
    if key not in WRITERS:
        raise UsageError(f'no format is named "{key}"; choose from {", ".join(WRITERS)}')
    return WRITERS[key]
