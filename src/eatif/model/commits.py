"""The commits that a shell command made, from what Git printed."""

import re

from eatif.model.transcript import Commit

_COMMIT_LINE = r"(?m)^(?:Output: )?\[(detached HEAD|[^\s\]]{1,255}+)(?: \(root-commit\))? ([0-9a-f]{7,64})\] (.*)"


def printed_commits(command: str, output: str) -> list[Commit]:
    """Git prints this line only as it commits. A command that merely shows such a line does not count."""
    if "git" not in command or not ("commit" in command or "cherry-pick" in command or "revert" in command):
        return []
    commits = [Commit(match[2], match[1], match[3].strip()) for match in re.finditer(_COMMIT_LINE, output)]
    if "--amend" in command:
        # One command can commit several times. Should one of those fail, the last ones printed are still the last.
        calls = re.split(r"\bgit\s(?:[^&|;\n]{0,200}?\s)?commit\b", command)[1:]
        for commit, arguments in zip(reversed(commits), reversed(calls), strict=False):
            commit.amends = "--amend" in arguments
    return commits
