import sqlite3
from contextlib import closing
from pathlib import Path

import eatif
from tests.opencode_stores import assistant, session, user, write_database
from tests.readers.figures import converted, records_of
from tests.support import SAMPLES


def test_an_export_is_told_by_its_version():
    trajectory = eatif.convert(SAMPLES / "kilo/export.json").trajectory
    assert (trajectory.agent.name, trajectory.agent.version) == ("kilo", "7.7.9")
    assert "opencode" not in eatif.dumps(trajectory)


def test_a_stream_is_told_by_what_kilo_adds_to_a_step(tmp_path):
    events = records_of(SAMPLES / "opencode/stream.jsonl")
    assert converted(tmp_path, events).trajectory.agent.name == "opencode"
    next(event for event in events if event["type"] == "step_finish")["part"]["metrics"] = {"generation": 80.0}
    assert converted(tmp_path, events).trajectory.agent.name == "kilo"


def test_a_database_is_told_by_its_tables_under_any_name(tmp_path):
    path = write_database(tmp_path, session("ses_a", user("Go"), assistant("Gone")))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("CREATE TABLE kilo_board (id)")
    assert eatif.convert(path).trajectory.agent.name == "kilo"


def test_its_store_is_listed():
    untitled = session("ses_a", user("Go"), assistant("Gone"), title="New session - 2026-09-21T14:13:20.000Z")
    path = write_database(Path.home() / ".local/share/kilo", untitled)
    path.rename(path.with_name("kilo.db"))
    assert [(found.harness, found.id, found.title) for found in eatif.sessions()] == [("kilo", "ses_a", "Go")]
    assert eatif.export_session("ses_a").trajectory.agent.name == "kilo"
