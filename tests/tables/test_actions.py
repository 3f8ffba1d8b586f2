import json

import pyarrow.parquet
import pytest

import eatif
from tests.pipeline.logs import trajectory, turn, write_session
from tests.statistics.test_streams import codex_run
from tests.support import write_lines

PATCH = (
    "*** Begin Patch\n*** Update File: old.md\n*** Move to: rye.md\n@@\n-salt\n+'oil'\n+tools.mix()\n"
    "*** Add File: /srv/bun.md\n+yeast\n*** End Patch"
)
PATCHED = [("rye.md", 2, 1), ("/srv/bun.md", 1, 0)]


def table(name, source, folder, *columns):
    eatif.write_tables(source, folder / "out")
    rows = pyarrow.parquet.read_table(folder / f"out/{name}.parquet").to_pylist()
    return [tuple(row[column] for column in columns) for row in rows]


def calling(tool, *arguments, linked=True):
    data = trajectory()
    calls = [{"tool_call_id": f"c{n}", "function_name": tool, "arguments": one} for n, one in enumerate(arguments)]
    result = {"content": "screen"} | ({"source_call_id": "c0"} if linked else {})
    data["steps"][1] |= {"tool_calls": calls, "observation": {"results": [result]}}
    return data


@pytest.mark.parametrize(
    ("tool", "arguments", "command"),
    [
        ("exec_command", {"cmd": "ls -l"}, "ls -l"),
        ("shell", {"command": ["bash", "-lc", "echo 'a b' | wc"]}, "echo 'a b' | wc"),
        ("shell", {"command": ["cat", "a b"]}, "cat 'a b'"),
        ("shell", {"input": '{"command": ["ls"]}'}, "ls"),
        ("command_execution", {"command": "/bin/zsh -lc 'cat a'"}, "cat a"),
        ("bash", {"command": "bash -c 'cat a' && ls"}, "bash -c 'cat a' && ls"),
        ("bash_command", {"keystrokes": "pwd\n"}, "pwd"),
        ("exec", {"input": r"""await tools.exec_command({"cmd": "a \"b\""}); tools.x({cmd: 'c'})"""}, 'a "b"\nc'),
        ("KillShell", {"shell_id": "1"}, None),
        ("str_replace_editor", {"command": "view", "path": "a"}, None),
    ],
)
def test_one_command_column(tmp_path, tool, arguments, command):
    assert table("tool_calls", calling(tool, arguments), tmp_path, "command") == [(command,)]


@pytest.mark.parametrize(("linked", "outputs"), [(False, ["screen", "screen"]), (True, ["screen", None])])
def test_one_screen_answers_all_calls(tmp_path, linked, outputs):
    data = calling("bash_command", {"keystrokes": "a"}, {"keystrokes": "b"}, linked=linked)
    assert [output for (output,) in table("tool_calls", data, tmp_path, "output")] == outputs


@pytest.mark.parametrize(
    ("tool", "arguments", "expected"),
    [
        ("apply_patch", {"input": PATCH}, PATCHED),
        ("apply_patch", {"command": ["apply_patch", PATCH]}, PATCHED),
        ("apply_patch", {"input": f"text(await tools.apply_patch({json.dumps(PATCH)}))"}, PATCHED),
        ("apply_patch", {"input": f"const patch = `{PATCH}`; await tools.apply_patch(patch)"}, PATCHED),
        ("apply_patch", {"input": "*** Add File: a\n+x\n*** Delete File: b\n"}, [("a", 1, 0), ("b", 0, None)]),
        ("Write", {"file_path": "notes.md", "content": PATCH}, [("notes.md", 10, 0)]),
        ("file_change", {"changes": [{"path": "a"}, {"path": "b"}]}, [("a", None, None), ("b", None, None)]),
        ("Read", {"file_path": "a"}, []),
    ],
)
def test_a_row_for_each_changed_file(tmp_path, tool, arguments, expected):
    assert table("file_changes", calling(tool, arguments), tmp_path, "file", "lines_added", "lines_removed") == expected


@pytest.mark.parametrize(
    ("cwd", "paths"),
    [("/srv", ["rye.md", "./a/../rye.md", "/srv/rye.md"]), ("C:\\srv", ["rye.md", "C:/srv/rye.md", "C:\\srv\\rye.md"])],
)
def test_a_file_has_one_path_and_a_failed_edit_no_row(tmp_path, cwd, paths):
    turns = [turn(f"t{n}", n, tool=("Write", {"file_path": path, "content": "x"})) for n, path in enumerate(paths)]
    failed = turn("no", 9, tool=("Write", {"file_path": "bun.md", "content": "x"}), failed=True)
    log = write_session(tmp_path / "a.jsonl", "a", *turns, failed, cwd=cwd)
    assert table("file_changes", log, tmp_path, "file") == [(paths[-1],)] * 3


def test_an_edit_without_a_diff_has_no_line_counts(tmp_path):
    edit = {"id": "item_0", "type": "file_change", "changes": [{"path": "rye.md"}], "status": "completed"}
    stream = write_lines(tmp_path / "stream.jsonl", codex_run(1000, 100, edit))
    assert table("file_changes", stream, tmp_path, "lines_added", "lines_removed") == [(None, None)]
    assert table("tool_calls", stream, tmp_path, "is_uncounted_edit") == [(True,)]
    assert table("trajectories", stream, tmp_path, "uncounted_edits") == [(1,)]


def test_commits_and_the_harnesss_records(tmp_path):
    data = trajectory()
    facts = {"activity": {"commits": [{"sha": "abc1234", "title": "Bake"}]}, "trailing_context": [{"kind": "mode"}]}
    data["extra"] = {"eatif": {"version": "EATIF-v1.0"} | facts}
    data["steps"][1]["extra"] = {"eatif": {"context": [{"kind": "hook", "text": "ok"}]}}
    assert table("commits", data, tmp_path / "a", "sha", "title") == [("abc1234", "Bake")]
    assert table("context", data, tmp_path / "b", "step_id", "kind", "text") == [
        (2, "hook", "ok"),
        (None, "mode", None),
    ]
