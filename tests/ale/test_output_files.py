import importlib.util
import os

import pytest

import eatif
from tests.ale.runs import STREAM, check_run, event
from tests.support import codes

FILES = {"a [1]*.txt": b"first", "plots/größe.bin": bytes(range(256)), "empty": b""}


@pytest.fixture
def made(tmp_path):
    for name, data in FILES.items():
        (tmp_path / "made" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "made" / name).write_bytes(data)
    return tmp_path / "made"


def collected(root, output, **options):
    with eatif.RunWriter(root, agent="cc", task="t", log=STREAM, output=output, **options) as run:
        pass
    assert check_run(run.folder) == []
    output = run.folder / "output"
    return run, {path.relative_to(output).as_posix(): path.read_bytes() for path in output.rglob("*") if path.is_file()}


@pytest.mark.parametrize("output_path", [None, "none"])
def test_none_collects_nothing(tmp_path, made, output_path):
    run, files = collected(tmp_path / "runs", made, output_path=output_path)
    assert (files, event(run.folder, "output_gather_skipped")) == ({}, {"reason": "output_path_unconfigured"})


def test_local_leaves_out_the_runs_themselves(made):
    run, files = collected(made / "runs", made)
    assert files == FILES
    assert event(run.folder, "output_gather_done")["bytes"] == 261


def test_a_link_that_leads_out_and_a_pipe_leave_notes(tmp_path, made):
    (tmp_path / "private").write_text("private")
    (made / "link").symlink_to(tmp_path / "private")
    (made / "folder").symlink_to(tmp_path)
    os.mkfifo(made / "pipe")
    run, files = collected(tmp_path / "runs", made)
    assert files.keys() - FILES.keys() == {"link.unreadable", "folder.unreadable", "pipe.unreadable"}
    assert codes(run) == ["ale-not-collected"]


def test_a_bucket_gets_the_files(tmp_path, made, bucket):
    options = {"output_path": f"{bucket.url}/batch/", "storage_options": bucket.storage_options}
    run, files = collected(tmp_path / "runs", made, **options)
    assert (files, run.findings) == ({}, [])
    report = event(run.folder, "output_gather_done")
    url = report[f"{report['transport']}_path"]
    assert url == f"{bucket.url}/batch/{run.run_id}/output/"
    assert bucket.names() == sorted(f"batch/{run.run_id}/output/{name}" for name in FILES)
    assert {name: bucket.read(url + name) for name in FILES} == FILES


def test_a_failed_upload_is_recorded_and_loses_nothing(tmp_path, made, bucket):
    options = {"output_path": f"{bucket.url}-absent", "storage_options": bucket.storage_options}
    run, files = collected(tmp_path / "runs", made, **options)
    assert (files, codes(run)) == (FILES, ["ale-not-collected"])
    assert event(run.folder, "output_gather_failed")["error"]
    assert event(run.folder, "run_completed")["status"] == "completed"


def test_a_missing_client_is_named_before_the_run(tmp_path, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(eatif.MissingExtraError, match="cloud"):
        eatif.RunWriter(tmp_path, agent="cc", task="t", output_path="gs://runs")
