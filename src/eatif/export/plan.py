"""Everything that the ATIF and its annotation must agree on: the steps, their bills, and the embedded subagents."""

from collections import Counter, deque
from collections.abc import Iterator
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from eatif.base.times import instant, time_span
from eatif.export.accounting import Bill, bill, side_requests
from eatif.export.pricing import Pricer
from eatif.export.retained import retained_counts
from eatif.model.grouping import Grouping, StepDraft, spends_of
from eatif.model.shelf import NO_SHELF, Shelf
from eatif.model.transcript import Prompt, Record, RecordedTotals, Spend, SystemPrompt, Transcript, Usage
from eatif.model.usage import total

UNEMBEDDED = "subagent"
"""The kind of off-step usage that is a subagent's, where it has no step in the export."""


class Plan(Struct, kw_only=True):
    transcript: Transcript
    """Without its messages, so that each can go once its step is built."""
    shelf: Shelf
    trajectory_id: str | None
    level: int
    steps: deque[StepDraft]
    """Those that `take_steps` has not given yet."""
    bills: list[Bill | None]
    """This and the next have an item for every step."""
    copied: list[bool]
    retained: dict[int, dict[str, int]]
    prompts: list[Prompt]
    records: dict[int, Record]
    """By their index among the messages."""
    message_count: int
    trailing: list[tuple[int, Record]]
    started_at: str | None
    ended_at: str | None
    off_step: list[Spend]
    children: list["Plan"] = []
    omitted_children: int = 0
    started: dict[str, list["Plan"]] = {}
    """The children that ran for a call, by the call's unique id."""

    def family(self) -> Iterator["Plan"]:
        yield self
        for child in self.children:
            yield from child.family()

    def take_steps(self) -> Iterator[tuple[int, StepDraft, Bill | None]]:
        """With their numbers. A step then reuses the memory of the messages before it, which is still in the cache."""
        for number, bill_of_step in enumerate(self.bills, 1):
            yield number, self.steps.popleft(), bill_of_step

    def has_conversation(self) -> bool:
        return any(not isinstance(step.first, SystemPrompt) for step in self.steps)

    def spends(self, kind: str | None = None) -> list[Spend]:
        return spends_of((part for bill in self.bills if bill for part in bill.requests), self.transcript, kind)


def make_plan(transcript: Transcript, pricer: Pricer, shelf: Shelf = NO_SHELF) -> Plan:
    """Level by level, so that a parent claims a request before its subagents' copies."""
    claimed: set[str] = set()
    root = _plan(transcript, shelf, 0, pricer, claimed)
    plans = [root]
    queue = deque((child, root) for child in transcript.subagents)
    while queue:
        subagent, host = queue.popleft()
        plan = _plan(subagent, shelf, host.level + 1, pricer, claimed)
        plans.append(plan)
        if plan.steps:
            host.children.append(plan)
        else:  # ATIF has no trajectory without a step, so its host takes what it spent and whom it started
            host.omitted_children += 1
            host.off_step += plan.spends(UNEMBEDDED) + plan.off_step
        queue += ((child, plan if plan.steps else host) for child in subagent.subagents)

    recorded = root.transcript.recorded
    if recorded and recorded.use == "side_requests":
        known = [spend for plan in plans for spend in plan.spends() + plan.transcript.off_step]
        root.off_step += _dated(side_requests(recorded.by_model, known), recorded, known)
    for plan in root.family():
        _link_children(plan)
    return root


def _dated(side: list[Spend], recorded: RecordedTotals, known: list[Spend]) -> list[Spend]:
    """The side requests of a resumed session, run by run, so that a fork's share of them can be told."""
    if not side or len(recorded.history) < 2:
        return side
    waiting = sorted(known, key=lambda spend: instant(spend.timestamp), reverse=True)
    spent: dict[str | None, Usage] = {}
    dated: list[Spend] = []

    def count(spend: Spend) -> None:
        spent[spend.model] = spent.get(spend.model, Usage()).plus(spend.usage)

    for time, stated in recorded.history:
        while waiting and instant(waiting[-1].timestamp) <= instant(time):
            count(waiting.pop())
        for spend in side_requests(stated, [Spend(usage, model) for model, usage in spent.items()]):
            spend.timestamp = time
            count(spend)
            dated.append(spend)
    return dated if total(s.usage for s in dated) == total(s.usage for s in side) else side


def _plan(transcript: Transcript, shelf: Shelf, level: int, pricer: Pricer, claimed: set[str]) -> Plan:
    messages, grouping = transcript.messages, Grouping(transcript.messages)
    times = [message.timestamp for message in messages if message.timestamp]
    started_at, ended_at = time_span(times)

    copied = [step.first.copied for step in grouping.steps]
    identities = [step.parts[0].identity if step.parts else None for step in grouping.steps]
    if level:
        copied = [flag or identity in claimed for flag, identity in zip(copied, identities, strict=True)]
    claimed.update(filter(None, identities))
    # A fork's inherited steps keep their metrics. A subagent's copy of its parent's turns counts nowhere.
    bills = [
        bill(step, transcript, pricer, started_at) if step.parts and not (level and is_copy) else None
        for step, is_copy in zip(grouping.steps, copied, strict=True)
    ]
    return Plan(
        transcript=replace(transcript, messages=[]),
        shelf=shelf,
        trajectory_id=transcript.session_id,
        level=level,
        steps=deque(grouping.steps),
        bills=bills,
        copied=copied,
        retained=retained_counts(grouping.steps, messages),
        prompts=[step.first for step in grouping.steps if not step.parts and isinstance(step.first, Prompt)],
        records=dict(chain(*(step.context for step in grouping.steps if step.context), grouping.trailing)),
        message_count=len(messages),
        trailing=grouping.trailing,
        started_at=started_at,
        ended_at=ended_at,
        off_step=list(transcript.off_step),
    )


def _link_children(parent: Plan) -> None:
    if not parent.children:
        return
    by_call: dict[tuple[str | None, int], list[Plan]] = {}
    by_session: dict[str | None, Plan] = {}
    taken: set[str] = set()
    for child in parent.children:
        name = child.trajectory_id or "subagent"
        while name in taken:
            name += f"-{len(taken) + 1}"
        taken.add(name)
        child.trajectory_id = name
        by_call.setdefault((child.transcript.parent_call_id, child.transcript.parent_call_repeat), []).append(child)
        by_session.setdefault(child.transcript.session_id, child)

    repeats: Counter[str] = Counter()
    for draft in (draft for step in parent.steps for draft in step.calls):
        children = by_call.pop((draft.call.id, repeats[draft.call.id]), [])
        repeats[draft.call.id] += 1
        for _, result in draft.results:
            named = by_session.get(result.subagent_id) if result.subagent_id else None
            if named and not any(named is child for child in children):
                children.append(named)
        if children:
            parent.started[draft.id] = children
