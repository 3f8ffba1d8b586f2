"""Times in ALE's form, and each step's share of a run's duration."""

from datetime import UTC, datetime, timedelta

from eatif.base.times import now, parse_time, time_text

_MILLISECOND = timedelta(milliseconds=1)


def utc(text: object) -> datetime | None:
    try:
        moment = parse_time(text) if isinstance(text, str) else None
        return moment and moment.astimezone(UTC)
    except OverflowError:
        return None


def present() -> datetime:
    return datetime.fromisoformat(now())


def ale_time(moment: datetime, timespec: str = "microseconds") -> str:
    return time_text(moment, timespec)


def milliseconds(start: datetime, end: datetime) -> int:
    return max((end - start) // _MILLISECOND, 0)


class Clock:
    """It never runs back, so the durations that it gives add up to the time from `first` to `latest`."""

    def __init__(self, first: datetime) -> None:
        self.first = self.latest = first
        self._counted = 0

    def advance(self, moment: datetime) -> int:
        self.latest = max(self.latest, moment)
        before, self._counted = self._counted, milliseconds(self.first, self.latest)
        return self._counted - before
