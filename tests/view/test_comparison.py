"""Two runs in one file, and what a notebook shows."""

import shutil
from html.parser import HTMLParser

import pytest

import eatif
from tests.harbor.trials import document, reply, write_json
from tests.support import SAMPLES
from tests.view.documents import SESSION, encoded
from tests.view.jobs import write_job

MARKUP = '"><img src=x onerror=alert(1)>&amp;{{sides}}'


class Parsed(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.frames, self.texts = set(), [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.frames += [dict(attributes)] * (tag == "iframe")

    def handle_data(self, data):
        self.texts.append(data)

    @property
    def pages(self):
        return [frame["srcdoc"] for frame in self.frames]


@pytest.fixture
def job(tmp_path):
    return write_job(tmp_path / "job")


def test_a_comparison_holds_the_two_pages_in_the_order_given(cli, job, tmp_path):
    paths = job / "sum__b", SESSION
    assert cli("view", *paths, "--compare", "--no-reasoning", "--out", "both.html").err == "wrote both.html\n"
    text = (tmp_path / "both.html").read_text("utf-8")
    assert Parsed(text).pages == [eatif.render_page(path, reasoning=False) for path in paths]
    assert text == cli("view", *paths, "--compare", "--no-reasoning", "--out", "-").out


def test_a_selection_may_choose_the_two(job):
    pair = eatif.side_by_side(job, task="sort")
    assert {"sort__d", "sort__e"} <= set(Parsed(b"".join(pair.chunks()).decode()).texts)
    for selection, count in (({}, "more"), ({"model": "house-*"}, "one"), ({"task": "bake"}, "none")):
        with pytest.raises(eatif.InputError, match=f"takes two runs, and the inputs give {count}"):
            eatif.side_by_side(job, **selection)


def test_an_input_that_fails_fails_the_comparison(cli, job):
    outcome = cli("view", job / "sum__a", "missing.json", "--compare")
    assert (outcome.status, outcome.err) == (1, "eatif: missing.json: cannot be read: No such file or directory\n")


def test_a_comparison_replaces_only_one_of_the_same_runs(job, tmp_path):
    log = shutil.copy(SESSION, tmp_path / "log.jsonl")
    path = eatif.side_by_side([job / "sum__a", log]).save(tmp_path)
    assert eatif.side_by_side([log, job / "sum__a"], reasoning=False).save(path) == path
    other = eatif.side_by_side([job / "sum__b", log])
    with pytest.raises(eatif.OutputError, match="not overwritten"):
        other.save(path)
    with pytest.raises(eatif.OutputError, match="is an input"):
        other.save(log, force=True)
    assert other.save(path, force=True) == path


def test_names_stay_text_and_are_redacted(tmp_path):
    paths = [write_json(tmp_path / f"{name}.json", document(prompt=MARKUP)) for name in (MARKUP, "ACME-7")]
    text = b"".join(eatif.side_by_side(paths, redact_patterns=[r"ACME-\d"]).chunks()).decode()
    parsed = Parsed(text)
    assert "img" not in parsed.tags and f"{MARKUP}.json" in parsed.texts and len(parsed.frames) == 2
    assert "ACME" not in text


@pytest.mark.parametrize("format", ["eatif", "atif", "ale", "chat", "otlp"])
def test_a_conversion_shows_its_page_in_a_sandbox(format, tmp_path):
    conversion = eatif.convert(write_json(tmp_path / "run.json", document(prompt=MARKUP)), format=format)
    before = b"".join(conversion.chunks())
    parsed = Parsed(conversion._repr_html_())
    (frame,) = parsed.frames
    assert "onerror=alert(1)" in frame["srcdoc"] and "img" not in parsed.tags
    assert frame["sandbox"] == "allow-scripts allow-downloads" and repr(conversion) in parsed.texts
    assert b"".join(conversion.chunks()) == before


def test_a_notebook_has_the_images_and_the_prices_of_the_conversion(tmp_path):
    conversion = eatif.convert(SAMPLES / "ale/run")
    (page,) = Parsed(conversion._repr_html_()).pages
    assert conversion.media and all(encoded(data) in page for data in conversion.media.values())
    prices = write_json(tmp_path / "prices.json", {"house-model": {"input": 7000, "output": 770}})
    run = write_json(tmp_path / "run.json", document(reply(), model="house-model"))
    (page,) = Parsed(eatif.convert(run, prices=prices)._repr_html_()).pages
    assert page.count("7.077") == eatif.render_page(run, prices=prices).count("7.077") > 0


def test_a_large_conversion_does_not_swell_the_notebook():
    shown = eatif.convert(document(prompt="rye " * 3_000_000))._repr_html_()
    assert "too large" in shown and len(shown) < 1000


def test_statistics_show_the_table_of_the_command(cli, job):
    write_json(job / "other.json", document(model=MARKUP))
    write_json(job / "<b>/trajectory.json", {})
    parsed = Parsed(eatif.stats(job)._repr_html_())
    assert parsed.tags == {"div", "table", "thead", "tbody", "tr", "th", "td", "p"}
    *cells, failure = parsed.texts
    assert " ".join(cells).split() == cli("stats", job).out.split() and MARKUP in cells
    assert "<b>/trajectory.json" in failure
