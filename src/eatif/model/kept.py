"""What an export includes."""

from msgspec import Struct


class Kept(Struct, frozen=True, kw_only=True):
    """Its fields are those of EATIF's `options`."""

    reasoning: bool = True
    tool_output: bool = True
    subagents: bool = True

    @property
    def is_everything(self) -> bool:
        return self.reasoning and self.tool_output and self.subagents
