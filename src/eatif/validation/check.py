"""The verdict on ATIF documents, and their models."""

from collections.abc import Iterator
from itertools import chain, islice

from eatif.base.documents import Document
from eatif.validation import codes
from eatif.validation.duplicates import sketch_of
from eatif.validation.faults import Fault, errors_among
from eatif.validation.identify import SAMPLE_LINES, not_a_trajectory, other_lines
from eatif.validation.parsing import parse_data, parse_text
from eatif.validation.parts import Parsed
from eatif.validation.policy import Policy as Policy
from eatif.validation.positions import Positions
from eatif.validation.report import Judged, Report, report_of
from eatif.validation.verdict import errors_of, faults_of
from eatif_generated.atif import Trajectory


def check(documents: Iterator[Document], policy: Policy, *, is_alone: bool = False) -> tuple[Report, bool]:
    """The report on the documents of one file, and whether they could be checked as ATIF at all.

    `is_alone` says that no other file is searched for duplicates of them.
    """
    head = list(islice(documents, SAMPLE_LINES))
    first = head[0]
    if fault := lines_fault(head):
        return report_of([Judged(Document(None, first.name), [fault])]), False
    rules, is_atif = policy.rules(first.path), first.line is not None

    def judged(document: Document) -> Judged:
        nonlocal is_atif
        parsed, positions = parse(document, verdict_only=not policy.further_rules)
        faults = faults_of(parsed, rules)
        if parsed.trajectory is None:
            return Judged(document, faults, positions)
        is_atif = True
        is_compared = (document.line or not is_alone) and not errors_among(parsed.faults)
        sketch = sketch_of(parsed.trajectory) if is_compared else None
        return Judged(document, policy.graded(policy.screened(document, faults)), positions, sketch)

    return report_of(map(judged, chain(head, documents))), is_atif


def lines_fault(head: list[Document]) -> Fault | None:
    """Given the first documents of a file: why they are lines of something else than trajectories."""
    return other_lines([line.content for line in head if isinstance(line.content, bytes)]) if head[0].line else None


def only_document(documents: Iterator[Document]) -> Document:
    """The document of a file that must hold one trajectory."""
    head = list(islice(documents, SAMPLE_LINES))
    if len(head) > 1:
        fault = lines_fault(head) or not_a_trajectory("several, one on each line")
        Judged(Document(None, head[0].name), [fault]).refuse()
    return head[0]


def parse(document: Document, *, verdict_only: bool = False) -> tuple[Parsed, Positions | None]:
    if not isinstance(document.content, bytes):
        return parse_data(document.content), None
    positions = Positions(document.content)
    return parse_text(positions, verdict_only=verdict_only), positions


def loaded(document: Document) -> Trajectory:
    """Its model. InvalidTrajectoryError is raised if it has an error."""
    parsed, positions = parse(document)
    if errors := errors_of(parsed):
        Judged(document, errors, positions).refuse(_repair_advice(document, errors))
    assert parsed.trajectory is not None
    return parsed.trajectory


def _repair_advice(document: Document, errors: list[Fault]) -> str:
    if not any(fault.code.name in codes.MENDABLE for fault in errors):
        return ""
    from eatif.validation.repair import can_be_mended

    return "; `eatif repair` can mend this trajectory" * can_be_mended(document)
