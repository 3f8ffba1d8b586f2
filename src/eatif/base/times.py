"""Timestamps, which are ISO 8601 text everywhere in eatif."""

import os
import time
from datetime import UTC, datetime

from eatif.base.errors import UsageError


def parse_time(text: str | None) -> datetime | None:
    """None for anything but ISO 8601. A time without a zone is taken as UTC."""
    try:
        moment = datetime.fromisoformat(text or "")
    except ValueError:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def instant(text: str | None) -> float:
    """Seconds since 1970, or 0 for no time. Times are ordered by this, since offsets and precisions differ."""
    moment = parse_time(text)
    return moment.timestamp() if moment else 0


def time_span(times: list[str]) -> tuple[str | None, str | None]:
    """The earliest and the latest, as they are written. Text that is no time is passed over."""
    # Times in UTC and of one length are in the order of their text, which spares parsing each.
    if len(set(map(len, times))) == 1 and "".join(times).count("Z") == len(times):
        first, last = min(times), max(times)
        if instant(first) and instant(last):
            return first, last
    dated = [(moment, text) for text in times if (moment := parse_time(text))]
    return (min(dated)[1], max(dated)[1]) if dated else (None, None)


def time_text(moment: datetime, timespec: str = "milliseconds") -> str:
    return moment.isoformat(timespec=timespec).replace("+00:00", "Z")


def iso_time(epoch: float | None) -> str | None:
    """From seconds or milliseconds since 1970, which their size tells apart."""
    if not epoch:
        return None
    try:
        moment = datetime.fromtimestamp(epoch / 1000 if epoch > 1e11 else epoch, UTC)
    except (ValueError, OverflowError, OSError):
        return None
    return time_text(moment)


def now() -> str:
    """SOURCE_DATE_EPOCH, where it is set, stands for the present."""
    fixed = os.environ.get("SOURCE_DATE_EPOCH")
    try:
        moment = datetime.fromtimestamp(int(fixed) if fixed else time.time(), UTC)
    except (ValueError, OverflowError, OSError):
        raise UsageError(f'SOURCE_DATE_EPOCH must be whole seconds since 1970, not "{fixed}"') from None
    return time_text(moment)
