"""The commits that a shell command made, from what Git printed."""

import re

from eatif.transcript import Commit

_COMMIT_LINE = r"(?m)^(?:Output: )?\[(detached HEAD|[^\s\]]{1,255}+)(?: \(root-commit\))? ([0-9a-f]{7,64})\] (.*)"


def printed_commits(command: str, output: str) -> list[Commit]:
    """Git prints this line only as it commits. A command that merely shows such a line does not count."""
    if "git" not in command or not ("commit" in command or "cherry-pick" in command or "revert" in command):
        return []
    return [Commit(match[2], match[1], match[3].strip()) for match in re.finditer(_COMMIT_LINE, output)]
