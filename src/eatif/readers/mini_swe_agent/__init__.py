"""mini-swe-agent: one JSON document, a `.traj.json`."""

from eatif.model.transcript import Transcript
from eatif.readers.kit.reading import Log, Reading


def recognises(log: Log) -> bool:
    document = log.first
    info = document.get("info")
    is_named = str(document.get("trajectory_format")).startswith("mini-swe-agent")
    return is_named or ("messages" in document and isinstance(info, dict) and "mini_version" in info)


def read(log: Log, reading: Reading) -> Transcript:
    from eatif.readers.mini_swe_agent.run import RunReader

    return RunReader(log.path, reading).read()
