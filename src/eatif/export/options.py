"""What an export includes."""

from msgspec import Struct, field

from eatif.export.pricing import Pricer
from eatif.model.media import Media


class Options(Struct, frozen=True, kw_only=True):
    reasoning: bool = True
    tool_output: bool = True
    subagents: bool = True
    redact: bool = True
    figures_only: bool = False
    """No text will be written, so nothing is scrubbed and no limit cuts the subagents."""
    pricer: Pricer = field(default_factory=Pricer)
    media: Media = field(default_factory=Media)
