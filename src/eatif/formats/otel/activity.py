"""What a harness's log said of its calls, and their names and arguments do not: written to spans, and read back."""

from eatif.formats.otel.spans import Json, objects
from eatif.model.extensions import extension_data, in_written_shapes
from eatif.model.transcript import Commit, FileChange, Message, ToolCall, ToolResult
from eatif.model.walk import Exchange
from eatif.readers.kit.values import count_of, object_at, text_at
from eatif_generated.atif import Trajectory

_CALL_FACTS = ("title", "category", "target", "mcp_server", "code_mode_wrapper", "status")


class Activity:
    """Of one trajectory, in the forms that `restore_call` and `restore_commits` read."""

    def __init__(self, run: Trajectory) -> None:
        facts = in_written_shapes(extension_data(run))
        activity = object_at(facts, "activity")
        self.commits = objects(activity.get("commits"))
        self._folder, self._touched = text_at(facts, "workspace", "cwd"), set(activity.get("files_touched") or ())
        self._has_uncounted_change = "lines_added" not in activity

    def of_call(self, exchange: Exchange) -> Json:
        stated = extension_data(exchange.call)
        facts = {key: stated[key] for key in _CALL_FACTS if key in stated}
        if counted := [data for data in map(extension_data, exchange.results) if "lines_added" in data]:
            facts |= {key: int(sum(data.get(key) or 0 for data in counted)) for key in ("lines_added", "lines_removed")}
            facts["files"] = self._files(exchange) or [stated.get("target")]
        elif self._has_uncounted_change and (files := self._files(exchange)):
            facts["files"] = files
        return facts

    def _files(self, exchange: Exchange) -> list[str | None]:
        """A call may give a relative path where the log gave the whole one."""
        from eatif.export.actions import changed_files, full_path

        paths = [file.path for file in changed_files(exchange)]
        for number, path in enumerate(paths):
            if path and path not in self._touched:
                whole = full_path(path, exchange.call, self._folder)
                paths[number] = whole if whole in self._touched else None  # which stands for the call's target
        return paths


def restore_call(facts: Json, call: ToolCall, results: list[ToolResult]) -> None:
    call.title, call.category, call.target, call.mcp_server = (text_at(facts, key) for key in _CALL_FACTS[:4])
    call.code_mode = bool(facts.get("code_mode_wrapper"))
    if not results:
        return
    results[-1].interrupted = facts.get("status") == "interrupted"
    files, lines = facts.get("files"), (count_of(facts.get("lines_added")), count_of(facts.get("lines_removed")))
    # The counts are the whole call's, so its first file bears them.
    results[0].changes = [
        FileChange(path if isinstance(path, str) else None, *((0, 0) if number else lines))
        for number, path in enumerate(files if isinstance(files, list) else ())
    ]


def restore_commits(commits: list[Json], messages: list[Message]) -> None:
    """Each goes to the result that has its time, or else to the last."""
    results = [message for message in messages if isinstance(message, ToolResult) and message.call_id]
    by_time = {result.timestamp: result for result in results}
    for data in commits if results else ():
        if sha := text_at(data, "sha"):
            result = by_time.get(text_at(data, "timestamp"), results[-1])
            result.commits = [*(result.commits or ()), Commit(sha, text_at(data, "branch"), text_at(data, "title"))]
