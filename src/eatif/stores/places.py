"""The one table of harness stores: where each lies, and which of its files are conversations."""

import glob
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from eatif.base.errors import UsageError


class Store(NamedTuple):
    harness: str
    places: Callable[[], list[Path]]
    patterns: tuple[str, ...] = ()
    """The files within each place. Without any, the places are files."""
    named_by_id: bool = True
    """A file's name, or its folder's, holds at least the first characters of the conversation's id."""

    def files(self) -> Iterator[str]:
        for place in map(os.path.abspath, self.places()):
            if not self.patterns and os.path.exists(place):
                yield place
            for pattern in self.patterns:
                yield from glob.iglob(os.path.join(glob.escape(place), pattern))


def _variable(name: str) -> Path | None:
    value = os.environ.get(name, "").strip()
    return Path(os.path.expanduser(value)) if value else None


def _home(variable: str = "") -> Path:
    """Some harnesses have a variable that stands for the user's home folder, not for their own."""
    return _variable(variable) or Path(os.path.expanduser("~"))


def _folder(default: str, *variables: str, home: str = "") -> Callable[[], list[Path]]:
    return lambda: [next(filter(None, map(_variable, variables)), None) or _home(home) / default]


def _opencode_data() -> list[Path]:
    return [(_variable("XDG_DATA_HOME") or _home() / ".local/share") / "opencode"]


def _opencode_databases() -> list[Path]:
    """A release channel other than the stable one has a database of its own."""
    [data] = _opencode_data()
    return [data / chosen] if (chosen := _variable("OPENCODE_DB")) else sorted(data.glob("opencode*.db"), reverse=True)


def _pi() -> list[Path]:
    agent = _variable("PI_CODING_AGENT_DIR") or _home() / ".pi/agent"
    return [_variable("PI_CODING_AGENT_SESSION_DIR") or agent / "sessions"]


def _mini_swe_agent() -> list[Path]:
    if sys.platform == "win32":
        settings = (_variable("LOCALAPPDATA") or _home() / "AppData/Local") / "mini-swe-agent"
    elif sys.platform == "darwin":
        settings = _variable("XDG_CONFIG_HOME") or _home() / "Library/Application Support"
    else:
        settings = _variable("XDG_CONFIG_HOME") or _home() / ".config"
    return [_variable("MSWEA_GLOBAL_CONFIG_DIR") or settings / "mini-swe-agent"]


def _openhands() -> list[Path]:
    state = _variable("OPENHANDS_PERSISTENCE_DIR") or _home() / ".openhands"
    return [_variable("OPENHANDS_CONVERSATIONS_DIR") or state / "conversations"]


def _hermes() -> list[Path]:
    windows = _variable("LOCALAPPDATA") if sys.platform == "win32" else None
    return [_variable("HERMES_HOME") or (windows / "hermes" if windows else _home() / ".hermes")]


_ROLLOUTS = ("sessions/*/*/*/rollout-*.jsonl*", "sessions/rollout-*.jsonl*", "archived_sessions/rollout-*.jsonl*")

STORES = (
    Store("claude-code", _folder(".claude", "CLAUDE_CONFIG_DIR"), ("projects/*/*.jsonl",)),
    Store("codex", _folder(".codex", "CODEX_HOME"), _ROLLOUTS),
    Store("gemini-cli", _folder(".gemini", home="GEMINI_CLI_HOME"), ("tmp/*/chats/session-*.json*",)),
    Store("qwen-code", _folder(".qwen", "QWEN_RUNTIME_DIR", "QWEN_HOME"), ("projects/*/chats/*.jsonl",)),
    Store("opencode", _opencode_databases, named_by_id=False),
    Store("opencode", _opencode_data, ("storage/session/*/*.json",)),
    Store("openclaw", _folder(".openclaw", "OPENCLAW_STATE_DIR", home="OPENCLAW_HOME"), ("agents/*/sessions/*.jsonl",)),
    Store("pi", _pi, ("*/*.jsonl", "*.jsonl")),
    Store("mini-swe-agent", _mini_swe_agent, ("*.traj.json",), named_by_id=False),
    Store(
        "cursor-cli",
        _folder(".cursor", "CURSOR_DATA_DIR"),
        ("projects/*/agent-transcripts/*/*.jsonl", "projects/*/agent-transcripts/*.jsonl"),
    ),
    Store(
        "copilot-cli", _folder(".copilot", "COPILOT_HOME"), ("session-state/*/events.jsonl", "session-state/*.jsonl")
    ),
    Store("droid", _folder(".factory", home="FACTORY_HOME_OVERRIDE"), ("sessions/*/*.jsonl", "sessions/*.jsonl")),
    Store("hermes", _hermes, ("state.db", "profiles/*/state.db"), named_by_id=False),
    Store("openhands", _openhands, ("*/base_state.json",)),
)
STORED_HARNESSES = list(dict.fromkeys(store.harness for store in STORES))


def stores_of(harness: str | None) -> list[Store]:
    if harness is not None and harness not in STORED_HARNESSES:
        raise UsageError(f'no store is known for "{harness}"; choose from {", ".join(STORED_HARNESSES)}')
    return [store for store in STORES if harness in (None, store.harness)]
