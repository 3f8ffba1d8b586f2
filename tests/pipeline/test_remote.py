import io
import json
import sqlite3
import sys
import uuid
from contextlib import closing

import fsspec
import pyarrow.parquet
import pytest

import eatif
from tests.opencode_stores import insert, session, user, write_database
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
    assert f'needs the "{extra}" extra' in cli("stats", *arguments).err


def test_an_unreadable_object_costs_that_object(logs, bucket):
    upload(logs, bucket.store, bucket.url)
    bucket.write("locked.jsonl", b"{}")
    bucket.forbidden.append("locked.jsonl")
    coverage = eatif.stats(bucket.url).coverage
    assert (coverage.read, [failure.path for failure in coverage.failures]) == (2, [f"{bucket.url}/locked.jsonl"])


def test_keys_that_no_disk_can_hold(logs, memory):
    store, url = memory
    for name in ("é" * 200 + ".jsonl", "d" * 300 + "/main.jsonl"):
        store.pipe_file(f"{url}/{name}", (logs / "main.jsonl").read_bytes())
    coverage = eatif.stats(url).coverage
    assert (coverage.read, coverage.failures) == (2, [])


def test_what_is_no_log_stays_in_the_bucket(logs, bucket):
    upload(logs, bucket.store, bucket.url)
    for name in ("weights.bin", "node_modules/a/package.json", "node_modules/b/package.json"):
        bucket.write(name, bytes(range(256)) * 1000)
    bucket.write("unnamed", (write_session(logs / "third", "third").read_bytes() + b"\n" * 70_000))
    bucket.requests.clear()
    coverage = eatif.stats(bucket.url).coverage
    assert coverage.read == 3
    assert [file.path for file in coverage.skipped] == [f"{bucket.url}/node_modules", f"{bucket.url}/weights.bin"]
    assert [line.endswith("in part") for line in bucket.requests if "weights" in line or "node_" in line] == [True]


def test_a_rerun_on_an_unchanged_bucket_downloads_nothing(cli, logs, bucket, tmp_path):
    upload(logs, bucket.store, f"{bucket.url}/logs")
    for out in (f"{bucket.url}/out/", f"{tmp_path}/out/"):
        first = eatif.convert_all(f"{bucket.url}/logs", out)
        bucket.requests.clear()
        assert "0 written to" in cli("convert", f"{bucket.url}/logs", "--out", out).err
        again = eatif.convert_all(f"{bucket.url}/logs", out)
        assert (again.up_to_date, again.coverage.folded) == (first.written, 1)
        assert not [line for line in bucket.requests if "main.jsonl" in line]
        assert len(eatif.convert_all(f"{bucket.url}/logs", out, reasoning=False).written) == 2
    with open(first.written[0].path, "r+b") as file:
        file.write(b" ")
    assert eatif.convert_all(f"{bucket.url}/logs", out, reasoning=False).written == first.written[:1]


def test_one_object_is_read_without_the_right_to_list(logs, bucket):
    url = bucket.write("main.jsonl", (logs / "main.jsonl").read_bytes())
    bucket.forbidden.append(r"list-type=|/o/?\?")
    conversion = eatif.convert(url)
    assert conversion.trajectory.session_id == session_id("main")
    assert [file.path for file in conversion.skipped] == [f"{bucket.url}/main"]


def test_a_database_brings_its_journal(bucket, tmp_path):
    database = write_database(tmp_path / "store", session("ses_old", user("Checkpointed")))
    with closing(sqlite3.connect(database)) as writer:
        insert(writer, session("ses_new", user("Only in the journal")))
        upload(database.parent, bucket.store, bucket.url)
    trajectory = eatif.convert(f"{bucket.url}/{database.name}", session_id="ses_new").trajectory
    assert trajectory.steps[0].message == "Only in the journal"


def test_an_object_is_replaced_only_by_its_own_conversation(cli, logs, bucket):
    side = bucket.write("main/subagents/agent-helper.meta.json", b'{"agentType": "baker"}')
    status, _, err = cli("convert", logs / "main.jsonl", "--out", side)
    assert (status, bucket.read(side)) == (1, b'{"agentType": "baker"}')
    assert f"{side}: is no export" in err
    out = f"{bucket.url}/one.json"
    assert cli("convert", logs / "main.jsonl", "--out", out, "--subagent-files").status == 0
    assert len(bucket.names()) == 3
    assert cli("convert", logs / "main.jsonl", "--out", out, "--no-subagents").status == 0
    assert len(bucket.names()) == 2
    for command in ("convert", "strip", "repair"):
        assert cli(command, logs / "run [1]/trajectory.json", "--out", out).status == 1
    assert cli("convert", logs / "run [1]/trajectory.json", "--out", out, "--force").status == 0
    assert [cli("tables", path, "--out", f"{bucket.url}/t").status for path in (logs, logs, logs / "main")] == [0, 0, 1]


def test_media_does_not_replace_another_runs(cli, tmp_path, memory):
    store, url = memory
    image = {"type": "image", "source": {"media_type": "image/png", "path": "shot.png"}}
    for run, status in (("a", 0), ("a", 0), ("b", 1)):
        source = write_json(tmp_path / run / "trajectory.json", trajectory([image]))
        source.with_name("shot.png").write_bytes(b"\x89PNG" + run.encode())
        assert cli("convert", source, "--out", f"{url}/{run}.json").status == status
    assert store.cat_file(f"{url}/shot.png") == b"\x89PNGa"
