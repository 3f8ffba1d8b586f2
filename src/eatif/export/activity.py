"""The extensions of calls and results, and their tally for a whole trajectory."""

import re

from eatif.export.tools import describe
from eatif.model.commits import printed_commits
from eatif.model.edits import changes_in
from eatif.model.shelf import NO_SHELF, Shelf
from eatif.model.transcript import Attachment, MemoryFile, ToolCall, ToolResult
from eatif.model.usage import whole
from eatif_generated import eatif

_MEMORY_NAMES = ("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", "GEMINI.md", "QWEN.md", "MEMORY.md", ".cursorrules")
_MEMORY_FOLDERS = r"/\.(?:claude|codex|gemini|qwen|cursor)/(?:projects/[^/]+/)?(?:memory|memories|rules)/"


class Tally:
    def __init__(self, shelf: Shelf = NO_SHELF) -> None:
        self._shelf = shelf
        self.errors = 0
        self.undated_steps = 0
        self.unmatched_results = 0
        self.categories: dict[str, int] = {}
        self.added = 0
        self.removed = 0
        self.has_uncounted_change = False
        self.files: dict[str, None] = {}
        self.commits: dict[str, eatif.Commit] = {}
        self.memory_read: dict[str, MemoryFile] = {}
        self.memory_written: dict[str, MemoryFile] = {}

    def call(
        self, call: ToolCall, results: list[ToolResult]
    ) -> tuple[eatif.ToolCallExtension, list[eatif.ObservationResultExtension]]:
        category, target, server = describe(call)
        self.categories[category] = self.categories.get(category, 0) + 1
        outcomes = []
        for result in results:
            outcomes.append(outcome := self.result(result))
            changes = result.changes
            if changes is None and category == "edit" and result is results[0] and not outcome.is_error:
                changes = changes_in(self._shelf.arguments(call.arguments), target)
            if changes:
                outcome.line_count = None
                outcome.lines_added = whole([change.added for change in changes])
                outcome.lines_removed = whole([change.removed for change in changes])
                self.added += outcome.lines_added or 0
                self.removed += outcome.lines_removed or 0
                self.has_uncounted_change |= outcome.lines_added is None
                for path in filter(None, (change.path or target for change in changes)):
                    self.files[path] = None
                    _note_memory(self.memory_written, path, call)
                if target is None and category == "edit":
                    target = changes[0].path
            if category == "read" and target and not outcome.is_error:
                _note_memory(self.memory_read, target, call)
            if result.commits or category == "shell" or call.code_mode:
                self._note_commits(call, result)
        return eatif.ToolCallExtension(
            title=call.title if call.title != call.name else None,
            category=category,
            target=target,
            status=outcomes[-1].status if outcomes else "pending",
            code_mode_wrapper=call.code_mode or None,
            mcp_server=server,
        ), outcomes

    def result(self, result: ToolResult) -> eatif.ObservationResultExtension:
        failed = result.is_error or result.interrupted
        self.errors += failed
        unless_failed = None if result.outcome_unknown else "completed"
        return eatif.ObservationResultExtension(
            status="interrupted" if result.interrupted else "error" if failed else unless_failed,
            is_error=failed or None,
            completed_at=result.timestamp,
            line_count=self._shelf.line_count(result.text) if result.text else None,
            attachments=listed(result.attachments) if result.attachments else None,
        )

    def _note_commits(self, call: ToolCall, result: ToolResult) -> None:
        command = " ".join(map(str, self._shelf.arguments(call.arguments).values())) if result.text else ""
        printed = printed_commits(command, self._shelf.text(result.text or "")) if "git" in command else []
        for commit in printed + (result.commits or []):
            if commit.sha[:7] not in self.commits and commit.amends:
                earlier = [key for key, made in self.commits.items() if made.branch == commit.branch]
                self.commits.pop(earlier[-1] if earlier else "", None)
            made = eatif.Commit(sha=commit.sha, branch=commit.branch, title=commit.title, timestamp=result.timestamp)
            self.commits.setdefault(commit.sha[:7], made)

    def activity(self, interruptions: int | None) -> eatif.Activity:
        return eatif.Activity(
            tool_calls=sum(self.categories.values()),
            tool_errors=self.errors,
            by_category=dict(sorted(self.categories.items())),
            lines_added=None if self.has_uncounted_change else self.added,
            lines_removed=None if self.has_uncounted_change else self.removed,
            files_touched=list(self.files),
            commits=list(self.commits.values()),
            interruptions=interruptions,
        )


def listed(attachments: list[Attachment]) -> list[eatif.Attachment]:
    return [
        eatif.Attachment(name=item.name, media_type=item.media_type, bytes=item.size, sha256=item.sha256)
        for item in attachments
    ]


def _note_memory(files: dict[str, MemoryFile], path: str, call: ToolCall) -> None:
    if not path.endswith((".md", ".mdc", ".cursorrules")):
        return
    portable = path.replace("\\", "/")
    folder = re.search(_MEMORY_FOLDERS, portable)
    if folder or portable.rpartition("/")[2] in _MEMORY_NAMES:
        is_users = re.search(r"(?:^~|^/root|/(?:home|Users)/[^/]+)/\.\w+/", portable)
        files.setdefault(path, MemoryFile(path, "user" if is_users else "project", call.name))
