"""A conversation's figures as entries of the ledger, with the keys by which their copies are known."""

import math
from collections.abc import Iterable, Iterator
from functools import reduce
from hashlib import blake2b
from typing import NamedTuple

from msgspec import Struct, json, msgpack
from msgspec.structs import replace

from eatif.base.errors import InputError
from eatif.base.json_in import storable
from eatif.base.limits import UNIQUE_ID_LENGTH
from eatif.base.times import instant
from eatif.export.figures import Call, Charge, Figures, Member
from eatif.model.transcript import Usage
from eatif.readers.harnesses import HARNESSES
from eatif_generated.totals import SubagentOf

UNKNOWN = "unknown"
NANOS_PER_USD = 10**9

_LARGEST_COUNT = 10**15
_PLAIN_FORMS = ("atif", "ale")
_NO_USAGE = Usage()
_Ids = tuple[str | None, str | None]


class Entry(Struct, array_like=True, gc=False):
    """One charge. The ledger holds it as a plain tuple, with 0 and 1 for flags, which SQLite takes much faster."""

    key: int
    """Entries with one key are one request. It comes from the provider's id, where there is one."""
    has_id: int
    likeness: int
    """Of the tokens, the model and the time: all that shows a copy without an id."""
    likeness_in_session: int
    copied: int
    aside: int
    """It is no step of the main conversation."""
    summed: int
    instant: float | None
    model: str
    metered: int
    is_bound: int
    """Its log lacks some usage."""
    cost: int | None
    tools: str
    """The calls, as JSON."""
    requests: int
    input: int
    cache_read: int
    cache_write: int
    output: int
    reasoning: int
    calls: int
    judged_calls: int
    errors: int
    lines_added: int
    lines_removed: int
    uncounted_edits: int


class Run(NamedTuple):
    """One file's account of a session."""

    session: int
    merit: int
    """Of a session's forms, only the best is counted."""
    sums_key: int
    """Runs with one key have sums that overlap, and only the largest is counted."""
    sums_size: int
    stream_size: int
    """All the tokens of a stream that counts from its session's start. For any other run, 0."""
    is_plain: bool
    """It is ATIF or ALE, which has lost its ids and what it was made from."""
    is_fork: bool
    family: int
    """The same for an export and the files of its subagents."""
    is_subagent_file: bool
    takes_over_until: float
    """The latest time of what it may have from an earlier run: a copy, a sum that goes on, or usage without a time."""


Account = tuple[Run, bytes]
"""With its entries in MessagePack, since they are only passed on until the ledger is settled."""


def account_of(figures: Figures, place: SubagentOf | None, name: str) -> Account:
    """`place` is given for a subagent's own file."""
    try:
        entries = list(_Entries(figures, place).all())
    except (OverflowError, ValueError):
        raise InputError("holds a token count or a cost that is too large to be true", name) from None
    sums_size = _tokens(entry for entry in entries if entry.summed)
    session = _digest(f"{figures.harness} {_scope(figures.root)}")
    is_stream, is_cumulative = _is_stream(figures), _is_cumulative(figures)
    lineage = _lineage(place)
    is_fork = any(step.copied for step in figures.root.steps)
    is_open = any(e.instant is None or (e.summed and (is_fork or not e.aside)) for e in entries)
    run = Run(
        session=session,
        merit=2 * any(entry.output for entry in entries) + (not is_stream),
        sums_key=session if is_cumulative or not is_stream else _digest(f"{session} {figures.started_at or sums_size}"),
        sums_size=sums_size,
        stream_size=_tokens(entries) if is_cumulative else 0,
        is_plain=figures.form in _PLAIN_FORMS,
        is_fork=is_fork,
        family=_digest(
            f"{lineage[0]} {place.started_at}" if place and lineage else f"{figures.root.ids} {figures.started_at}"
        ),
        is_subagent_file=bool(lineage),
        takes_over_until=math.inf if is_open else max((e.instant or 0 for e in entries if e.copied), default=-math.inf),
    )
    return run, msgpack.encode(entries)


def _tokens(entries: Iterable[Entry]) -> int:
    return sum(entry.input + entry.cache_read + entry.cache_write + entry.output for entry in entries)


def _is_stream(figures: Figures) -> bool:
    """ATIF and ALE do not say what they were made from, but totals in place of steps come from a stream."""
    return figures.form == "stream" or (figures.form in _PLAIN_FORMS and bool(figures.root.totals))


def _is_cumulative(figures: Figures) -> bool:
    """Gives whether it is a stream whose totals count from the session's start."""
    if not _is_stream(figures) or figures.has_totals_by_run:
        return False
    return figures.harness in HARNESSES and HARNESSES[figures.harness].cumulative_stream


class _Entries:
    def __init__(self, figures: Figures, place: SubagentOf | None) -> None:
        self._place = place
        self._figures = figures
        self._retimes_forks = figures.harness in HARNESSES and HARNESSES[figures.harness].retimes_forks
        # Where steps have no id, time or tokens, only its first figures tell a stream from the session's others.
        first = next((charge.usage for charge in figures.root.totals if charge.usage), None)
        self._run = (first.prompt, first.output) if first and _is_stream(figures) else None
        self._seen: dict[object, int] = {}

    def all(self) -> Iterator[Entry]:
        scope = _scope(self._figures.root)
        if (lineage := _lineage(self._place)) and _is_unique(lineage[0]):  # as if it were embedded
            scope = reduce(_inner_scope, [*lineage, self._figures.root.ids], "")
        elif self._place:
            scope = f"{self._place} {scope}"
        yield from self._of(self._figures.root, scope, is_covered=bool(self._place and self._place.in_recorded_totals))
        for charge in self._figures.off_step:
            yield self._entry(charge, scope, aside=True, summed=not charge.requests)

    def _of(self, member: Member, scope: str, is_covered: bool) -> Iterator[Entry]:
        """Where totals cover a step, it counts as a request and for its calls, and the totals for its tokens."""
        aside = member is not self._figures.root or self._place is not None
        is_bound = bool(member.lower_bounds)
        for step in member.steps:
            is_free = is_covered or member.totals or not (step.requests or step.usage)
            charge = replace(step, usage=_NO_USAGE, cost_usd=0) if is_free else step
            yield self._entry(charge, scope, aside, summed=False, is_bound=is_bound)
        for charge in () if is_covered else member.totals:
            yield self._entry(charge, scope, aside, summed=True, is_bound=is_bound)
        for subagent in member.subagents:
            inner = _inner_scope(scope, subagent.ids)
            yield from self._of(subagent, inner, is_covered or member.totals_hold_subagents)

    def _likenesses(self, charge: Charge, scope: str) -> tuple[int, int]:
        """The forms of one session agree on a request's tokens. Across sessions, its time must agree as well."""
        harness, usage = self._figures.harness, charge.usage or _NO_USAGE
        tokens = f"{harness} {usage.prompt} {usage.cache_read} {usage.output}"
        is_retimed = usage.output and self._retimes_forks
        timed = f"{tokens} {charge.model} {None if is_retimed else charge.timestamp}"
        run = None if charge.timestamp else self._run
        local = f"{scope} {tokens if usage.prompt else f'{timed} {run} {[call.tool for call in charge.calls]}'}"
        self._seen[scope, timed] = repeats = self._seen.get((scope, timed), 0) + 1
        self._seen[local] = local_repeats = self._seen.get(local, 0) + 1
        return _digest(f"{timed} {repeats}"), _digest(f"{local} {local_repeats}")

    def _entry(self, charge: Charge, scope: str, aside: bool, summed: bool, is_bound: bool = False) -> Entry:
        usage, model, time = charge.usage or _NO_USAGE, storable(charge.model or UNKNOWN), charge.timestamp
        likeness, likeness_in_session = self._likenesses(charge, scope)
        key = _digest(charge.id) if charge.id else likeness if charge.copied else likeness_in_session
        cost = None if charge.cost_usd is None else round(charge.cost_usd * NANOS_PER_USD)
        counts = (
            charge.requests,
            usage.input,
            usage.cache_read,
            usage.cache_write,
            usage.output,
            usage.reasoning or 0,
            *_activity(charge.calls),
        )
        if max(max(counts), -min(counts), abs(cost or 0)) > _LARGEST_COUNT:
            raise OverflowError
        return Entry(
            key,
            1 if charge.id else 0,
            likeness,
            likeness_in_session,
            int(charge.copied),
            int(aside),
            int(summed),
            instant(time) or None,
            model,
            int(charge.usage is not None),
            int(is_bound or usage.output_only or usage.output_unknown),
            cost,
            _as_json(charge.calls),
            *counts,
        )


def _as_json(calls: list[Call]) -> str:
    try:
        return json.encode(calls).decode()
    except UnicodeError:
        return _as_json([replace(call, tool=storable(call.tool)) for call in calls])


def _activity(calls: list[Call]) -> tuple[int, ...]:
    judged = errors = added = removed = uncounted = 0
    for call in calls:
        judged += call.failed is not None
        errors += bool(call.failed)
        added += call.lines_added or 0
        removed += call.lines_removed or 0
        uncounted += call.lines_added is None
    return len(calls), judged, errors, added, removed, uncounted


def _is_unique(ids: _Ids) -> bool:
    return any(len(name or "") >= UNIQUE_ID_LENGTH for name in ids)


def _lineage(place: SubagentOf | None) -> list[_Ids]:
    return [(ancestor.session_id, ancestor.trajectory_id) for ancestor in place.ancestors] if place else []


def _inner_scope(scope: str, ids: _Ids) -> str:
    """A fork can embed its parent's subagents, and only an id of their own shows it."""
    return str(ids) if _is_unique(ids) else f"{scope} {ids}"


def _scope(member: Member) -> str:
    """Trials of one task can share an id such as `1`, or have none. Then their prompt and start tell them apart."""
    if _is_unique(member.ids):
        return str(member.ids)
    start = member.steps[0].timestamp if member.steps else None
    course = start or [(step.usage, len(step.calls)) for step in member.steps + member.totals]
    return str(_digest(f"{member.ids} {member.first_prompt} {course}"))


def _digest(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=8).digest(), signed=True)
