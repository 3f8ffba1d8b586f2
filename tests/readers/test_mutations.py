"""Whatever is done to a sample's records, the result is a valid export or one of our own errors."""

import copy
import json
import os
import shutil

from hypothesis import given, settings
from hypothesis import strategies as st

import eatif
from eatif.readers.detect import harness_of
from eatif.readers.harnesses import HARNESSES
from eatif.readers.kit.reading import Reading
from tests.readers.figures import every_sample, sample_logs
from tests.support import write_lines

ODD_VALUES = [None, True, 0, -1, 1.5, 1e308, 10**30, 10**400, float("nan"), "", "x", "\ud800", "\0", "../..", "{"]
ODD_VALUES += [[], {}, [None], ["x"], [[]], [{}], {"type": "x"}, {"type": []}, {"text": 1}]


def places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from places(child)


def mutate(records, random):
    everywhere = list(places(records))
    if not everywhere:
        return
    node, key = random.choice(everywhere)
    other, other_key = random.choice(everywhere)
    match random.randrange(6):
        case 0:
            del node[key]
        case 1:
            node[key] = copy.deepcopy(other[other_key])
        case 2:
            records.insert(random.randrange(len(records)), copy.deepcopy(random.choice(records)))
        case 3:
            del records[random.randrange(len(records))]
        case _:
            node[key] = copy.deepcopy(random.choice(ODD_VALUES))


def test_every_harness_has_a_sample():
    assert {harness_of(path).key for path in sample_logs()} == set(HARNESSES)


@every_sample
def test_a_mutated_log_gives_a_valid_export_or_our_own_error(sample, tmp_path):
    original = [record for _, record, _ in Reading().records(sample, dict)]
    path = shutil.copytree(sample.parent, tmp_path / "logs") / sample.name

    examples, converted = int(os.environ.get("EATIF_EXAMPLES", "40")), []

    @settings(max_examples=examples)
    @given(st.randoms(use_true_random=True), st.integers(1, 8), st.sampled_from(["eatif", "eatif", "ale", "chat"]))
    def check(random, count, format):
        records = copy.deepcopy(original)
        for _ in range(count):
            mutate(records, random)
        try:
            conversion = eatif.convert(write_lines(path, records), format=format)
        except eatif.InvalidTrajectoryError:
            raise  # the exporter made something invalid
        except eatif.EatifError:
            return
        converted.append(format)
        text = b"".join(conversion.chunks())
        if format == "chat":
            assert all(json.loads(row)["messages"] for row in text.splitlines())
        else:
            assert eatif.validate(text, check_media=False).valid

    check()
    assert len(converted) >= examples // 4, "a reader that refuses every damaged log proves nothing"
