"""The trajectory and the run directory of Agents' Last Exam (ALE), as an input and as an output."""

from itertools import islice
from typing import TYPE_CHECKING, Any

from eatif.base.documents import may_be_lines
from eatif.formats.atif import document_chunks, opens_with_version
from eatif.formats.contracts import Content, Encoder, Export, Source
from eatif.readers.kit.reading import Log, Reading
from eatif.validation.identify import is_ale

if TYPE_CHECKING:
    from eatif.validation.policy import Policy
    from eatif.validation.report import Report


def _recognises(log: Log) -> bool:
    if log.is_folder:
        from eatif.formats.ale.directory import is_run_directory

        return is_run_directory(log.path)
    return opens_with_version(log, b"ALE-") or is_ale(log.first)


def _has_lines(log: Log) -> bool:
    is_file = not log.is_folder
    return is_file and may_be_lines(log.start, str(log.path)) and len(list(islice(log.documents(), 2))) > 1


def _read(log: Log, reading: Reading) -> Content:
    from eatif.formats.ale.reading import read_ale

    return read_ale(log, reading)


def _check(log: Log, policy: "Policy") -> "Report":
    from eatif.formats.ale.run_checks import check_run
    from eatif.formats.ale.trajectory_checks import check_trajectories

    if log.is_folder:
        return check_run(log.path, policy)
    return check_trajectories(log.documents(), policy)


def _prepare(export: Export) -> tuple[Any, dict[str, bytes]]:
    from eatif.formats.ale.writing import to_ale

    return to_ale(export.trajectory, export.media.referred_to(export.trajectory), export.pricer)


SOURCE = Source(
    key="ale",
    label="an ALE trajectory",
    recognises=_recognises,
    read=_read,
    check=_check,
    has_lines=_has_lines,
    claims_folders=True,
    keeps_images=True,
)
ENCODER = Encoder(_prepare, document_chunks)
