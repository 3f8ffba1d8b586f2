"""Every captured public log converts to every format, and every public ATIF file that is valid converts too."""

import csv
import json

import pytest

import eatif
from eatif.base.errors import NoConversationError
from eatif.readers.detect import harness_of
from tests.harbor_oracle import harbor_errors
from tests.support import SHARED

pytestmark = pytest.mark.corpus

PUBLIC = SHARED / "corpus/public"


def captured_logs():
    with (PUBLIC / "manifest.tsv").open(encoding="utf-8") as file:
        rows = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    paths = [PUBLIC / row[0] for row in rows if row[0].startswith("native/") and "captured" in row]
    logs = [path for path in paths if ("terminus-2" in path.parts and path.suffix == ".json") or harness_of(path)]
    assert len(logs) > 150
    return logs


def exports(paths):
    converted = 0
    for path in paths:
        try:
            yield path, eatif.convert(path).trajectory, eatif.convert(path, format="atif").trajectory
        except NoConversationError:
            continue
        converted += 1
    assert converted > 0.95 * len(paths)


def valid_trajectories():
    return [path for path in sorted((PUBLIC / "atif").rglob("*.json")) if eatif.validate(path, check_media=False).valid]


def test_logs_keep_the_strip_law_and_convert_to_ale():
    for path, extended, plain in exports(captured_logs()):
        assert eatif.dumps(eatif.strip(extended)) == eatif.dumps(plain), path
        assert eatif.validate(eatif.dumps(eatif.convert(path, format="ale").trajectory).encode()).valid, path


def test_trajectories_keep_the_strip_law():
    for path, extended, plain in exports(valid_trajectories()):
        assert eatif.strip(extended) == plain, path


@pytest.mark.harbor
def test_harbor_accepts_every_export():
    for path, *both in exports(captured_logs() + valid_trajectories()):
        for trajectory in both:
            assert harbor_errors(json.loads(eatif.dumps(trajectory))) == [], path
