"""`repair` and `strip` for whole deliveries."""

import re
from typing import TYPE_CHECKING, Unpack

from eatif.base.errors import InputError, UsageError
from eatif.base.files import StrPath
from eatif.base.findings import Finding
from eatif.model.extensions import strip_in_place
from eatif.model.tree import Json
from eatif.model.versions import CACHED_WITHIN_PROMPT, parse_version
from eatif.pipeline.links import Links
from eatif.pipeline.locate import Inputs
from eatif.pipeline.rewriting import Rewritten, RewrittenFile, Verb, rewrite
from eatif.pipeline.workers import Parallel
from eatif.validation import codes
from eatif.validation.as_given import plain_data
from eatif.validation.faults import kind_of, shown
from eatif.validation.policy import Policy
from eatif.validation.unwrap import Unwrapped, as_they_are, unwrapped
from eatif_generated.rule_tables import VERSIONS

if TYPE_CHECKING:
    from eatif.validation.repair import Repair


def repair_all(
    paths: Inputs,
    out: StrPath | None = None,
    *,
    dry_run: bool = False,
    force: bool = False,
    **parallel: Unpack[Parallel],
) -> Rewritten:
    """Write a mended copy of each file, with its media and linked files. A file that fails costs that file only."""
    if out is None and not dry_run:
        raise UsageError("name the file or the folder to write to, or ask for a dry run")
    return rewrite(paths, out, REPAIR, parallel, dry_run=dry_run, force=force)


def strip_all(paths: Inputs, out: StrPath, *, force: bool = False, **parallel: Unpack[Parallel]) -> Rewritten:
    """Write each file without its extensions, with its media and linked files."""
    return rewrite(paths, out, STRIP, parallel, force=force)


def mended(piece: Unwrapped, *, check_media: bool = True) -> "Repair":
    from eatif.validation.repair import repaired

    return repaired(piece.document, _metrics_of, Policy(check_media).rules(piece.document.path), piece.changes)


def _metrics_of(reported: Json, version: object) -> Json:
    """A count that the provider did not report stays unknown."""
    from eatif.model.transcript import Response
    from eatif.readers.dialects.provider_usage import add_usage

    try:
        add_usage(response := Response(), reported)
    except InputError:
        return {}
    if (usage := response.usage) is None:
        return {}
    names = " ".join(name for name, value in reported.items() if kind_of(value) == "integer")
    is_cache_apart = version in VERSIONS and parse_version(str(version)) < CACHED_WITHIN_PROMPT
    metrics: Json = {}
    if re.search("prompt|input", names):
        metrics["prompt_tokens"] = usage.prompt - usage.cache_read * is_cache_apart
    if re.search("completion|output|candidates", names):
        metrics["completion_tokens"] = usage.output
    if usage.cache_read:
        metrics["cached_tokens"] = usage.cache_read
    if kind_of(cost := reported.get("cost_usd", reported.get("cost"))) in ("integer", "number"):
        metrics["cost_usd"] = cost
    return metrics


def _repair(piece: Unwrapped, links: Links, record: RewrittenFile) -> Json:
    document = piece.document
    result = mended(piece, check_media=links.folder is not None)
    if finding := next((each for each in result.remaining if each.code == codes.NON_FINITE_NUMBER.name), None):
        raise InputError(f"not written: {finding.reason}", document.name, finding.line)
    record.changes += result.changes
    record.remaining += result.remaining
    is_valid = result.valid
    for node, key, way in links.follow(result.data):
        if way is None:
            record.failures.append(_left_behind(node[key], record))
            is_valid &= key != "path"
            continue
        code = codes.MISSING_MEDIA if key == "path" else codes.MISSING_TRAJECTORY_FILE
        message = f"changed the path {shown(node[key])} to {shown(way)}, which leads there from the copy"
        record.changes.append(
            Finding(code=code.name, severity="warning", line=document.line, message=message, path=document.name)
        )
        node[key] = way
    record.invalid += not is_valid
    return result.data


def _strip(piece: Unwrapped, links: Links, record: RewrittenFile) -> Json:
    data = plain_data(piece.document, finite=True).data  # a NaN found later would cut the output short
    _strip_data(data, links, record)
    return data


def _strip_data(data: Json, links: Links, record: RewrittenFile) -> None:
    strip_in_place(data)
    record.failures += (_left_behind(node[key], record) for node, key, _ in links.follow(data))


def _left_behind(path: str, record: RewrittenFile) -> str:
    return f"{record.path}: {shown(path)} lies outside the input, so the copy cannot reach it; name a folder with both"


REPAIR = Verb(unwrapped, _repair)
STRIP = Verb(as_they_are, _strip, _strip_data)
