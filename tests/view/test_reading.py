"""What the page shows of a run's text, its errors and its outcome."""

import pytest

import eatif
from tests.support import SAMPLES
from tests.view.browsing import matches, search, tiles
from tests.view.documents import SESSION, call, trajectory, with_records

pytestmark = pytest.mark.browser


def test_markdown_is_styled_but_links_stay_text(view):
    message = "## Done\n**Two** in `a.py`, [x](javascript:alert(1)) ![y](y.png) <img src=z>\n\n|a|\n|-|\n|b|\n\n7. c"
    prose = view(trajectory({"message": message})).locator(".prose")
    assert prose.locator("p").all_inner_texts() == [
        "Done",
        "Two in a.py, x (javascript:alert(1)) y (y.png) <img src=z>",
    ]
    shown = {tag: prose.locator(tag).all_inner_texts() for tag in ("strong", "code", "td", "ol[start='7']", "a, img")}
    assert list(shown.values()) == [["Two"], ["a.py"], ["a", "b"], ["c"], []]


@pytest.mark.parametrize(
    ("step", "phrase"),
    [
        ({"message": "Now run `make test` **twice** more"}, "run make test twice mo"),
        ({"message": "Now run `make test`"}, "run `make"),
        ({"message": "See [the guide](a.md) first"}, "guide first"),
        ({"reasoning_content": "It is *not* there"}, "is not there"),
        (call("bash", {}, "3 \x1b[1;31mfailed\x1b[0m, 2 passed"), "3 failed, 2"),
        (call("bash", {}, "see \x1b]8;;http://a.invalid\x1b\\docs\x1b]8;;\x07 now"), "see docs now"),
        (call("bash", {}, "N\bNA\bAME"), "NAME"),
        (call("bash", {}, "10% done\r100% done"), "10% done"),
    ],
)
def test_a_phrase_is_found_as_it_is_read(view, step, phrase):
    page = view(trajectory({"message": "Other"}, step))
    assert search(page, phrase) == ["step-2"]
    assert "".join(page.locator(".text mark, .prose mark").all_text_contents()) == phrase


def test_every_match_of_a_result_is_shown(view):
    page = view(trajectory(call("bash", {}, ("hay\n" * 200 + "needle\n") * 30)))
    search(page, "needle")
    assert page.locator(".result mark").count() == 30


def test_output_is_shown_as_a_terminal_leaves_it_and_with_its_end(view):
    output = "10%\r50%\r\x1b[2K100%\r\n" + "noise\n" * 500 + "the cause"
    page = view(trajectory(call("bash", {}, output, extra={"is_error": True})), "#step-1")
    shown = page.inner_text(".result")
    assert shown.startswith("100%\nnoise") and shown.endswith("noise\nthe cause") and len(shown) < 500


def test_errors_that_are_not_recorded_are_not_zero(view):
    page = view(trajectory(call("bash", {})))
    assert page.inner_text("#errors") == "Errors not recorded"
    assert (tiles(page)["Cost"][0], tiles(page)["Tool calls"]) == ("unknown", ["1", "failures not recorded"])


def test_the_error_that_ended_a_run_is_at_the_top_and_among_the_errors(view):
    page = view(with_records(("pi_rewind", ""), ("pi_mode", "quiet"), last=[("pi_api_error", "No quota")]))
    assert "No quota" in page.inner_text("#outcome") and "rewound" in page.inner_text("#step-1 .rewind")
    page.click("#errors")
    assert matches(page) == ["step-1"] and "No quota" in page.inner_text("#matches .notice.error")
    page.click("#unfold")
    assert page.locator("#matches details:not([open], .heading)").count() == 0


def test_an_ale_run_shows_its_outcome_and_its_screenshots(view):
    page = view(SAMPLES / "ale" / "run")
    assert page.inner_text("#outcome").startswith("Reward 0.5 completed · coast/tides")
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True]


def test_a_finding_is_in_words(view, tmp_path):
    log = tmp_path / "log.jsonl"
    log.write_bytes(SESSION.read_bytes() + b'{"torn')
    finding = eatif.convert(log).findings[0]
    page = view(log)
    page.click("#about summary")
    assert finding.message in page.inner_text("#about")
