"""The folder that `view` writes for many runs."""

import json
import os
import shutil
from pathlib import Path

import pytest

import eatif
from tests import opencode_stores as opencode
from tests.harbor.trials import document, reply, write_json
from tests.support import ROOT, SAMPLES
from tests.view.documents import SESSION, with_records
from tests.view.jobs import attempt, listed, rows_by_name, write_job

TOKEN = "gh" + "p_" + "Ab3dE6gH9" * 4


@pytest.fixture
def job(tmp_path):
    return write_job(tmp_path / "job")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "pages"


def stamps(folder):
    return {path.name: (path.stat().st_ino, path.stat().st_mtime_ns) for path in folder.glob("*.html")}


def test_the_command_and_python_write_a_page_for_each_run_and_one_index(cli, job, out, tmp_path):
    assert cli("view", job, "--out", "pages/").err == "5 written to pages/, 0 up to date, listed in pages/index.html\n"
    batch = eatif.write_pages(job, tmp_path / "again")
    assert batch.index == str(tmp_path / "again/index.html")
    assert (tmp_path / "again/index.html").read_bytes() == (out / "index.html").read_bytes()
    rows = rows_by_name(out)
    assert {row["page"] for row in rows.values()} | {"index.html"} == set(stamps(out))
    assert (out / rows["sum__a"]["page"]).read_text("utf-8") == eatif.render_page(job / "sum__a")
    assert str(tmp_path) not in (out / "index.html").read_text("utf-8")


def test_what_is_unknown_is_absent_and_a_lower_bound_is_marked(job, out):
    eatif.write_pages(job, out)
    keys = ("reward", "cost", "cost_is_partial", "calls", "errors", "seconds")
    assert {name: tuple(map(row.get, keys)) for name, row in rows_by_name(out).items()} == {
        "sum__a": (1, 0.25, None, 1, 0, 90),
        "sum__b": (0, 2, None, 2, 2, 1200),
        "sum__c": (0.5, None, None, 1, None, 90),
        "sort__d": (1, 0.5, True, 0, 0, 90),
        "sort__e": (None, None, None, None, None, 90),
    }
    assert rows_by_name(out)["sort__e"]["exception"] == "EnvironmentStartTimeoutError"


def assert_rows_equal_stats(source, out):
    pages = {os.path.basename(output.path): output.input for output in eatif.write_pages(source, out).written}
    alone = [row for row in listed(out)["runs"] if list(pages.values()).count(pages[row["page"]]) == 1]
    assert len(alone) > 4
    for row in alone:
        total = eatif.stats(pages[row["page"]]).total
        assert row.get("cost", 0) == pytest.approx(total.priced_cost_usd, abs=1e-6), row
        assert total.cost_usd is not None or "cost" not in row or row["cost_is_partial"], row
        assert (row.get("calls", 0), row.get("errors", 0)) == (total.tool_calls, total.tool_errors), row
        assert (row.get("reward"), row.get("passed", False)) == (total.mean_reward, total.passed), row


def test_each_row_has_the_figures_of_stats(job, out):
    assert_rows_equal_stats([job, SAMPLES / "harbor", SAMPLES / "ale", SAMPLES / "claude-code", SAMPLES / "codex"], out)


@pytest.mark.corpus
@pytest.mark.parametrize("folder", ["jobs", "recorded"])
def test_each_row_of_the_corpus_has_the_figures_of_stats(folder, out):
    assert_rows_equal_stats(ROOT.parent / "shared/corpus" / folder, out)


def test_a_trial_without_a_log_goes_under_its_model_as_the_others_spell_it(job, out):
    shutil.rmtree(job / "sum__c")
    for name in ("sum__a", "sum__b", "sort__d"):
        attempt(job, name, reply() | {"model_name": "gpt-4o-2024-08-06"})
    eatif.write_pages(job, out)
    assert {row["model"] for row in listed(out)["runs"]} == {group.name for group in eatif.stats(job).groups}
    assert rows_by_name(out)["sort__e"]["model"] == "gpt-4o-2024-08-06"


def test_a_run_and_its_export_count_once(job, out, tmp_path):
    export = eatif.convert(job / "sum__a").save(tmp_path / "kept.json")
    eatif.write_pages([job, export], out)
    assert [row["source"] for row in listed(out)["runs"] if row.get("is_copy")] == ["kept.json"]


def test_a_rerun_reads_and_writes_only_what_changed(job, out, monkeypatch):
    eatif.write_pages(job, out)
    before = stamps(out)
    assert len(eatif.write_pages(job, out).up_to_date) == 5 and stamps(out) == before

    attempt(job, "sum__b", reply(cost_usd=3), reward=1)
    shutil.rmtree(job / "sum__c")
    batch = eatif.write_pages(job, out)
    rows = rows_by_name(out)
    assert batch.coverage.read == 1
    assert {name for name, stamp in stamps(out).items() if before[name] != stamp} == {
        "index.html",
        rows["sum__b"]["page"],
    }
    assert {name: row.get("cost") for name, row in rows.items()} == {
        "sum__a": 0.25,
        "sum__b": 3,
        "sort__d": 0.5,
        "sort__e": None,
    }


@pytest.mark.parametrize("lost", ["index.html", ".eatif-state"])
def test_a_rerun_mends_a_folder(job, out, lost):
    eatif.write_pages(job, out)
    rows = listed(out)
    (out / lost).unlink()
    eatif.write_pages(job, out)
    assert listed(out) == rows


def test_the_index_lists_only_the_selection(job, out):
    eatif.write_pages(job, out)
    eatif.write_pages(job, out, task="sort")
    assert (set(rows_by_name(out)), listed(out)["unselected"]) == ({"sort__d", "sort__e"}, 3)


def test_an_archive_and_a_bucket_are_indexed_too(job, out, tmp_path):
    import fsspec

    eatif.write_pages(shutil.make_archive(tmp_path / "job", "zip", job), out)
    assert rows_by_name(out)["sum__a"]["source"] == "job.zip/sum__a"
    memory = fsspec.filesystem("memory")
    memory.put(str(job), f"/{tmp_path.name}/job", recursive=True)
    source, target = f"memory://{tmp_path.name}/job", f"memory://{tmp_path.name}/pages"
    first = memory.cat(eatif.write_pages(source, target, jobs=1).index)
    memory.rm(f"{target}/index.html")
    again = eatif.write_pages(source, target, jobs=1)
    assert (again.written, memory.cat(again.index)) == ([], first) and b"sum__a" in first


def test_another_index_is_replaced_only_by_force(cli, job, out):
    out.mkdir()
    (out / "index.html").write_text("<h1>Our bakery</h1>")
    outcome = cli("view", job, "--out", out)
    assert outcome.status == 1 and "index.html: is no export of eatif" in outcome.err
    assert [path.read_text() for path in out.iterdir()] == ["<h1>Our bakery</h1>"]
    assert cli("view", job, "--out", out, "--force").status == 0 and len(listed(out)["runs"]) == 5


def test_force_spares_an_input_that_is_named_as_the_index(job, out):
    run = write_json(out / "index.html", document())
    with pytest.raises(eatif.OutputError, match="is an input"):
        eatif.write_pages([run, job], out, force=True)
    assert json.loads(run.read_text()) == document()


def test_a_session_that_ended_in_an_error_says_so(out):
    sessions = [with_records(last=[("claude_api_error", "Overloaded")]), with_records(("claude_api_error", "Passing"))]
    pages = [os.path.basename(eatif.write_pages([session], out).written[0].path) for session in sessions]
    eatif.write_pages(sessions, out)
    assert [row["page"] for row in listed(out)["runs"] if row.get("ended_in_error")] == pages[:1]


def test_an_input_that_fails_is_named_on_every_run(cli, job, out):
    write_json(job / "broken/trajectory.json", document() | {"steps": [{"step_id": 1, "source": "a private word"}]})
    for _ in range(2):
        assert cli("view", job, "--out", out).status == 1
        ((name, message),) = listed(out)["failures"]
        assert name == "job/broken/trajectory.json" and message.startswith(name) and len(listed(out)["runs"]) == 5
    for option in (["--no-tool-output"], ["--anonymize"]):
        cli("view", job, "--out", out, *option)
        assert listed(out)["failures"] == [[name, None]]


def test_the_index_and_its_record_are_redacted(out, tmp_path):
    folder = tmp_path / f"logs-{TOKEN}"
    write_json(folder / "ACME-7.json", document(prompt=f"Push {TOKEN} to /home/mbaker/ACME-12.", model=TOKEN))
    write_json(folder / "b.json", document(prompt="x" * 110 + " " + TOKEN))
    write_json(folder / "ACME-9/trajectory.json", {})
    eatif.write_pages(folder, out, redact=False)
    assert all(word in json.dumps(listed(out)) for word in (TOKEN, "mbaker", "ACME-7", "ACME-9", "ACME-12"))
    eatif.write_pages(folder, out, anonymize=True, redact_patterns=[r"ACME-\d+"])
    rows = [made[-1] for made in json.loads((out / ".eatif-state").read_text())["conversions"].values()]
    kept = json.dumps([listed(out), rows])
    assert "Push" in kept and not any(word in kept for word in (TOKEN[:8], "mbaker", "ACME-"))


def test_a_lone_surrogate_costs_no_row(out, tmp_path):
    attempt(tmp_path / "job", "sum__a")
    write_json(tmp_path / "job/run.json", document(prompt="Half \ud83d", name="\ud83d", model="\ud83d"))
    eatif.write_pages(tmp_path / "job", out)
    assert set(rows_by_name(out)) == {"sum__a", "Half ?"}


def store_session():
    project = os.path.expanduser("~/.claude/projects/bakery")
    os.makedirs(project)
    return shutil.copy(SESSION, os.path.join(project, "7d1f0c52-3b8e-4a61-9c07-5e2ab4f8d310.jsonl"))


def test_a_session_id_stands_for_its_file(cli, job, out):
    log = store_session()
    assert cli("view", "7d1f", "--out", "-").out == eatif.render_page(log)
    assert len(eatif.write_pages(["7d1f", job], out).written) == 6
    assert eatif.side_by_side(["7d1f", job / "sum__a"]).name.startswith("7d1f0c52")


def test_a_session_of_a_database_is_viewed_alone_or_compared(cli, job):
    stored = (
        opencode.session("ses_a1", opencode.user("Dark rye")),
        opencode.session("ses_b2", opencode.user("Light spelt")),
    )
    opencode.write_database(Path.home() / ".local/share/opencode", *stored)
    page = cli("view", "ses_b", "--out", "-").out
    assert "Light spelt" in page and "Dark rye" not in page
    both = cli("view", "ses_b", "ses_a", "--compare", "--out", "-").out
    assert both.index("Light spelt") < both.index("</iframe>") < both.index("Dark rye")
    outcome = cli("view", "ses_b", job)
    assert outcome.status == 2 and "view it alone, or with --compare" in outcome.err


def test_a_path_goes_before_a_session_id_and_a_wrong_one_says_both(cli, tmp_path):
    store_session()
    assert cli("view", "7d2").err.startswith(
        'eatif: 7d2: no such file or folder; no stored conversation has the id "7d2"'
    )
    assert cli("view", "7d1f.jsonl").err == "eatif: 7d1f.jsonl: cannot be read: No such file or directory\n"
    write_json(tmp_path / "7d1f", document(prompt="The file."))
    assert "The file." in cli("view", "7d1f", "--out", "-").out
