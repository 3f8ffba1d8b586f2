"""Findings and errors quote their input, and must not quote a credential."""

from msgspec.structs import replace

from eatif.base.errors import EatifError, InvalidTrajectoryError
from eatif.base.findings import Finding
from eatif.redaction.scrub import Scrubber
from eatif.redaction.shapes import cut_short


def redact_findings(findings: list[Finding]) -> list[Finding]:
    texts = _redacted([text for finding in findings for text in (finding.message, finding.pointer)])
    return [replace(finding, message=texts[finding.message], pointer=texts[finding.pointer]) for finding in findings]


def redact_error(error: EatifError) -> None:
    error.reason = _redacted([error.reason])[error.reason]
    error.args = (error.reason, *error.args[1:])
    if isinstance(error, InvalidTrajectoryError):
        error.findings = redact_findings(error.findings)


def _redacted(texts: list[str]) -> dict[str, str]:
    distinct = list(dict.fromkeys(texts))
    return dict(zip(distinct, map(_without_beginnings, Scrubber().each(distinct)), strict=True))


def _without_beginnings(text: str) -> str:
    for start, end, kind in reversed(list(cut_short(text))):
        text = f"{text[:start]}[REDACTED:{kind}]{text[end:]}"
    return text
