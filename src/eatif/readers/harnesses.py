"""The one table of harnesses."""

import importlib
from collections.abc import Iterator, Mapping

from eatif.readers.kit.harness import AleQuirks, Harness


class _Table(Mapping[str, Harness]):
    """Imports a harness's package, which is named for its key, when its value is first asked for."""

    def __init__(self, *keys: str) -> None:
        self._harnesses: dict[str, Harness | None] = dict.fromkeys(keys)

    def __getitem__(self, key: str) -> Harness:
        if (harness := self._harnesses[key]) is None:
            harness = self._harnesses[key] = importlib.import_module(f"eatif.readers.{key.replace('-', '_')}").HARNESS
        return harness

    def __contains__(self, key: object) -> bool:
        return key in self._harnesses

    def __iter__(self) -> Iterator[str]:
        return iter(self._harnesses)

    def __len__(self) -> int:
        return len(self._harnesses)


# The first that recognises a log has it, so a harness that borrows another's format stands before that one.
HARNESSES: Mapping[str, Harness] = _Table(
    "claude-code",
    "codex",
    "gemini-cli",
    "qwen-code",
    "kilo",
    "opencode",
    "ale-claw",
    "openclaw",
    "pi",
    "mini-swe-agent",
    "cursor-cli",
    "copilot-cli",
    "droid",
    "forgecode",
    "grok-cli",
    "kimi-code",
    "antigravity",
    "kiro-cli",
    "hermes",
    "openhands",
)

ATIF_HARNESSES = {"terminus-2": AleQuirks(name="terminus_2", input_holds_cache_writes=True)}
"""Those whose own log is ATIF. They need no reader, so their quirks are all that there is to say."""
