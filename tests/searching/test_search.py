import pytest

import eatif
from tests.pipeline.logs import session_id, trajectory, turn, write_json, write_session, write_subagent

TOKEN = "ghp_" + "a1B2" * 9


@pytest.fixture
def logs(tmp_path):
    main = write_session(
        tmp_path / "logs/main.jsonl",
        "main",
        turn("a", tool=("Edit", {"file_path": "bread/rye.md", "old_string": "salt", "new_string": 'say "Größe"'})),
        turn("b", 1, tool=("Bash", {"command": f"git push {TOKEN}", "description": "rye.md"})),
    )
    write_subagent(main, "main", "helper", turn("h", 2, tool=("Read", {"file_path": "/etc/oven.conf"})))
    return tmp_path / "logs"


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("QUESTION B", {}, [(3, "message", "Question b")]),
        ('"größe"', {}, [(2, "arguments", 'say "Größe"')]),
        ("done", {"subagents": False}, [(2, "output", "done"), (4, "output", "done")]),
        ("done", {"tool_output": False}, []),
        ("", {"file": "rye.md"}, [(2, "file", "/home/user/bakery/bread/rye.md")]),
        ("", {"file": "bread/**/*.md"}, [(2, "file", "/home/user/bakery/bread/rye.md")]),
        ("", {"file": "ye.md"}, []),
        ("", {"file": "/etc/*"}, [(2, "file", "/etc/oven.conf")]),
        ("", {"command": "GIT push"}, [(4, "command", "git push [REDACTED:github_token]")]),
        ("answer", {"command": "git"}, [(4, "message", "Answer b")]),
        ("", {"command": "rye"}, []),
        ("a1B2", {}, []),
        ("a1B2", {"redact": False}, [(4, "arguments", f"git push {TOKEN}")]),
    ],
)
def test_what_is_found(logs, text, options, expected):
    assert [(m.step_id, m.field, m.excerpt) for m in eatif.search(text, logs, **options)] == expected


def test_the_command_names_the_run_and_the_subagent(cli, logs):
    status, out, err = cli("search", "answer", "logs")
    heading, first, _, last = out.splitlines()
    assert heading.endswith(f"main.jsonl  (claude-code, {session_id('main')})")
    assert first == "  step 2, agent message: Answer a"
    assert last.startswith("  step 2 of subagent ") and last.endswith("Answer h")
    assert status == 0 and err.startswith("3 found, 1 read")
    assert len(cli("search", "answer", "--limit", 2, "logs", "--report", "json").out.splitlines()) == 2


def test_an_excerpt_is_one_short_harmless_line(cli, tmp_path):
    write_json(tmp_path / "a.json", trajectory("ß" * 500 + "\x1b[2J\nneedle\ud83d " + "x" * 500))
    _, line = cli("search", "needle", "a.json").out.splitlines()
    assert "\\x1b[2J needle" in line and len(line) < 180
    assert "needle" in cli("search", "needle", "a.json", "--report", "json").out


def test_a_bad_input_does_not_stop_the_others(cli, logs):
    (logs / "trajectory.json").write_text("{")
    status, out, err = cli("search", "Question a", logs)
    assert status == 1 and "Question a" in out and "1 failed" in err
    assert cli("search", "", logs).status == 2
