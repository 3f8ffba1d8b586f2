"""A log is claimed only on good evidence, and one that cannot be read is called what it is."""

import gzip
import sqlite3
import time
from contextlib import closing

import pytest

import eatif
from eatif.readers.detect import harness_of, what_it_is
from eatif.readers.kit.reading import Log
from tests.opencode_stores import session, user, write_database
from tests.readers.figures import messages
from tests.support import SAMPLES, write_lines

UNREAD = SAMPLES / "unread"


@pytest.fixture
def database(tmp_path):
    return write_database(tmp_path, session("ses_1", user("Prune the plum")))


def refusal(path):
    with pytest.raises(eatif.InputError) as caught:
        harness_of(path)
    assert caught.value.path == str(path)
    return caught.value.reason


@pytest.mark.parametrize(
    ("name", "label"),
    [("iflow", "iFlow"), ("deepseek-harness", "DeepSeek Harness"), ("deepseek-harness-stream", "DeepSeek Harness")],
)
def test_a_harness_without_a_reader_is_named(name, label):
    assert refusal(UNREAD / f"{name}.jsonl") == f"a log of {label}, which eatif does not read"
    with pytest.raises(eatif.InputError, match=f"a log of {label}"):
        eatif.convert(UNREAD / f"{name}.jsonl")


def test_a_reader_can_still_be_forced():
    trajectory = eatif.convert(UNREAD / "iflow.jsonl", harness="claude-code").trajectory
    assert messages(trajectory) == ["Count the pear trees.", "There are nine."]


@pytest.mark.parametrize(
    "record",
    [
        {"type": "session", "id": "1", "cwd": "/work"},
        {"type": "user", "timestamp": "2026-03-04T08:15:00Z", "message": {"content": "Hello"}},
    ],
)
def test_keys_that_any_program_might_write_claim_nothing(tmp_path, record):
    assert harness_of(write_lines(tmp_path / "log.jsonl", [record])) is None


@pytest.mark.parametrize("size", [0, 7, 16, 60, 100, 200, 4096, 6000, -4096, -1])
def test_a_database_that_is_cut_off_says_so(database, size):
    database.write_bytes(database.read_bytes()[:size])
    assert refusal(database) == "the database is damaged: the file is cut off"


@pytest.mark.parametrize(("start", "end"), [(0, 16), (16, 24), (100, 4096)])
def test_an_overwritten_database_is_damaged(database, start, end):
    data = database.read_bytes()
    database.write_bytes(data[:start] + b"x" * (end - start) + data[end:])
    assert refusal(database).startswith("the database is damaged: ")
    assert "cut off" not in refusal(database)


def test_damage_past_the_schema_shows_when_the_rows_are_read(database):
    data = database.read_bytes()
    database.write_bytes(data[:4096].ljust(len(data), b"x"))
    with pytest.raises(eatif.InputError, match="the database is damaged"):
        harness_of(database).conversations(Log(database))


def test_a_compressed_database_is_not_called_damaged(database):
    database.write_bytes(gzip.compress(database.read_bytes()))
    assert "compressed" in refusal(database)


def test_a_locked_database_is_called_locked_without_a_long_wait(database):
    with closing(sqlite3.connect(database, isolation_level=None)) as writer:
        writer.execute("PRAGMA journal_mode = DELETE")
        writer.execute("BEGIN EXCLUSIVE")
        start = time.monotonic()
        assert "locked" in refusal(database)
        assert time.monotonic() - start < 4
    assert harness_of(database).key == "opencode"


@pytest.mark.parametrize("name", ["recipes.db", "state.db"])
def test_another_programs_database_is_not_recognised(tmp_path, name):
    with closing(sqlite3.connect(tmp_path / name)) as connection:
        connection.execute("CREATE TABLE sessions (id)")
    assert harness_of(tmp_path / name) is None
    assert what_it_is(Log(tmp_path / name)) == "a SQLite database of no known harness"


def test_only_its_name_makes_a_stub_a_database(tmp_path):
    for name in ("state.db", "opencode-beta.db", "notes.db"):
        (tmp_path / name).write_bytes(b"SQLite f")
    (tmp_path / "opencode.db").mkdir()
    assert "cut off" in refusal(tmp_path / "state.db")
    assert "cut off" in refusal(tmp_path / "opencode-beta.db")
    assert harness_of(tmp_path / "notes.db") is harness_of(tmp_path / "opencode.db") is None
