"""The index and the comparison in Chromium, from a file URL."""

import pytest

import eatif
from tests.harbor.trials import document, reply, write_json
from tests.support import SAMPLES, write_lines
from tests.view.jobs import attempt, write_job

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)>&#"


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a file. The test fails if a page asks for anything outside the test's folder, or logs anything."""
    context = browser.new_context(offline=True, timezone_id="UTC", viewport={"width": 1400, "height": 800})
    context.set_default_timeout(15_000)
    noise = []
    context.on("request", lambda request: request.url.startswith(tmp_path.as_uri()) or noise.append(request.url))
    context.on("console", lambda message: noise.append(message.text))
    context.on("weberror", lambda error: noise.append(error.error.stack))
    context.on("dialog", lambda dialog: (noise.append(dialog.message), dialog.dismiss()))

    def open_file(path, address=""):
        page = context.new_page()
        page.goto((tmp_path / path).as_uri() + address)
        return page

    yield open_file
    context.close()
    assert noise == []


@pytest.fixture
def index(visit, tmp_path):
    def open_index(address="", source=None):
        return visit(eatif.write_pages(source or write_job(tmp_path / "job"), tmp_path / "pages").index, address)

    return open_index


def expect(subject):
    from playwright.sync_api import expect

    return expect(subject)


def expect_runs(page, letters):
    names = [f"{'sum' if letter in 'abc' else 'sort'}__{letter}" for letter in letters]
    expect(page.locator("td.name a")).to_have_text(names)


def totals(page):
    return {
        entry.locator("dt").inner_text(): entry.locator("dd").all_inner_texts()
        for entry in page.locator("#totals > div").all()
    }


def test_unknowns_bounds_and_outages_read_as_such(index):
    page = index("#sort=name")
    expect_runs(page, "deabc")
    rewards, costs, errors = (page.locator(f"td.{key}").all_inner_texts() for key in ("reward", "cost", "errors"))
    assert rewards == ["1", "not graded", "1", "0", "0.5"]
    assert costs == ["≥ $0.500", "unknown", "$0.250", "$2.00", "unknown"]
    assert errors == ["0", "unknown", "0", "2", "unknown"]
    assert page.locator(".badge").all_inner_texts() == ["EnvironmentStartTimeoutError", "no trajectory"]
    assert totals(page) == {
        "Runs": ["5"],
        "Passed": ["50%", "2 of 4 · 1 not graded"],
        "Mean reward": ["0.625"],
        "Cost": ["≥ $2.75", "3 runs not fully priced"],
        "Cost per run": ["≥ $0.550"],
        "Cost per pass": ["≥ $1.38"],
    }


def test_the_totals_are_those_of_stats(index):
    total = eatif.stats(SAMPLES / "harbor").total
    shown = totals(index(source=SAMPLES / "harbor"))
    assert shown["Passed"][1].startswith(f"{total.passed} of {total.graded}")
    assert float(shown["Cost"][0].partition("$")[2]) == pytest.approx(total.priced_cost_usd, rel=0.01)


def test_unknown_sorts_last_both_ways_and_back_undoes_each_change(index):
    page = index()
    page.get_by_role("link", name="Cost", exact=True).click()
    expect_runs(page, "bdaec")
    page.keyboard.press("Enter")
    expect_runs(page, "adbec")
    page.get_by_label("task", exact=True).select_option("sum")
    expect_runs(page, "abc")
    page.get_by_label("Search the runs").press_sequentially("Scout sum")
    expect_runs(page, "c")
    page.get_by_role("link", name="sum__c").click()
    expect(page.locator("#step-1")).to_be_visible()
    for letters in ("c", "abc", "adbec", "bdaec"):
        page.go_back()
        expect_runs(page, letters)
    expect(page.get_by_label("Search the runs")).to_have_value("")


@pytest.mark.parametrize(
    ("address", "letters"),
    [
        ("agent=scout", "c"),
        ("model=gpt-4o&task=sort", "de"),
        ("result=failed", "bc"),
        ("result=ungraded", "e"),
        ("result=broken", "e"),
        ("max-reward=0", "b"),
        ("min-cost=0.4", "db"),
        ("max-cost=1", "a"),
        ("max-errors=0", "da"),
        ("min-minutes=2", "b"),
        ("min-started=2026-04-01&max-started=2026-04-01", "deabc"),
        ("min-started=2026-04-02", ""),
        ("sort=constructor&result=constructor&view=compare&run=x&page=-3&min-cost=x", "deabc"),
    ],
)
def test_an_address_chooses_the_runs(index, address, letters):
    page = index(f"#{address}")
    expect(page.locator("#totals")).to_contain_text(f"Runs{len(letters)}")
    expect_runs(page, letters)


def test_the_grid_counts_graded_runs_and_leads_to_them(index):
    page = index("#view=grid")
    assert [row.locator(".score").all_inner_texts() for row in page.locator(".grid tbody tr").all()] == [
        ["0/1", "2/3"],
        ["1/1"],
        ["0/1", "1/2"],
    ]
    assert page.locator(".grid .mark.ungraded").count() == 1
    page.get_by_role("link", name="1/2").click()
    expect_runs(page, "ab")


def test_the_plot_places_each_run_and_counts_those_that_it_cannot(index):
    page = index("#view=plot")
    dots = page.locator(".plot circle").all()
    d, a, b = ([float(dot.get_attribute(name)) for name in ("cx", "cy")] for dot in dots)
    assert (d[0] - a[0]) / (b[0] - a[0]) == pytest.approx(0.25 / 1.75) and a[1] == d[1] < b[1]
    assert ["partial" in (dot.get_attribute("class") or "") for dot in dots] == [True, False, False]
    expect(page.locator("figcaption")).to_contain_text("1 run without a valid reward · 1 run of unknown cost")
    dots[2].click()
    expect(page.locator("body")).to_contain_text("$2.00")
    assert "sum__b" in page.url


def test_costs_far_apart_get_a_log_scale_that_has_a_place_for_nothing(index, tmp_path):
    for name, cost in zip("abcd", (0, 0.01, 0.1, 10), strict=True):
        attempt(tmp_path / "job", f"sum__{name}", reply(cost_usd=cost))
    page = index("#view=plot", tmp_path / "job")
    free, cent, dime, ten = (float(dot.get_attribute("cx")) for dot in page.locator(".plot circle").all())
    assert 0 < free < cent and ten - dime == pytest.approx(2 * (dime - cent))


def test_two_chosen_runs_open_side_by_side(index, tmp_path):
    attempt(tmp_path / "job", "sum__f", prompt="Weigh the flour.")
    page = index("#task=sum")
    for name in ("sum__a", "sum__f", "sum__b"):
        page.get_by_label(f"Compare {name}").check()
    expect(page.get_by_label("Compare sum__a")).not_to_be_checked()
    page.get_by_role("link", name="Compare", exact=True).click()
    page.reload()
    left, right = (page.frame_locator("iframe").nth(side).locator("#step-1") for side in (0, 1))
    expect(left).to_contain_text("Weigh the flour.")
    expect(right).to_contain_text("Sum the column.")
    assert left.bounding_box()["x"] < 700 < right.bounding_box()["x"]
    page.go_back()
    expect(page.locator("td.name a")).to_have_count(4)
    expect(page.get_by_label("Compare sum__f")).to_be_checked()


def test_every_run_of_a_long_list_can_be_reached(index, tmp_path):
    lines = write_lines(tmp_path / "runs.jsonl", [document(prompt=f"Loaf {number}") for number in range(1, 202)])
    page = index("#sort=name", lines)
    expect(page.locator("td.name a")).to_have_count(200)
    page.get_by_role("link", name="Next").click()
    expect(page.locator("td.name a")).to_have_text(["Loaf 201"])


@pytest.mark.parametrize("view", ["", "grid", "plot"])
def test_text_stays_text_and_fits_a_phone(index, tmp_path, view):
    job = write_job(tmp_path / "job")
    attempt(job, f"{MARKUP}__x", agent=MARKUP * 9)
    write_json(job / f"{MARKUP}/trajectory.json", {})
    page = index(f"#view={view}", job)
    page.set_viewport_size({"width": 360, "height": 700})
    expect(page.locator("#failures")).to_contain_text(f"job/{MARKUP}/trajectory.json")
    expect(page.locator("#view")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0 and page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_comparison_and_a_notebook_run_their_pages(visit, tmp_path):
    ale, run = SAMPLES / "ale/run", write_json(tmp_path / "run.json", document(prompt=MARKUP))
    pair = eatif.side_by_side([ale, run])
    (tmp_path / "cell.html").write_text(eatif.convert(run)._repr_html_(), encoding="utf-8")
    (tmp_path / "pair.html").write_text(pair._repr_html_(), encoding="utf-8")
    saved = visit(pair.save(tmp_path))
    expect(saved.frame_locator("iframe").first.locator("#step-1")).to_be_visible()
    for holder in (saved, visit("cell.html"), visit("pair.html").frame_locator("iframe")):
        expect(holder.frame_locator("iframe").last.locator("#step-1")).to_contain_text(MARKUP)
