"""The parts of an ATIF step that may be absent, or may be text or a list."""

from collections.abc import Sequence

from eatif_generated.atif import ContentPart, ObservationResult, Step


def results_in(step: Step) -> Sequence[ObservationResult]:
    return (step.observation and step.observation.results) or ()


def text_of(content: str | list[ContentPart] | None) -> str:
    if isinstance(content, list):
        return "\n".join(part.text for part in content if part.text)
    return content or ""
