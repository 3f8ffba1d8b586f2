import os
import subprocess
import sys
from pathlib import Path

import pytest

import eatif
from tests.pipeline.logs import MODEL, session_id, trajectory, turn, write_json, write_session, write_subagent
from tests.support import write_lines


@pytest.fixture
def logs(tmp_path):
    main = write_session(tmp_path / "logs/a.jsonl", "a", turn("a1", day=1), turn("a2", day=2, tool=("Bash", {})))
    write_subagent(main, "a", "helper", turn("h", 1, day=2, model="home-made"))
    write_session(tmp_path / "logs/fork.jsonl", "fork", turn("a1", day=1, copied_from="a"), turn("f", day=9))
    return tmp_path / "logs"


def requests(*paths, **options):
    return [(group.name, group.requests) for group in eatif.stats(*paths, **options).groups]


@pytest.mark.parametrize(
    ("by", "zone", "expected"),
    [
        ("week", "UTC", [("2026-W44", 1), ("2026-W45", 2), ("2026-W46", 1)]),
        ("month", "UTC", [("2026-11", 4)]),
        ("month", "Pacific/Honolulu", [("2026-10", 1), ("2026-11", 3)]),
        ("session", None, [(session_id("a"), 3), (session_id("fork"), 1)]),
        ("agent,task", None, [("claude-code / unknown", 4)]),
        ("month,model", "UTC", [(f"2026-11 / {MODEL}", 3), ("2026-11 / home-made", 1)]),
    ],
)
def test_keys(logs, by, zone, expected):
    assert requests(logs, by=by, timezone=zone) == expected


def test_tools_by_a_second_key(logs):
    (group,) = eatif.stats(logs, by="day,tool", timezone="UTC").groups
    assert (group.keys, group.tool_calls) == ({"day": "2026-11-02", "tool": "Bash"}, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="TZ is POSIX's")
def test_days_are_local(logs):
    command = [sys.executable, "-m", "eatif", "stats", logs, "--by", "day", "--until", "2026-10-31"]
    done = subprocess.run(command, env=os.environ | {"TZ": "HST10"}, capture_output=True, text=True, check=True)
    assert [line.split()[:3] for line in done.stdout.splitlines()[1:]] == [
        ["2026-10-31", "1", "1"],
        ["total", "1", "1"],
    ]


def test_a_range_counts_only_its_own_requests(logs):
    assert requests(logs, by="day", timezone="UTC", since="2026-11-02", until="2026-11-02") == [("2026-11-02", 2)]
    assert requests(logs, by="day", timezone="UTC", since="2026-11-03") == [("2026-11-09", 1)]


def test_a_folder_counts_under_its_one_repository(tmp_path):
    places = [("/mill", "x.org/mill"), ("/mill", None), ("/app", "x.org/a"), ("/app", "x.org/b"), ("/app", None)]
    for number, (cwd, repo) in enumerate(places):
        facts = {"version": "EATIF-v1.0", "workspace": {"cwd": cwd} | ({"repo": repo} if repo else {})}
        write_json(tmp_path / f"{number}.json", trajectory(f"Loaf {number}", extra={"eatif": facts}))
    assert dict(requests(tmp_path, by="repo")) == {"x.org/mill": 2, "x.org/a": 1, "x.org/b": 1, "/app": 1}


def test_without_a_path_the_users_stores_are_read(cli):
    assert "hold no conversation" in cli("stats").err
    store = Path.home() / ".claude/projects/bakery"
    write_subagent(write_session(store / f"{session_id('a')}.jsonl", "a"), "a", "helper")
    write_lines(store / f"{session_id('b')}.jsonl", [{"type": "summary", "summary": "Rye", "leafUuid": "x"}])
    assert cli("stats").status == 0
    assert requests() == [(MODEL, 2)]
    assert [match.step_id for match in eatif.search("question a")] == [1]
    with pytest.raises(eatif.InputError, match="no path was given"):
        eatif.stats([])


@pytest.mark.parametrize(
    "wrong", [("--by", "day,colour"), ("--by", ""), ("--timezone", "Mars"), ("--timezone", "../x")]
)
def test_a_wrong_option_is_a_usage_error(cli, logs, wrong):
    assert cli("stats", logs, *wrong).status == 2
