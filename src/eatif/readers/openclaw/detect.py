"""What shows that a session in pi's format is OpenClaw's."""

from eatif.readers.kit.values import object_at
from eatif.readers.pi.detect import Head

OPENCLAW_NAMES = ("openclaw", "clawdbot", "moltbot")
_OPENCLAW_TOOLS = ("exec", "sessions_spawn", "sessions_send", "session_status")


def is_openclaw(head: Head) -> bool:
    for line in head:
        message = object_at(line, "message")
        names = (line.get("customType"), line.get("provider"), message.get("provider"))
        if (
            any(str(name).startswith(("model-snapshot", *OPENCLAW_NAMES)) for name in names)
            or any(f".{name}/workspace" in str(line.get("cwd")).replace("\\", "/") for name in OPENCLAW_NAMES)
            or "__openclaw" in message
            or message.get("toolName") in _OPENCLAW_TOOLS
        ):
            return True
    return False
