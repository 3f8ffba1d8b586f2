"""The two engines of the search for triggers find the same."""

from concurrent.futures import ThreadPoolExecutor

from hypothesis import given
from hypothesis import strategies as st

from eatif.model.shelf import NO_SHELF
from eatif.redaction import search
from eatif.redaction.needles import Needles
from eatif.redaction.rules import rules

WORDS = [b"key", b"_key", b"keys", b"ey", b"a.b", b"\\n", b"key"]
FRESH, WARM = (lambda: Needles(WORDS)), Needles(WORDS)
WARM.ends_in(b" ", to_come=2**30)


@given(st.lists(st.sampled_from([*WORDS, b" ", b"k", b"axb", b"\xff"])).map(b"".join))
def test_every_needle_is_found_in_the_order_of_the_ends(text):
    ends = range(len(text) + 1)
    expected = [(index, end) for end in ends for index, word in enumerate(WORDS) if text[:end].endswith(word)]
    for found in (FRESH().ends_in(text), WARM.ends_in(text)):
        assert sorted(found) == sorted(expected)
        assert [end for _, end in found] == [end for _, end in expected]


def test_the_second_engine_takes_over_by_what_was_searched_or_is_to_come():
    small, large = FRESH(), FRESH()
    small.ends_in(b"key")
    for _ in range(5):
        large.ends_in(b" " * 2**20)
    assert ["_database" in vars(needles) for needles in (small, large, WARM)] == [False, True, True]


def test_threads_can_share_a_search():
    with ThreadPoolExecutor(4) as pool:
        counts = pool.map(lambda _: len(WARM.ends_in(b"a.b " * 50_000)), range(16))
    assert set(counts) == {50_000}


def test_a_trigger_is_found_wherever_a_slice_ends():
    finder, token = search.Search(rules()), "ghp_" + "aB3dE5" * 6
    for shift in range(-12, 3):
        values = ["plain", " " * (search._SLICE_BYTES - len('"plain"\n"') + shift) + token, "plain", token]
        assert finder.triggers(values, NO_SHELF) == {1: ["ghp_"], 3: ["ghp_"]}
