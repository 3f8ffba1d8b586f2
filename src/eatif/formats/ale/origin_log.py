"""The native log that a run directory keeps, and how it compares with ALE's reading of it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from eatif.base.errors import InputError
from eatif.base.files import is_inside
from eatif.base.footprint import is_dir, is_file, matching
from eatif.export.plan import make_plan
from eatif.export.pricing import Pricer
from eatif.export.totals import final_metrics
from eatif.formats.ale.directory import ORIGIN_LOG
from eatif.formats.ale.tokens import Counting, harness_key
from eatif.formats.atif import SOURCE as ATIF
from eatif.formats.contracts import Source
from eatif.formats.sources import detect, source_named
from eatif.model.transcript import Response, Transcript
from eatif.model.usage import total
from eatif.readers.harnesses import HARNESSES
from eatif.readers.kit.reading import Log
from eatif_generated import ale, atif

_USUAL_NAMES = ("logs/agent/trajectory.json", ".", "transcript.jsonl")
"""Within a harness's working directory. Some readers take the directory itself, and find their files in it."""


def work_folders(run: Path) -> list[Path]:
    origin = run / ORIGIN_LOG
    folders = [*matching(origin, "*"), origin]
    return [folder for folder in folders if is_dir(folder) and is_inside(folder, run)]


def find_log(run: Path, named: str | None) -> tuple[Log, Source] | None:
    """The harness's log and its kind. `named` is the path that the run's events give for it, if any."""
    for path in _candidates(run, named):
        if is_inside(path, run) and (is_file(path) or is_dir(path)):
            log = Log(path)
            with suppress(InputError):  # the run's own trajectory then serves
                if (source := detect(log)) and (source.is_harness or _holds_a_log(source, log)):
                    return log, source
    return None


def source_for_agent(source: Source, agent_names: list[str]) -> Source:
    """A harness that borrows a format may leave no mark of its own, and then only the run tells."""
    for key in map(harness_key, agent_names):
        if key in HARNESSES and (lender := HARNESSES[key].borrows) and lender.key == source.key:
            return source_named(key)
    return source


def _holds_a_log(source: Source, log: Log) -> bool:
    return source.key in (ATIF.key, "harbor") and source.recognises(log)


def _candidates(run: Path, named: str | None) -> Iterator[Path]:
    if named:
        yield run / named
    folders = work_folders(run)
    yield from (folder / name for folder in folders for name in _USUAL_NAMES)
    yield from (path for folder in folders for path in matching(folder, "*.json*") if not path.name.startswith("_"))


def calls_in(source: Transcript | atif.Trajectory | ale.Trajectory) -> int:
    """Distinct ones, subagents' included."""
    if isinstance(source, Transcript):
        own = sum(len(message.calls or ()) for message in source.messages if isinstance(message, Response))
        return own + sum(map(calls_in, source.subagents))
    calls = [call for step in source.steps for call in step.tool_calls or ()]
    distinct = {getattr(call, "id", None) or id(call) for call in calls}
    return len(distinct) + sum(map(calls_in, source.subagent_trajectories or ()))


def disagreement(native: Transcript | atif.Trajectory, trajectory: ale.Trajectory) -> str | None:
    """In words. ALE's totals may or may not count what was spent outside the steps."""
    totals, off_step = native.final_metrics if isinstance(native, atif.Trajectory) else None, total(())
    if isinstance(native, Transcript):
        pricer = Pricer()
        plan = make_plan(native, pricer)
        totals = final_metrics(plan, pricer)
        off_step = total(spend.usage for member in plan.family() for spend in member.off_step)
    if totals is None or trajectory.final_metrics is None:
        return None
    theirs = Counting(trajectory.agent.name).total(trajectory.final_metrics)
    prompt, output = totals.total_prompt_tokens or 0, totals.total_completion_tokens or 0
    if (theirs.prompt, theirs.output) in ((prompt, output), (prompt + off_step.prompt, output + off_step.output)):
        return None
    return (
        f"the log in {ORIGIN_LOG}/ has {prompt:,} prompt and {output:,} output tokens, and is used; "
        f"this file has {theirs.prompt:,} and {theirs.output:,}"
    )
