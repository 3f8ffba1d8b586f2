"""The verdict on ATIF documents, and their models."""

import os
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING

from eatif.base.documents import Document
from eatif.validation.faults import Fault
from eatif.validation.identify import SAMPLE_LINES, not_a_trajectory, other_lines
from eatif.validation.linked_files import missing_files
from eatif.validation.parsing import Parsed, parse_data, parse_model, parse_text
from eatif.validation.positions import Positions
from eatif.validation.report import Judged, Report, report_of
from eatif.validation.verdict import Rule, errors_of, faults_of
from eatif.validation.warning_rules import pedantic_warnings
from eatif_generated.atif import Trajectory

if TYPE_CHECKING:
    from eatif.validation.places import ExtraSchemas


class Policy:
    """What is checked besides the rules of the format."""

    def __init__(self, check_media: bool = True, extras: "ExtraSchemas | None" = None, pedantic: bool = False) -> None:
        self.check_media, self.extras, self.pedantic = check_media, extras, pedantic

    def rules(self, path: str | None) -> list[Rule]:
        """For the documents of a file, or without a `path` for those of no file."""
        rules: list[Rule] = []
        if self.check_media and path is not None:
            rules.append(partial(missing_files, folder=os.path.dirname(path)))
        if self.pedantic:
            rules.append(pedantic_warnings)
        if self.extras:
            from eatif.validation.team_extras import TeamExtras

            rules.append(TeamExtras(self.extras))
        return rules


def check(documents: Iterator[Document], policy: Policy) -> tuple[Report, bool]:
    """The report on the documents of one file, and whether they could be checked as ATIF at all."""
    head = list(islice(documents, SAMPLE_LINES))
    first = head[0]
    if fault := lines_fault(head):
        return report_of([Judged(Document(None, first.name), [fault])]), False
    rules, is_atif = policy.rules(first.path), first.line is not None

    def judged(document: Document) -> Judged:
        nonlocal is_atif
        parsed, positions = parse(document, verdict_only=not policy.extras)
        is_atif |= parsed.trajectory is not None
        return Judged(document, faults_of(parsed, rules), positions)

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
    Judged(document, errors_of(parsed), positions).refuse()
    assert parsed.trajectory is not None
    return parsed.trajectory


def require_valid(trajectory: Trajectory, name: str) -> None:
    """Raise InvalidTrajectoryError if a model has an error. NaN in its user data is left for `dump` to refuse."""
    Judged(Document(None, name), errors_of(parse_model(trajectory))).refuse()
