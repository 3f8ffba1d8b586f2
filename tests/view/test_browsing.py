import pytest

from tests.view.browsing import diff_rows, is_in_view, long_run, matches, search, tiles, unfold_everything
from tests.view.documents import SESSION, call, delegating, encoded, png, showing, trajectory, write_trajectory

pytestmark = pytest.mark.browser

MARKUP = '</script><!--<script>alert(1)</script><img src=x onerror=alert(1)>\u2028"&amp;'


def test_the_header_counts_subagents_too(view):
    page = view(SESSION)
    assert page.title() == "Fix the salty rye loaf"
    assert page.inner_text("#workspace") == "/home/user/bakery · main"
    assert tiles(page) == {
        "Cost": ["$0.0498", "$0.0454 for the conversation", "$0.0044 for subagents", "estimated from tokens"],
        "Input tokens": ["27.4K", "74% cached"],
        "Output tokens": ["675"],
        "Steps": ["6", "+ 3 in 1 subagent"],
        "Tool calls": ["6", "1 failed"],
        "Lines": ["+2 −1", "1 file"],
        "Duration": ["2m 30s"],
    }
    assert page.locator("details[open]").count() == 0


def test_a_partial_cost_is_not_shown_as_the_total(view, tmp_path):
    steps = [{"metrics": {"prompt_tokens": 10, "cost_usd": 2}}, {"metrics": {"prompt_tokens": 10}}]
    off_step = {"entries": [{"kind": "compaction", "output_tokens": 5, "cost_usd": 0.5}]}
    page = view(write_trajectory(tmp_path, *steps, final_metrics={"extra": {"off_step_usage": off_step}}))
    parts = ["at least $2.00 for the conversation", "$0.500 for compaction", "1 request without a price"]
    assert tiles(page)["Cost"] == ["at least $2.50", *parts]
    assert page.locator("#step-2 .badge").all_inner_texts() == ["no price"]
    assert page.locator("svg .unpriced").count() == 1


def test_a_compaction_is_marked(view, tmp_path):
    boundary = {"source": "system", "extra": {"context_management": {"type": "compaction", "boundary": "replace"}}}
    page = view(write_trajectory(tmp_path, {"metrics": {"prompt_tokens": 10}}, boundary))
    assert page.inner_text(".step.compaction .name") == "Compaction"
    assert page.locator("svg .boundary").count() == 1


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("USUALLY 2%", "step-2"),
        ("weights are in grams", "step-2"),
        ("command not found", "step-4"),
        ("# 2% of", "step-3"),
        ("durationMs", "step-6"),
    ],
)
def test_search_unfolds_what_it_finds(view, text, step):
    page = view(SESSION)
    assert search(page, text) == [step]
    assert page.locator("#matches mark:visible").first.inner_text().lower() == text.lower()


def test_search_enters_subagents_and_escape_shows_the_match_in_its_place(view, tmp_path):
    inner = trajectory({}, call("bash", {"command": "ls"}, "a (needle.*"))
    page = view(write_trajectory(tmp_path, **delegating("outer", trajectory(**delegating("inner", inner)))))
    assert search(page, "no such text") == []
    assert search(page, "(needle.*") == ["subagent-2-step-2"]
    page.keyboard.press("Escape")
    assert is_in_view(page, "#step-1 #subagent-1-step-1 #subagent-2-step-2")


def test_a_subagent_that_no_call_names_is_still_shown(view, tmp_path):
    child = trajectory({"message": "Alone"}, trajectory_id="child")
    page = view(write_trajectory(tmp_path, {}, subagent_trajectories=[child]), "#subagent-1-step-1")
    assert page.inner_text("#subagent-1-step-1 .prose") == "Alone"


def test_the_keyboard_filters_moves_and_unfolds(view):
    page = view(SESSION)
    page.keyboard.press("e")
    assert matches(page) == ["step-4"]
    assert "command not found" in page.inner_text("#matches .result.failed")
    for key in ("Escape", "j", "j", "j", "k", "o", "/"):
        page.keyboard.press(key)
    assert "water = 400" in page.inner_text("#step-2.current")
    assert page.evaluate("[document.activeElement.id, document.activeElement.value]") == ["search", ""]


def test_a_long_run_is_built_only_where_it_is_read(view, tmp_path):
    page = view(long_run(tmp_path), "#step-4321")
    assert is_in_view(page, "#step-4321")
    assert page.locator(".step").count() < 500
    page.keyboard.press("End")
    page.wait_for_selector("#step-5000")
    assert search(page, "Turn 2500.") == ["step-2500"]
    page.click("#matches .number")
    assert page.url.endswith("#step-2500?mark=Turn%202500.") and is_in_view(page, "#step-2500")


def test_a_bar_leads_to_its_largest_step(view, tmp_path):
    page = view(long_run(tmp_path))
    page.click('.bar:has(.fresh[height="100"])')
    assert is_in_view(page, "#step-3210")
    page.focus("svg")
    for key in ("Home", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert is_in_view(page, "#step-35")


@pytest.mark.parametrize(
    ("tool", "arguments", "rows"),
    [
        (
            "Edit",
            {"old_string": "a\nb\nc\nd\ne", "new_string": "a\nx\nc\ne\nf"},
            "same a, removed b, added x, same c, removed d, same e, added f",
        ),
        (
            "MultiEdit",
            {"edits": [{"oldText": "a", "newText": ""}, {"old_str": "", "new_str": "b"}]},
            "removed a, hunk ⋯, added b",
        ),
        ("Write", {"content": "a\nb\n"}, "added a, added b"),
        (
            "apply_patch",
            {"input": "*** Begin Patch\n*** Update File: f\n@@ g\n a\n-b\n+c\n*** End Patch"},
            "file Update f, hunk @@ g, same a, removed b, added c",
        ),
        ("post_comment", {"content": "a"}, ""),
    ],
)
def test_edits_are_diffs(view, tmp_path, tool, arguments, rows):
    page = view(write_trajectory(tmp_path, call(tool, arguments)))
    page.click("#unfold")
    assert ", ".join(diff_rows(page)) == rows


def test_long_output_is_cut_but_can_be_searched_and_shown(view, tmp_path):
    output = "\n".join(f"line {number}." for number in range(20_000))
    page = view(write_trajectory(tmp_path, call("bash", {}, output)))
    search(page, "line 15000.")
    assert page.inner_text("#matches mark") == "line 15000."
    assert len(page.text_content("#matches .result")) < 1000
    page.click("#matches .more")
    assert page.text_content("#matches .result") == output


def test_text_stays_text_everywhere(view, tmp_path):
    child = trajectory({"message": MARKUP}, trajectory_id=MARKUP)
    references = [{"trajectory_id": MARKUP}, {"trajectory_path": "javascript:alert(1)"}]
    step = call(MARKUP, {MARKUP: MARKUP}, MARKUP, subagent_trajectory_ref=references)
    step |= {"message": MARKUP, "reasoning_content": MARKUP, "model_name": MARKUP, "metrics": {"prompt_tokens": 1}}
    step |= {"extra": {"eatif": {"context": [{"title": MARKUP, "text": MARKUP}], "attachments": [{"name": MARKUP}]}}}
    about = {"version": "EATIF-v1.0", "session": {"title": MARKUP}, "workspace": {"cwd": MARKUP}}
    page = view(
        write_trajectory(tmp_path, step, session_id=MARKUP, extra={"eatif": about}, subagent_trajectories=[child])
    )
    unfold_everything(page)
    assert page.text_content("#step-1 .result") == page.text_content("#workspace") == MARKUP
    assert "<img src=x" in page.title()
    assert search(page, "<script>") == ["step-1", "subagent-1-step-1"]
    assert (page.locator("script").count(), page.locator("img, a:not([href^='#'])").count()) == (4, 0)


def test_odd_values_are_shown_as_they_are(view, tmp_path):
    odd = {"toString": 1, "valueOf": 1}
    arguments = {"__proto__": {"command": "a"}, "id": 2**70 + 1, "command": odd, "edits": [odd], "input": odd}
    about = {"version": "EATIF-v1.0", "memory": [odd, None], "redaction": {"total": odd, "by_kind": {"a": odd}}}
    totals = {"extra": {"reasoning_tokens": odd, "off_step_usage": {"entries": [{"kind": odd}, None]}}}
    step = call("edit", arguments, "\x1b[31mred\x1b[0m \u202e \ud800") | {"metrics": {"completion_tokens": 1}}
    page = view(write_trajectory(tmp_path, step, extra={"eatif": about}, final_metrics=totals))
    unfold_everything(page)
    assert page.locator(".call dt").all_inner_texts()[:2] == ["__proto__", "id"]
    assert page.evaluate("document.querySelector('.result').textContent === 'red \\\\u202e \\ud800'")
    assert search(page, str(2**70 + 1)) == ["step-1"]


def test_only_bitmaps_inside_the_page_are_shown(view, tmp_path):
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="alert(1)"/>'
    (tmp_path / "real.png").write_bytes(png(3))
    (tmp_path / "drawing.png").write_bytes(drawing)
    others = ["https://images.invalid/a.png", "javascript:alert(1)", "__proto__", "drawing.png"]
    inline = [f"data:image/png;base64,{encoded(png(5))}", f"data:image/svg+xml;base64,{encoded(drawing)}"]
    page = view(write_trajectory(tmp_path, showing("real.png", *others, *inline)))
    page.locator(".attachment").nth(4).wait_for()
    assert page.evaluate("[...document.images].map(image => image.naturalWidth)") == [3, 5]
    assert [text.split(" · ")[0] for text in page.locator(".attachment").all_inner_texts()] == [*others, "inline data"]


def test_the_theme_follows_the_system_and_its_button(view):
    page = view(SESSION)
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(background) != light
    page.click("#theme")
    assert page.evaluate(background) == light


def test_a_narrow_screen_does_not_scroll_sideways(view):
    page = view(SESSION)
    page.set_viewport_size({"width": 340, "height": 700})
    unfold_everything(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_moving_and_unfolding_start_from_the_steps_in_view(view, tmp_path):
    page = view(long_run(tmp_path))
    page.evaluate("document.getElementById('step-150').scrollIntoView()")
    page.keyboard.press("j")
    assert page.get_attribute(".step.current", "id") == "step-150"
    page.click("#unfold")
    assert is_in_view(page, "#step-150")
