"""A trial of Harbor, as an input. A job is a folder of them."""

from eatif.formats.contracts import Content, Source
from eatif.readers.kit.reading import Log, Reading


def _recognises(log: Log) -> bool:
    if not log.is_folder:
        return False
    from eatif.formats.harbor.records import is_trial

    return is_trial(log.path)


def _read(log: Log, reading: Reading) -> Content:
    from eatif.formats.harbor.trial import read_trial

    return read_trial(log.path, reading)


SOURCE = Source(
    key="harbor",
    label="a Harbor trial",
    recognises=_recognises,
    read=_read,
    claims_folders=True,
    names_media_freely=True,
)
