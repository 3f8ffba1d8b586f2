"""The page keeps the reader's place, and its address leads back there."""

import html

import pytest

import eatif
from tests.view.browsing import is_in_view, matches, search
from tests.view.documents import call, delegating, trajectory

pytestmark = pytest.mark.browser

BOUNDARY = {"source": "system", "extra": {"context_management": {"type": "compaction", "boundary": "replace"}}}


def run():
    steps = [call("bash", {"command": f"turn {n}."}) | {"metrics": {"prompt_tokens": n}} for n in range(1, 601)]
    steps[21] |= call("bash", {}, "salt & pepper?", extra={"is_error": True})
    steps[40] = BOUNDARY
    return trajectory(*steps)


def scroll_to(page, step):
    page.evaluate(f"document.getElementById('{step}').scrollIntoView()")


def test_back_returns_to_the_matches_and_then_to_the_step(view):
    page = view(run())
    scroll_to(page, "step-150")
    found = search(page, "turn 3")
    page.click("#matches [data-step=step-33] .number")
    assert is_in_view(page, "#step-33 .body mark")
    page.go_back()
    assert (page.input_value("#search"), matches(page)) == ("turn 3", found)
    assert is_in_view(page, "#matches [data-step=step-33]")
    page.go_back()
    assert page.input_value("#search") == "" and is_in_view(page, "#step-150")


def test_the_address_holds_the_search_the_filter_and_the_step(view):
    page = view(run())
    page.click("#errors")
    search(page, "salt & pepper?")
    fragment = "#" + page.url.partition("#")[2]
    assert fragment == "#step-22?search=salt%20%26%20pepper%3F&errors"
    other = view(run(), fragment)
    assert other.get_attribute("#errors", "aria-pressed") == "true"
    assert other.inner_text("#matches .current .result mark") == "salt & pepper?"


def test_the_address_follows_the_scrolling(view):
    page = view(run())
    scroll_to(page, "step-150")
    page.wait_for_url("**/page.html#step-150")
    page.reload()
    assert is_in_view(page, "#step-150")


@pytest.mark.parametrize("keys", [("e", "e"), ("e", "Escape"), ("/", "t", "Backspace", "Escape")])
def test_a_filter_that_ends_returns_to_the_step(view, keys):
    page = view(run())
    scroll_to(page, "step-150")
    for key in keys:
        page.keyboard.press(key)
    assert is_in_view(page, "#step-150")


def test_the_key_unfolds_the_step_in_view(view):
    def unfolded():
        page.keyboard.press("o")
        return page.eval_on_selector_all("#conversation .call[open]", "all => all.map(call => call.parentNode.id)")

    page = view(run(), "#step-100")
    page.focus("#step-102 .call summary")
    assert unfolded() == ["step-102"]
    scroll_to(page, "step-120")
    assert unfolded() == ["step-102", "step-120"]
    for key in ("e", "Escape"):
        page.keyboard.press(key)
    assert unfolded() == ["step-102"]


@pytest.mark.parametrize(("mark", "step"), [(".error", "#step-22"), (".boundary", "#step-41")])
def test_a_mark_of_a_plot_leads_to_its_own_step(view, mark, step):
    page = view(run())
    page.click(f"svg {mark}")
    assert page.url.endswith(step) and is_in_view(page, step)


def test_a_link_from_a_search_shows_the_match_and_the_way_to_its_parents(view):
    inner = trajectory(*[{"message": "Hay"}] * 40, call("bash", {}, "a needle"))
    nested = trajectory(**delegating("outer", trajectory(**delegating("inner", inner))))
    page = view(nested)
    search(page, "needle")
    page = view(nested, page.get_attribute("#matches .number", "href"))
    assert is_in_view(page, "#subagent-2-step-41 .result mark")
    assert page.inner_text("#trail") == "Conversation, step 1 › outer, step 1 › inner"
    page.click("#trail a >> nth=1")
    assert is_in_view(page, "#subagent-1-step-1 > .heading")


@pytest.mark.parametrize("is_sandboxed", [False, True])
def test_the_page_works_in_a_narrow_frame(context, tmp_path, is_sandboxed):
    text = eatif.render_page(run())
    (tmp_path / "page.html").write_text(text, "utf-8")
    source = f'sandbox="allow-scripts" srcdoc="{html.escape(text)}"' if is_sandboxed else 'src="page.html"'
    host = tmp_path / "host.html"
    host.write_text(f'<meta charset="utf-8"><iframe width="600" height="600" {source}></iframe>', "utf-8")
    page = context.new_page()
    page.goto(host.as_uri())
    frame = page.frames[1]
    assert search(frame, "turn 333.") == ["step-333"]
    frame.click("#matches .number")
    assert frame.inner_text("#step-333.current .body mark") == "turn 333."
    assert frame.evaluate("document.documentElement.scrollWidth") <= 600
