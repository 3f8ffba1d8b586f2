"""What a caller can ask of a conversion."""

import os
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypedDict

from msgspec import Struct, field
from msgspec.structs import replace

from eatif.base.files import StrPath
from eatif.export.pricing import Pricer
from eatif.model.kept import Kept
from eatif.pipeline.selection import Selection, without_selection
from eatif.pipeline.workers import Parallel

if TYPE_CHECKING:
    from eatif.redaction.redactor import Redactor


class ConvertOptions(TypedDict, total=False):
    """The keyword arguments of `convert`, apart from `format`."""

    harness: str | None
    """The harness that wrote the log. By default its content tells."""
    session_id: str | None
    """Which conversation to read from a file that holds several."""
    reasoning: bool
    """False leaves the model's reasoning out."""
    tool_output: bool
    """False leaves the tools' output out."""
    subagents: bool
    """False leaves subagents out."""
    redact: bool
    """False keeps credentials, which are redacted by default."""
    anonymize: bool | str
    """Replace user and host names, e-mail addresses and Git identities. A string is the key of the placeholders."""
    redact_patterns: Sequence[str | re.Pattern[str]]
    """Regular expressions whose matches are redacted too."""
    media: bool
    """Refer to images by relative path, and write them beside the output."""
    subagent_files: bool
    """Write every subagent as a file beside its parent's."""
    prices: StrPath | None
    """A JSON file of prices that take the place of the snapshot's."""


class BatchOptions(ConvertOptions, Selection, Parallel, total=False):
    """The keyword arguments of a batch: those of `convert`, which runs to keep, and where to do the work."""


class Settings(Struct, frozen=True, kw_only=True):
    """The options that decide a trajectory, checked and with their defaults."""

    kept: Kept = Kept()
    redact: bool = True
    anonymize: str = ""
    """The key of the placeholders, or empty."""
    patterns: tuple[re.Pattern[str], ...] = ()
    pricer: Pricer = field(default_factory=Pricer)

    def redactor(self) -> "Redactor":
        """A new one, for one conversation."""
        from eatif.redaction.redactor import Redactor

        return Redactor(self.redact, self.anonymize, self.patterns)

    @property
    def redaction(self) -> object:
        """Equal, also as text, for settings that redact alike."""
        return self.redact, self.anonymize, [(pattern.pattern, pattern.flags) for pattern in self.patterns]


def settings_of(options: ConvertOptions) -> Settings:
    if unknown := options.keys() - ConvertOptions.__optional_keys__:
        raise TypeError(f"convert() got an unexpected keyword argument {min(unknown)!r}")
    kept = Kept(**{name: bool(options.get(name, True)) for name in Kept.__struct_fields__})
    settings = Settings(kept=kept, redact=options.get("redact", True), pricer=Pricer(options.get("prices")))
    anonymize, patterns = options.get("anonymize"), options.get("redact_patterns")
    if not (anonymize or patterns):
        return settings
    from eatif.redaction.redactor import checked_patterns, key_of

    return replace(
        settings, anonymize=key_of(anonymize) if anonymize else "", patterns=checked_patterns(patterns or ())
    )


def split_options(options: BatchOptions) -> tuple[ConvertOptions, Parallel]:
    """A wrong option, or a bad file of prices, raises here once, and not for each input."""
    content = without_selection({name: options.get(name) for name in options if name not in Parallel.__optional_keys__})
    parallel: Any = {name: value for name, value in options.items() if name in Parallel.__optional_keys__}
    settings = settings_of(content)
    if settings.anonymize:  # a worker on another machine would have another key
        content["anonymize"] = settings.anonymize
    if content.get("prices"):
        content["prices"] = os.path.abspath(content["prices"])
    return content, parallel
