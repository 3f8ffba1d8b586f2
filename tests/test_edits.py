import functools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eatif.model import edits
from eatif.model.edits import marked_lines, patch_changes, replacement_counts, replacement_lines, unified_diff_counts
from eatif.model.transcript import FileChange


@pytest.mark.parametrize(
    ("old", "new", "counts"),
    [("- a", "- a\n- b", (1, 0)), ("- a\n", "", (0, 1)), ("x = 1", "x = 2", (1, 1)), ("", "a\nb", (2, 0))],
)
def test_replacements_are_counted_as_a_line_diff_does(old, new, counts):
    assert replacement_counts(old, new) == counts


@given(*[st.lists(st.sampled_from("abc"), min_size=1, max_size=9)] * 2)
def test_the_diff_is_minimal(old, new):
    @functools.cache
    def common(i, j):
        if i == len(old) or j == len(new):
            return 0
        return 1 + common(i + 1, j + 1) if old[i] == new[j] else max(common(i + 1, j), common(i, j + 1))

    assert replacement_counts("\n".join(old), "\n".join(new)) == (len(new) - common(0, 0), len(old) - common(0, 0))


@given(*[st.text("ab\n", max_size=14)] * 2)
def test_the_lines_of_a_diff_are_those_counted_and_give_both_texts(old, new):
    lines = replacement_lines(old, new)
    assert marked_lines(lines) == replacement_counts(old, new)
    for text, other_mark in ((old, "+"), (new, "-")):
        assert "\n".join(line[1:] for line in lines if line[0] != other_mark) in (text, text.removesuffix("\n"))


def test_a_huge_diff_agrees_with_its_count(monkeypatch):
    monkeypatch.setattr(edits, "_EXACT_DIFF_CELLS", 1)
    assert replacement_lines("a\nb\nb\nc", "c\nb\nd") == ["-a", "-b", " c", " b", "+d"]
    assert replacement_counts("a\nb\nb\nc", "c\nb\nd") == (1, 2)


def test_a_removed_line_of_dashes_is_no_header():
    assert unified_diff_counts("--- a/x.sql\n+++ b/x.sql\n@@ -1,2 +1 @@\n--- a comment\n-x\n+y\n") == (1, 2)


def test_a_patch_is_counted_by_file():
    patch = "*** Begin Patch\n*** Add File: a\n+1\n+2\n*** Update File: b\n@@\n-x\n+y\n*** End Patch"
    assert patch_changes(patch) == [FileChange("a", 2, 0), FileChange("b", 1, 1)]


def test_an_edit_that_spells_out_no_text_has_no_count():
    (change,) = edits.changes_in({"path": "oven.py", "instructions": "Make it hotter."}, "oven.py")
    assert (change.path, change.added, change.removed) == ("oven.py", None, None)
