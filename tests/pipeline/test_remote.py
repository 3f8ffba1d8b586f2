import io
import json
import sys
import uuid

import fsspec
import pyarrow.parquet
import pytest

import eatif
from tests.pipeline.logs import session_id, trajectory, turn, write_json, write_session, write_subagent


@pytest.fixture
def logs(tmp_path):
    write_subagent(write_session(tmp_path / "local/main.jsonl", "main"), "main", "helper")
    write_json(tmp_path / "local/run [1]/trajectory.json", trajectory(session_id="run"))
    return tmp_path / "local"


def upload(folder, store, url):
    for path in filter(lambda path: path.is_file(), folder.rglob("*")):
        store.pipe_file(f"{url}/{path.relative_to(folder)}", path.read_bytes())


def check_batches(cli, logs, store, url):
    upload(logs, store, f"{url}/logs")
    batch = eatif.convert_all(f"{url}/logs", f"{url}/out/", jobs=2)
    assert [output.input for output in batch.written] == [
        f"{url}/logs/main.jsonl",
        f"{url}/logs/run [1]/trajectory.json",
    ]
    assert store.cat_file(batch.written[0].path) == b"".join(eatif.convert(logs / "main.jsonl").chunks())
    assert eatif.convert_all(f"{url}/logs", f"{url}/out/").up_to_date == batch.written

    write_subagent(logs / "main.jsonl", "main", "helper", turn("helpex", 1))
    upload(logs, store, f"{url}/logs")
    assert eatif.convert_all(f"{url}/logs", f"{url}/out/").written == batch.written[:1]

    reports = eatif.validate_all(f"{url}/out")
    assert [(report.path, report.valid) for report in reports] == [(output.path, True) for output in batch.written]
    assert eatif.stats(f"{url}/logs").total == eatif.stats(logs).total
    steps = eatif.write_tables(f"{url}/logs", f"{url}/tables").paths["steps"]
    assert pyarrow.parquet.read_table(io.BytesIO(store.cat_file(steps))).num_rows == 6

    assert cli("convert", f"{url}/logs/main.jsonl", "--out", f"{url}/one.json").status == 0
    assert store.cat_file(f"{url}/one.json") == store.cat_file(batch.written[0].path)


@pytest.fixture
def memory():
    store, url = fsspec.filesystem("memory"), f"memory://{uuid.uuid4().hex}"
    yield store, url
    if store.exists(url):
        store.rm(url, recursive=True)


def test_batches_in_memory(cli, logs, memory):
    check_batches(cli, logs, *memory)


def test_batches_in_a_bucket(cli, logs, bucket):
    check_batches(cli, logs, bucket.store, bucket.url)


def test_a_file_url_is_a_path(cli, logs, tmp_path):
    assert cli("convert", f"file://{logs}", "--out", f"file://{tmp_path}/out/").status == 0
    assert len(eatif.convert_all(logs, tmp_path / "out").up_to_date) == 2


def test_messages_name_the_url(cli, logs, memory):
    store, url = memory
    store.pipe_file(f"{url}/torn.jsonl", (logs / "main.jsonl").read_bytes() + b'{"torn')
    status, out, err = cli("convert", f"{url}/torn.jsonl", "--out", "-")
    assert (status, json.loads(out)["session_id"]) == (0, session_id("main"))
    assert err.startswith(f"{url}/torn.jsonl:3: warning")
    status, _, err = cli("convert", f"{url}/gone.jsonl", logs, "--out", "out/")
    assert status == 1
    assert f"eatif: {url}/gone.jsonl: cannot be read" in err
    assert "2 written" in err


def test_a_remote_input_is_not_overwritten(cli, logs, memory):
    store, url = memory
    upload(logs, store, url)
    assert "is an input" in cli("convert", f"{url}/main.jsonl", "--out", f"{url}/main.jsonl").err
    assert store.cat_file(f"{url}/main.jsonl") == (logs / "main.jsonl").read_bytes()


def test_a_key_cannot_leave_the_download_folder(logs, memory, tmp_path, monkeypatch):
    store, url = memory
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temporary"))
    upload(logs, store, url)
    store.pipe_file(f"{url}/../../escaped.json", b"{}")
    assert eatif.stats(url).total.sessions == 2
    assert not list((tmp_path / "temporary").iterdir())


@pytest.mark.parametrize(
    ("module", "arguments", "extra"),
    [("fsspec.core", ["memory://logs"], "cloud"), ("distributed", [".", "--scheduler", "127.0.0.1:1"], "dask")],
)
def test_a_missing_extra_is_named(cli, monkeypatch, module, arguments, extra):
    monkeypatch.setitem(sys.modules, module, None)
    assert f'pip install ".[{extra}]"' in cli("stats", *arguments).err
