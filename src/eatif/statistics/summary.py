"""All that `stats` needs of one run. It depends on the run's files and the prices alone, so it can be kept."""

from collections.abc import Iterator

from msgspec import Struct

from eatif.base.files import StrPath
from eatif.base.findings import Finding
from eatif.export.figures import Figures, family_of, figures_of
from eatif.export.pricing import Pricer
from eatif.model.media import Media
from eatif.model.usage import totals_extra
from eatif.pipeline.conversion import read
from eatif.pipeline.discover import Keeping, Ref, Worked
from eatif.pipeline.exporting import export_for_figures
from eatif.pipeline.selection import Traits, traits_of
from eatif.readers.kit.reading import Reading
from eatif.redaction.messages import redact_findings
from eatif.redaction.scrub import without_secrets
from eatif.statistics.entries import Account, account_of
from eatif.statistics.facts import Facts, facts_of


class Summary(Struct, array_like=True):
    account: Account
    facts: Facts
    traits: Traits
    findings: list[Finding]
    """Redacted, and with the paths that were read."""
    may_be_kept: bool


def summary_of(ref: Ref, prices: StrPath | None) -> Worked[Summary]:
    reading, pricer = Reading(Media(reads_linked=False), ref.session_id), Pricer(prices)
    trajectory = export_for_figures(read(ref, reading), pricer, ref.path)
    place, figures = totals_extra(trajectory.final_metrics).subagent_of, figures_of(trajectory, pricer)
    traits, account = traits_of(trajectory), account_of(figures, place, ref.path)
    facts = facts_of(trajectory, figures, traits)
    findings = redact_findings(reading.findings) if reading.findings else []
    names = sorted({*traits.models, *_names_in(figures), *(text for text in facts if isinstance(text, str))})
    # A credential is not copied to another file, and what kept a file from being read may pass.
    may_be_kept = without_secrets(names) == names and all(item.code != "unreadable-file" for item in findings)
    return Summary(account, facts, traits, findings, may_be_kept), []


def keeping_of(pricer: Pricer) -> Keeping:
    return Keeping(tuple[Summary, list[Finding]], pricer.version, _may_be_kept)


def _may_be_kept(result: Worked[Summary]) -> bool:
    return result[0].may_be_kept


def _names_in(figures: Figures) -> Iterator[str]:
    """Gives the names of the models and the tools."""
    for member in family_of(figures.root):
        for charge in (*member.steps, *member.totals):
            yield charge.model or ""
            yield from (call.tool for call in charge.calls)
    yield from (charge.model or "" for charge in figures.off_step)
