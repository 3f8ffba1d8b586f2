import gzip
import json
import shutil
from pathlib import Path

import pytest

import eatif
from eatif.readers.kit import reading
from eatif.stores import describing
from tests import opencode_stores as opencode
from tests.stored_logs import CLAUDE_ID, THREAD_ID, claude_line, write_claude, write_rollout
from tests.support import SAMPLES, write_lines


def ids(**filters):
    return [session.id for session in eatif.sessions(**filters)]


def titles():
    return [session.title for session in eatif.sessions()]


@pytest.fixture
def three():
    write_claude("c-old", "Rake the LEAVES", day="2026-01-01", cwd="/work/yard")
    write_claude("c-new", "Mend the gate", day="2026-12-01", cwd="/work/yardstick")
    write_rollout(THREAD_ID, day="2026-06-01", cwd="/work/yard/pond")


def test_newest_first_by_the_logs_own_time(three):
    assert ids() == ["c-new", THREAD_ID, "c-old"]


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"harness": "codex"}, [THREAD_ID]),
        ({"folder": "/work/yard"}, [THREAD_ID, "c-old"]),
        ({"since": "2026-03-01"}, ["c-new", THREAD_ID]),
        ({"since": "9w"}, ["c-new"]),
        ({"text": "leaves"}, ["c-old"]),
        ({"limit": 2}, ["c-new", THREAD_ID]),
        ({"limit": 1, "folder": "/work/yard"}, [THREAD_ID]),
    ],
)
def test_filters(three, filters, expected):
    assert ids(**filters) == expected


@pytest.mark.parametrize("filters", [{"since": "soon"}, {"since": "9" * 30 + "d"}, {"limit": 0}, {"harness": "vi"}])
def test_a_wrong_filter_is_refused(filters):
    with pytest.raises(eatif.UsageError):
        eatif.sessions(**filters)


def test_files_too_old_for_the_filter_are_not_opened(three, monkeypatch):
    opened = []
    monkeypatch.setattr(describing, "Preview", lambda path, real=describing.Preview: opened.append(path) or real(path))
    assert ids(since="2200-01-01") == []
    assert len(opened) < 3


def test_logs_from_a_clock_that_runs_ahead_are_all_found():
    for day in range(1, 5):
        write_claude(f"c{day}", "Go", day=f"2200-01-0{5 - day}")
    assert ids(limit=1) == ["c1"]


def test_the_title_and_time_at_the_end_are_found_without_reading_the_middle(monkeypatch):
    filler = [claude_line("x" * 1000) for _ in range(300)]
    ending = [claude_line("Bye", "2026-08-08"), {"type": "custom-title", "customTitle": "Named"}]
    write_claude(CLAUDE_ID, "Go", *filler, *ending)
    monkeypatch.delattr(reading, "split_records")
    [session] = eatif.sessions()
    assert (session.title, session.updated_at) == ("Named", "2026-08-08T10:00:00.000Z")


@pytest.mark.parametrize(("last", "title"), [({"type": "session_info", "name": "Named"}, "Named"), (None, "Turn 0")])
def test_the_unread_middle_of_a_chain_of_entries_is_no_rewind(last, title):
    turns = [{"type": "message", "message": {"role": "user", "content": f"Turn {n}"}} for n in range(40)]
    turns.append(last or {"type": "message", "message": {"role": "user", "content": "Fix the title"}})
    chain = [turn | {"id": f"e{n}", "parentId": f"e{n - 1}" if n else None} for n, turn in enumerate(turns)]
    header = {"type": "session", "version": 3, "id": "p1", "cwd": "/work"}
    write_lines(Path.home() / ".pi/agent/sessions/work/p1.jsonl", [header, *chain])
    assert titles() == [title]


def test_a_first_prompt_behind_a_long_opening_is_the_title():
    write_claude(CLAUDE_ID, "<command-name>" + "x" * 100_000, claude_line("The real one"))
    assert titles() == ["The real one"]


def test_a_credential_that_the_titles_end_would_cut_is_redacted():
    write_claude(CLAUDE_ID, "word " * 13 + "ghp_" + "aB3dE6gH9" * 4)
    [title] = titles()
    assert "aB3d" not in title
    assert "[REDACTED" in title


def test_subagents_and_logs_without_a_conversation_are_left_out():
    folder = write_claude(CLAUDE_ID, "Go").parent
    write_lines(folder / "agent-1.jsonl", [claude_line("Look") | {"isSidechain": True}])
    write_lines(folder / "only-notes.jsonl", [{"type": "summary", "summary": "Old", "leafUuid": "x"}])
    write_rollout(THREAD_ID, source={"subagent": "review"})
    assert ids() == [CLAUDE_ID]


def test_damage_costs_only_the_damaged_file():
    path = write_claude(CLAUDE_ID, "Go")
    path.write_bytes(path.read_bytes() + b'\0\0\xff{\n{"type": "custom-title", "custo')
    path.with_name("empty.jsonl").touch()
    path.with_name("folder.jsonl").mkdir()
    path.with_name("link.jsonl").symlink_to("nowhere")
    path.with_name("packed.jsonl").write_bytes(b"\x1f\x8b" + bytes(40))
    database = opencode.write_database(Path.home() / ".local/share/opencode")
    database.write_bytes(database.read_bytes()[:200])
    problems = []
    assert ids(on_problem=problems.append) == [CLAUDE_ID]
    assert sorted(Path(problem.partition(": ")[0]).name for problem in problems) == ["opencode.db", "packed.jsonl"]


def test_codex_archives_compressed_twins_and_titles():
    other = THREAD_ID[:-1] + "0"
    plain, archived = write_rollout(THREAD_ID), write_rollout(other, folder="archived_sessions")
    for path in (plain, archived):
        Path(f"{path}.gz").write_bytes(gzip.compress(path.read_bytes()))
    archived.unlink()
    write_lines(Path.home() / ".codex/session_index.jsonl", [{"id": THREAD_ID, "thread_name": "Pond"}])
    listed = {session.id: (session.title, Path(session.path).suffix) for session in eatif.sessions()}
    assert listed == {THREAD_ID: ("Pond", ".jsonl"), other: ("Clean the pond", ".gz")}


def test_opencode_lists_a_migrated_session_once_and_no_subagent():
    folder = Path.home() / ".local/share/opencode"
    root, child = opencode.session("ses_a"), opencode.session("ses_b", parentID="ses_a")
    database = opencode.write_database(folder, root, child)
    file = opencode.write_storage(folder, opencode.session("ses_left"), root, child)
    assert {session.id: session.path for session in eatif.sessions()} == {"ses_a": str(database), "ses_left": str(file)}


def sample_of(harness):
    """Its first sample that is a session file."""
    for path in sorted((SAMPLES / harness).glob("*.json*")):
        if eatif.extension(eatif.convert(path).trajectory).source.source_type != "stream":
            return path
    raise AssertionError(harness)


PLACES = [
    ("claude-code", "CLAUDE_CONFIG_DIR", ".claude", "projects/p/s.jsonl"),
    ("codex", "CODEX_HOME", ".codex", "sessions/2026/01/01/rollout-s.jsonl"),
    ("gemini-cli", "GEMINI_CLI_HOME", "", ".gemini/tmp/p/chats/session-s.jsonl"),
    ("qwen-code", "QWEN_HOME", ".qwen", "projects/p/chats/s.jsonl"),
    ("qwen-code", "QWEN_RUNTIME_DIR", ".qwen", "projects/p/chats/s.jsonl"),
    ("openclaw", "OPENCLAW_STATE_DIR", ".openclaw", "agents/main/sessions/s.jsonl"),
    ("pi", "PI_CODING_AGENT_DIR", ".pi/agent", "sessions/p/s.jsonl"),
    ("pi", "PI_CODING_AGENT_SESSION_DIR", ".pi/agent/sessions", "s.jsonl"),
    ("mini-swe-agent", "MSWEA_GLOBAL_CONFIG_DIR", ".config/mini-swe-agent", "last_mini_run.traj.json"),
    ("cursor-cli", "CURSOR_DATA_DIR", ".cursor", "projects/p/agent-transcripts/s/s.jsonl"),
    ("copilot-cli", "COPILOT_HOME", ".copilot", "session-state/s/events.jsonl"),
    ("droid", "FACTORY_HOME_OVERRIDE", "", ".factory/sessions/p/s.jsonl"),
]


@pytest.mark.parametrize("moved", [False, True])
@pytest.mark.parametrize(("harness", "variable", "default", "name"), PLACES)
def test_each_store_is_listed_and_exported(harness, variable, default, name, moved, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    root = tmp_path / "elsewhere [1]" if moved else Path.home() / default
    if moved:
        monkeypatch.setenv(variable, str(root))
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(sample_of(harness), root / name)
    [session] = eatif.sessions()
    assert (session.harness, session.path) == (harness, str(root / name))
    assert eatif.export_session(session.id).trajectory == eatif.convert(root / name).trajectory


@pytest.mark.parametrize(("variable", "value"), [("XDG_DATA_HOME", ""), ("OPENCODE_DB", "opencode/opencode.db")])
def test_opencodes_variables(variable, value, tmp_path, monkeypatch):
    opencode.write_database(tmp_path / "opencode", opencode.session("ses_a"))
    monkeypatch.setenv(variable, str(tmp_path / value))
    assert ids() == ["ses_a"]


def test_an_openhands_conversation_is_a_folder():
    folder = Path.home() / ".openhands/conversations/5d1c9a00"
    event = {"kind": "MessageEvent", "source": "user", "llm_message": {"role": "user", "content": "Dig"}}
    for number in range(9):
        write_lines(folder / f"events/event-0000{number}-e.json", [event])
    write_lines(folder / "base_state.json", [{"id": "5d1c9a00"}])
    assert (ids(), titles()) == (["5d1c9a00"], ["Dig"])
    assert len(eatif.export_session("5d").trajectory.steps) == 9


def test_the_command_prints_a_table_without_control_codes(cli):
    write_claude(CLAUDE_ID, "Red \x1b[31m text")
    header, row = cli("sessions").out.splitlines()
    assert header.split() == ["ID", "HARNESS", "UPDATED", "FOLDER", "TITLE"]
    assert row.startswith(f"{CLAUDE_ID}  claude-code  2026-")
    assert row.endswith("Red \\x1b[31m text")


def test_the_command_prints_json(cli):
    assert json.loads(cli("sessions", "--report", "json").out) == {"sessions": []}
    path = write_claude(CLAUDE_ID, "Go")
    known = {"id": CLAUDE_ID, "harness": "claude-code", "cwd": "/work/yard", "title": "Go", "path": str(path)}
    assert json.loads(cli("sessions", "--json").out) == {
        "sessions": [known | {"updated_at": "2026-02-02T10:00:00.000Z"}]
    }
