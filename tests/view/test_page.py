import re
import shutil

import pytest

import eatif
from eatif.view import page
from eatif.view.gallery import gallery
from tests.view.documents import SESSION, encoded, facts_of, image_block, png, showing, write_log, write_trajectory


def test_the_page_is_named_for_the_conversation(cli, tmp_path):
    assert cli("view", SESSION).status == 0
    (written,) = tmp_path.iterdir()
    assert written.name == "7d1f0c52-3b8e-4a61-9c07-5e2ab4f8d310.html"
    assert written.read_text("utf-8") == eatif.render_page(SESSION) == cli("view", SESSION, "--out", "-").out


def test_an_input_is_not_overwritten(cli, tmp_path):
    log = shutil.copy(SESSION, tmp_path / "log.jsonl")
    outcome = cli("view", log, "--out", log)
    assert (outcome.status, log.read_bytes()) == (1, SESSION.read_bytes())
    assert "is an input" in outcome.err


def test_bad_input_leaves_no_page(cli, tmp_path):
    (tmp_path / "notes.txt").write_text("no log")
    outcome = cli("view", "notes.txt")
    assert outcome.status == 1 and "notes.txt" in outcome.err
    assert not list(tmp_path.glob("*.html"))


def test_findings_are_reported_and_the_page_names_no_folder(cli, tmp_path):
    log = tmp_path / "log.jsonl"
    log.write_bytes(SESSION.read_bytes() + b'{"torn')
    outcome = cli("view", log, "--out", "-")
    assert outcome.status == 0 and "warning[" in outcome.err
    assert '"log.jsonl"' in outcome.out and str(tmp_path) not in outcome.out


def test_credentials_are_redacted_by_default(cli, tmp_path):
    token = "ghp_" + "aB3dE6gH9" * 4
    log = write_log(tmp_path, [{"type": "text", "text": f"Use {token}"}], "ok")
    assert token not in cli("view", log, "--out", "-").out
    assert token in cli("view", log, "--out", "-", "--no-redact").out


def test_text_is_held_once_and_cannot_end_its_element(tmp_path):
    html = eatif.render_page(write_trajectory(tmp_path, {"message": "</script><!-- {{script}} needle"}))
    assert (html.count("needle"), html.count("</script>"), html.count("<!--")) == (1, 4, 0)


def test_an_image_is_held_once_and_only_if_the_export_lists_it(tmp_path):
    log = write_log(tmp_path, [image_block(png(3))] * 2, [image_block(png(5))])
    assert [eatif.render_page(log).count(encoded(png(width))) for width in (3, 5)] == [1, 1]
    assert [eatif.render_page(log, tool_output=False).count(encoded(png(width))) for width in (3, 5)] == [1, 0]


def test_a_file_outside_the_folder_is_not_embedded(tmp_path):
    (tmp_path / "private.png").write_bytes(png(7))
    (tmp_path / "run").mkdir()
    assert encoded(png(7)) not in eatif.render_page(write_trajectory(tmp_path / "run", showing("../private.png")))


def test_no_name_leads_out_of_the_archive():
    paths = ["./images/a.png", "../run/b.png", "x/../../run/c.png", "/run/d.png", "C:\\e.png", "..\\f.png"]
    assert [name for name, _ in gallery(dict.fromkeys(paths, b"data"), {}, b"")["archived"]] == ["images/a.png"]


def policies(html):
    return re.findall(r'Content-Security-Policy" content="(.*?)"', html)


def test_the_policy_allows_no_source_but_the_page(tmp_path):
    policy, of_scripts = policies(eatif.render_page(SESSION))
    sources = {source for directive in policy.split("; ") for source in directive.split()[1:]}
    assert policy.startswith("default-src 'none';")
    assert {source for source in sources if not source.startswith("'sha256-")} == {"'none'", "data:", "'script'"}
    assert re.fullmatch(r"script-src 'nonce-\w{64}'", of_scripts)
    assert of_scripts not in policies(eatif.render_page(write_trajectory(tmp_path, {})))


def test_a_page_that_no_browser_opens_is_refused(monkeypatch):
    monkeypatch.setattr(page, "MAX_PAGE_BYTES", 1000)
    with pytest.raises(eatif.InputError, match=r"session\.jsonl.*--no-tool-output"):
        eatif.render_page(SESSION)


def test_the_words_of_a_finding_are_redacted_too(tmp_path):
    log = write_log(tmp_path, [{"type": "text", "text": "Hello"}, {"type": "orchid_block"}], "ok")
    assert "orchid" in str(facts_of(log)["findings"])
    assert "orchid" not in str(facts_of(log, redact_patterns=["orchid"])["findings"])
