"""mini-swe-agent: one JSON document, a `.traj.json`."""

import sys
from pathlib import Path

from eatif.model.transcript import Transcript
from eatif.readers.kit.harness import Harness
from eatif.readers.kit.reading import Log, Reading
from eatif.readers.kit.store import Store, Variable, home


def recognises(log: Log) -> bool:
    document = log.first
    info = document.get("info")
    is_named = str(document.get("trajectory_format")).startswith("mini-swe-agent")
    return is_named or ("messages" in document and isinstance(info, dict) and "mini_version" in info)


def read(log: Log, reading: Reading) -> Transcript:
    from eatif.readers.mini_swe_agent.run import RunReader

    return RunReader(log.path, reading).read()


def _settings_folders(variable: Variable) -> list[Path]:
    if sys.platform == "win32":
        settings = (variable("LOCALAPPDATA") or home() / "AppData/Local") / "mini-swe-agent"
    elif sys.platform == "darwin":
        settings = variable("XDG_CONFIG_HOME") or home() / "Library/Application Support"
    else:
        settings = variable("XDG_CONFIG_HOME") or home() / ".config"
    return [variable("MSWEA_GLOBAL_CONFIG_DIR") or settings / "mini-swe-agent"]


HARNESS = Harness(
    key="mini-swe-agent",
    label="mini-swe-agent",
    recognises=recognises,
    read=read,
    stores=(Store(_settings_folders, ("*.traj.json",), named_by_id=False),),
)
