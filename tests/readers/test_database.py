"""A store is read in whatever state it is, and stays as it was."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import PureWindowsPath

import pytest

import eatif
from eatif.readers.kit.database import Database, _uri
from tests.opencode_stores import insert, session, user, write_database
from tests.support import ROOT

WRITER = """
import sqlite3, sys
from tests.opencode_stores import insert, session, user
connection = sqlite3.connect(sys.argv[1])
insert(connection, session("ses_new", user("Only in the journal")))
connection.execute("DELETE FROM part")
print("ready", flush=True)
sys.stdin.read()
"""


@pytest.fixture
def database(tmp_path):
    return write_database(tmp_path / "a störe #1 100%?", session("ses_old", user("Checkpointed")))


@contextmanager
def in_use(database):
    """Another process has committed one session, and is in the middle of a further transaction."""
    command = [sys.executable, "-c", WRITER, database]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        assert writer.stdout.readline().strip() == b"ready"
        yield writer


def first_prompt(database, session_id):
    def contents():
        return {file.name: (file.read_bytes(), file.stat().st_mtime_ns) for file in database.parent.iterdir()}

    before = contents()
    prompt = eatif.convert(database, session_id=session_id).trajectory.steps[0].message
    assert contents() == before
    return prompt


def test_a_closed_database_gains_no_side_files(database):
    assert first_prompt(database, "ses_old") == "Checkpointed"


def test_a_database_in_use_shows_what_is_committed(database):
    with in_use(database):
        assert first_prompt(database, "ses_new") == "Only in the journal"


@pytest.mark.parametrize("lost", [None, "-shm"])
def test_the_journal_of_a_killed_harness_is_read_from_a_read_only_folder(database, lost):
    with in_use(database) as writer:
        writer.kill()
    if lost:
        database.with_name(database.name + lost).unlink()
    for path in (*database.parent.iterdir(), database.parent):
        path.chmod(0o555)
    assert first_prompt(database, "ses_new") == "Only in the journal"


def test_a_database_that_is_cut_short_gives_an_error(database, tmp_path):
    cut = shutil.copy(database, tmp_path / "cut.db")
    cut.write_bytes(cut.read_bytes()[:6000])
    with pytest.raises(eatif.InputError, match=r"cut\.db: .*damaged"):
        eatif.convert(cut)


def test_a_writer_that_starts_during_a_reading_does_not_tear_it(database, monkeypatch):
    records = Database.records

    def read_then_write(*arguments):
        monkeypatch.undo()
        found = records(*arguments)
        with closing(sqlite3.connect(database)) as writer:
            writer.executescript("DELETE FROM part; DELETE FROM message; DELETE FROM session")
            insert(writer, session("ses_old", user("Rewritten"), title="New"))
        return found

    monkeypatch.setattr(Database, "records", read_then_write)
    trajectory = eatif.convert(database, session_id="ses_old").trajectory
    assert (trajectory.steps[0].message, eatif.extension(trajectory).session.title) == ("Rewritten", "New")


def test_the_address_of_a_windows_share_has_no_host(database):
    assert _uri(PureWindowsPath(r"\\server\share\a b.db")) == "file:////server/share/a%20b.db"
    assert _uri(PureWindowsPath(r"C:\a.db")) == "file:///C:/a.db"
