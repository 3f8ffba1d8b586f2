"""The pages of sessions that real harnesses wrote, against `stats` and what is known to have happened."""

import json

import pytest

import eatif
from tests.support import SHARED
from tests.view.browsing import tiles

pytestmark = [pytest.mark.browser, pytest.mark.corpus]

TRUTHS = sorted((SHARED / "corpus/recorded").glob("*/*/truth.json"))
APPLIED_ROWS = ".call:has(> summary > .lines) .diff > "


def exact(page, name):
    """The value that a tile's rounded figure stands for."""
    return float(page.locator("#totals > div", has_text=name).locator("dd").first.get_attribute("title") or 0)


def test_there_are_recordings():
    assert TRUTHS


@pytest.mark.parametrize("path", TRUTHS, ids=lambda path: f"{path.parent.parent.name}/{path.parent.name}")
def test_the_totals_are_those_of_stats_and_the_diffs_add_up(view, path):
    truth = json.loads(path.read_bytes())
    log = next(item["path"] for item in truth["inputs"] if item["form"] == "session" and item["path"][-3:] != ".db")
    page, total = view(path.parent / log), eatif.stats(path.parent / log).total
    prompt = total.input_tokens + total.cache_read_input_tokens + total.cache_creation_input_tokens
    assert exact(page, "Cost") == pytest.approx(total.priced_cost_usd)
    assert (exact(page, "Input tokens"), exact(page, "Output tokens")) == (prompt, total.output_tokens)
    failed = [f"{total.tool_errors} failed"] if total.tool_errors else []
    assert tiles(page)["Tool calls"] == [str(total.tool_calls), *failed]

    page.click("#unfold")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")  # which builds every step
    drawn = [page.locator(APPLIED_ROWS + kind).count() for kind in (".added", ".removed")]
    assert drawn == [total.lines_added, total.lines_removed] == [truth["lines_added"], truth["lines_removed"]]
