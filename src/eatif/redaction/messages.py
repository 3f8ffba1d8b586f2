"""Findings and errors quote their input, and must not quote a credential."""

import functools

from msgspec.structs import replace

from eatif.base.errors import EatifError, InvalidTrajectoryError
from eatif.base.findings import Finding
from eatif.redaction.scrub import Scrubber
from eatif.redaction.shapes import cut_short


def redact_findings(findings: list[Finding]) -> list[Finding]:
    return [replace(it, message=_redacted(it.message), pointer=_redacted(it.pointer)) for it in findings]


def redact_error(error: EatifError) -> None:
    error.reason = _redacted(error.reason)
    error.args = (error.reason, *error.args[1:])
    if isinstance(error, InvalidTrajectoryError):
        error.findings = redact_findings(error.findings)


@functools.lru_cache(maxsize=1024)
def _redacted(text: str) -> str:
    """Cached, since one producer makes the same mistake in file after file."""
    text = Scrubber().value(text)
    for start, end, kind in reversed(list(cut_short(text))):
        text = f"{text[:start]}[REDACTED:{kind}]{text[end:]}"
    return text
