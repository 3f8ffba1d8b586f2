"""The contexts that Hermes sent. A compaction writes the next one whole, with the output that it shortened."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from eatif.readers.hermes.history import Said, is_same_write, without_copies


class Context(NamedTuple):
    copies: list[Said] | None
    """What it opens with. None where that cannot be told from its own rows."""
    own: list[Said]


def contexts_in(rows: list[Said]) -> Iterator[Context]:
    originals = {id(said.row) for said in without_copies(rows)}
    copies = {place for place, said in enumerate(rows) if said.summary or id(said.row) not in originals}
    summaries = [place for place, said in enumerate(rows) if said.summary]
    # An export, and a session that a compaction started, lack the rows that their first context repeats.
    if summaries and not any(said.row.compacted for said in rows) and min(copies) == summaries[0]:
        summary = rows[summaries[0]]
        if not (summary.is_only_summary and isinstance(written := summary.row.timestamp, float)):
            yield Context(None, rows)
            return
        copies.update(range(summaries[0]))
        for place in range(summaries[0], len(rows)):
            time = rows[place].row.timestamp
            if not (isinstance(time, float) and (time < written or is_same_write(time, written))):
                break
            copies.add(place)

    opening: list[Said] = []
    for is_copy, places in groupby(range(len(rows)), copies.__contains__):
        run = [rows[place] for place in places]
        if not is_copy:
            yield Context(opening, run)
        elif any(said.summary for said in run) or (len(run) > 1 and run[0].key == rows[0].key):
            opening = _last_write(run)
        else:  # a row that was merely written twice
            opening = []


def _last_write(copies: list[Said]) -> list[Said]:
    """Of compactions that followed each other. Each write begins as the first does, and ends up archived."""
    start = 0
    for place, said in enumerate(copies[1:], 1):
        is_next = copies[place - 1].row.compacted and not said.row.compacted
        is_repeat = (said.summary or said.key) == (copies[0].summary or copies[0].key)
        if is_next or (is_repeat and any(later.summary for later in copies[place:])):
            start = place
    return copies[start:]
