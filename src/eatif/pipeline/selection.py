"""Which runs a batch keeps: by time, harness, model, task and reward."""

import math
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, Any, TypedDict

from msgspec import Struct

from eatif.base.errors import InputError, UsageError
from eatif.base.times import instant, now, time_span
from eatif.model.outcome import Outcome, outcome_of
from eatif.model.walk import walk
from eatif_generated.atif import Trajectory

if TYPE_CHECKING:
    from eatif.pipeline.discover import Coverage

_SECONDS = {"m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}


class Selection(TypedDict, total=False):
    """The keyword arguments that choose runs. A run must meet all of them."""

    since: date | str | None
    """Keep the runs active since a date, a time, or an age such as `7d`."""
    until: date | str | None
    """Keep the runs active until then. A date stands for the whole of that day."""
    only_harness: str | Sequence[str] | None
    """Keep the runs of this harness: a name or a glob, or several of which one must match."""
    model: str | Sequence[str] | None
    """Keep the runs that used this model, named in the same way."""
    task: str | Sequence[str] | None
    """Keep the runs of this task, named in the same way."""
    min_reward: float | None
    """Keep the runs with a valid reward of at least this."""


class NotSelectedError(InputError):
    """A run is not among those that were asked for. A batch counts it, and goes on."""


class Traits(Struct, array_like=True):
    """All that a selection asks of a run."""

    harness: str
    task: str | None
    reward: float | None
    models: list[str]
    first: float | None
    last: float | None
    """When it was active, in seconds since 1970."""


class Selector(Struct, frozen=True, kw_only=True):
    """A selection that has been checked, with its times in seconds since 1970."""

    since: float | None = None
    until: float | None = None
    harnesses: tuple[str, ...] = ()
    models: tuple[str, ...] = ()
    tasks: tuple[str, ...] = ()
    min_reward: float | None = None

    def require(self, trajectory: Trajectory, path: str) -> None:
        if not self.keeps(trajectory):
            raise NotSelectedError("does not match the selection", path)

    def keeps(self, trajectory: Trajectory) -> bool:
        return self == EVERY_RUN or self.matches(traits_of(trajectory))

    def matches(self, run: Traits) -> bool:
        return (
            _any_is_named([run.harness], self.harnesses)
            and _any_is_named([run.task], self.tasks)
            and (self.min_reward is None or (run.reward is not None and run.reward >= self.min_reward))
            and _any_is_named(run.models, self.models)
            and (self.since is None or (run.last is not None and run.last >= self.since))
            and (self.until is None or (run.first is not None and run.first <= self.until))
        )


EVERY_RUN = Selector()


def selector_of(options: Mapping[str, Any], zone: tzinfo | None = None) -> Selector:
    """Checks the options that select. A date or a time without a zone is in `zone`, or else local."""
    since, until, least = options.get("since"), options.get("until"), options.get("min_reward")
    if least is not None and not (isinstance(least, int | float) and math.isfinite(least)):
        raise UsageError(f"the least reward must be a number, not {least!r}")
    selector = Selector(
        since=None if since is None else seconds_at(since, zone),
        until=None if until is None else seconds_at(until, zone, time.max),
        harnesses=_patterns(options.get("only_harness")),
        models=_patterns(options.get("model")),
        tasks=_patterns(options.get("task")),
        min_reward=least,
    )
    if selector.since is not None and selector.until is not None and selector.since > selector.until:
        raise UsageError(f"--since {since} is later than --until {until}")
    return selector


def traits_of(trajectory: Trajectory) -> Traits:
    outcome, models = outcome_of(trajectory) or Outcome(), sorted(filter(None, set(_models_of(trajectory))))
    first, last = (instant(stamp) if stamp else None for stamp in _active_span(trajectory))
    return Traits(trajectory.agent.name, outcome.task, outcome.reward, models, first, last)


def _active_span(trajectory: Trajectory) -> tuple[str | None, str | None]:
    """Gives the first and last times of a run's own steps, or else of the trial that it is."""
    steps = (step for member in walk(trajectory) for step in member.steps if not step.is_copied_context)
    of_trial = map((trajectory.extra or {}).get, ("started_at", "ended_at"))
    times = [step.timestamp for step in steps if step.timestamp]
    return time_span(times or [stamp for stamp in of_trial if isinstance(stamp, str)])


def refuse_empty_selection(coverage: "Coverage") -> None:
    """For a verb that replaces a file: an earlier one would stay, and pass for the result."""
    if coverage.unselected and not (coverage.read or coverage.failures):
        raise InputError(f"nothing was written, because no run matches the selection ({coverage.unselected:,} read)")


def without_selection(options: Mapping[str, Any]) -> Any:
    return {name: value for name, value in options.items() if name not in Selection.__optional_keys__}


def seconds_at(when: date | str, zone: tzinfo | None = None, time_of_day: time = time.min) -> float:
    """Gives the seconds since 1970 of a time, of an age such as `36h`, or of a date at `time_of_day`."""
    text = str(when).strip()
    try:
        if text[-1:] in _SECONDS and text[:-1].strip().isdecimal():
            return (datetime.fromisoformat(now()) - timedelta(seconds=int(text[:-1]) * _SECONDS[text[-1]])).timestamp()
        is_date = len(text) <= len("2026-03-02")
        moment = datetime.combine(date.fromisoformat(text), time_of_day) if is_date else datetime.fromisoformat(text)
        return moment.replace(tzinfo=moment.tzinfo or zone).timestamp()
    except (ValueError, OverflowError, OSError):
        raise UsageError(
            f'"{when}" is not a date (2026-03-02), a time (2026-03-02T14:05) or an age (36h, 7d)'
        ) from None


def _patterns(given: str | Sequence[str] | None) -> tuple[str, ...]:
    return tuple(map(str.lower, [given] if isinstance(given, str) else given or ()))


def _any_is_named(names: Iterable[str | None], patterns: tuple[str, ...]) -> bool:
    """`openai/gpt-5` is also known as `gpt-5`, and a name such as `opus[1m]` is no glob of itself."""
    if not patterns:
        return True
    spellings = {part.lower() for name in names if name for part in (name, name.rpartition("/")[2])}
    return any(name == pattern or fnmatchcase(name, pattern) for name in spellings for pattern in patterns)


def _models_of(trajectory: Trajectory) -> Iterable[str | None]:
    for member in walk(trajectory):
        yield member.agent.model_name
        yield from {step.model_name for step in member.steps}
