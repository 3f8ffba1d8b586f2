"""The one table of harnesses."""

import importlib
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

if TYPE_CHECKING:
    from eatif.model.transcript import Transcript
    from eatif.readers.kit.reading import Log, Reading


class Reader(Protocol):
    """What a harness's module provides.

    It may also provide `parent_log(log) -> Path | None`: the file whose conversion includes this one, if that file
    exists. A batch then leaves this one out.
    """

    def recognises(self, log: "Log") -> bool:
        """From content alone, and never for another harness's log."""

    def read(self, log: "Log", reading: "Reading") -> "Transcript": ...


class Harness(NamedTuple):
    key: str
    label: str
    provider: str | None

    @property
    def reader(self) -> Reader:
        return cast(Reader, importlib.import_module(f"eatif.readers.{self.key.replace('-', '_')}"))


# Detection tries them in this order, and imports each as it goes.
HARNESSES = {
    harness.key: harness
    for harness in (
        Harness("claude-code", "Claude Code", "anthropic"),
        Harness("codex", "Codex", "openai"),
        Harness("gemini-cli", "Gemini CLI", "google"),
        Harness("qwen-code", "Qwen Code", "alibaba"),
        Harness("opencode", "OpenCode", None),
        Harness("openclaw", "OpenClaw", None),
        Harness("pi", "pi", None),
        Harness("mini-swe-agent", "mini-swe-agent", None),
        Harness("cursor-cli", "Cursor CLI", "cursor"),
        Harness("copilot-cli", "Copilot CLI", "github"),
        Harness("droid", "Droid", "factory"),
        Harness("forgecode", "Forgecode", None),
        Harness("grok-cli", "Grok CLI", "xai"),
        Harness("hermes", "Hermes", None),
        Harness("openhands", "OpenHands", None),
        Harness("ale-claw", "ALE Claw", None),
    )
}
