"""ISO 8601, including the few forms of it that Python's parser, and so Harbor, refuses."""

import re
from datetime import datetime, timedelta

_ORDINAL_DATE = r"(\d{4})-?(\d{3})(?!\d)"
_END_OF_DAY = r"(?<=T)24(?=(?::?00){0,2}(?:[.,]0+)?(?:$|[Z+-]))"
_LEAP_SECOND = r"(T\d\d:?\d\d:?)60"


def parsed(text: str) -> datetime | None:
    """The time, if Harbor can read it as written."""
    try:
        return datetime.fromisoformat(text.replace("Z", "+00:00"))
    except ValueError:
        return None


def portable(text: str) -> str | None:
    """The same time in a form that Harbor reads, or None if the text is no time. A leap second becomes second 59."""
    if parsed(text):
        return text
    text = text.upper()
    if ordinal := re.match(_ORDINAL_DATE, text):
        try:
            day = datetime.strptime(f"{ordinal[1]}-{ordinal[2]}", "%Y-%j")
        except ValueError:
            return None
        if day.year != int(ordinal[1]):  # strptime lets day 366 run over
            return None
        text = day.date().isoformat() + text[ordinal.end() :]
    text, ends_day = re.subn(_END_OF_DAY, "00", re.sub(_LEAP_SECOND, r"\g<1>59", text))
    time = parsed(text)
    if time is None or (ends_day and time.date() == datetime.max.date()):
        return None
    return (time + timedelta(days=1)).isoformat() if ends_day else text
