"""A canary: if a release of msgspec words its errors anew, this fails, and `mismatch_of` must follow."""

import msgspec
import pytest

from eatif.readers.kit.recover import mismatch_of


class Part(msgspec.Struct):
    count: int
    share: float | None = None
    names: dict[str, str] = {}


class Whole(msgspec.Struct):
    parts: list[Part]


@pytest.mark.parametrize(
    ("part", "steps", "expected", "found"),
    [
        ({"count": "1"}, ["count"], int, str),
        ({"count": 1.5}, ["count"], int, float),
        ({"count": None}, ["count"], int, type(None)),
        ({"count": 1, "share": True}, ["share"], float, bool),
        ({"count": 1, "names": []}, ["names"], dict, list),
        ({"count": 1, "names": {"a": {}}}, ["names", None], str, dict),
        (7, [], dict, int),
        ({}, [], None, None),
    ],
)
def test_msgspecs_wording_gives_the_place_and_the_types(part, steps, expected, found):
    with pytest.raises(msgspec.ValidationError) as caught:
        msgspec.json.decode(msgspec.json.encode({"parts": [{"count": 0}, part]}), type=Whole)
    mismatch = mismatch_of(caught.value)
    assert (mismatch.steps, mismatch.expected, mismatch.found) == (["parts", 1, *steps], expected, found)
