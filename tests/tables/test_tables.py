import re

import duckdb
import pyarrow.parquet
import pytest

import eatif
from tests.pipeline.logs import MODEL, session_id, trajectory, turn, write_json, write_session, write_subagent
from tests.support import ROOT, write_lines

PAGE = (ROOT / "docs/tables.md").read_text(encoding="utf-8")
TABLES = ("trajectories", "steps", "tool_calls", "file_changes", "commits", "context")
EDIT = ("Edit", {"file_path": "rye.md", "old_string": "salt 40", "new_string": "salt 20\nwater"})
TOKEN = "ghp_" + "a1B2" * 9


@pytest.fixture
def tables(cli, tmp_path):
    main = write_session(
        tmp_path / "logs/main.jsonl",
        "main",
        turn("a", tool=EDIT),
        turn("b", 1, tool=("Bash", {"command": f"push {TOKEN}"}), failed=True),
    )
    write_subagent(main, "main", "helper")
    write_session(tmp_path / "logs/fork.jsonl", "fork", turn("a", tool=EDIT, copied_from="main"), turn("c", 5))
    assert cli("tables", "logs", "--out", "tables", "--jobs", 2).status == 0
    return tmp_path / "tables"


def rows(folder, table):
    return pyarrow.parquet.read_table(folder / f"{table}.parquet").to_pylist()


@pytest.mark.parametrize("table", TABLES)
def test_the_page_lists_every_column_with_its_type(tables, table):
    section = PAGE.partition(f"## {table}\n")[2].partition("\n## ")[0]
    listed = re.findall(r"(?m)^\| (`.+?`) \| ([A-Z\[\]]+) \|", section)
    documented = [(name, kind) for names, kind in listed for name in re.findall(r"`(\w+)`", names)]
    described = duckdb.sql(f"DESCRIBE FROM 'tables/{table}.parquet'").fetchall()
    assert documented == [
        (name, kind.replace("TIMESTAMP WITH TIME ZONE", "TIMESTAMPTZ")) for name, kind, *_ in described
    ]


def test_the_example_queries(tables):
    answers = [duckdb.sql(query).fetchall() for query in re.findall(r"(?s)```sql\n(.*?)```", PAGE)]
    assert answers == [
        [(MODEL, 4, 400, 0.018)],
        [("/home/user/bakery/rye.md", 2, 1, [session_id("main")])],
        [("claude-code", "Bash", 1, 1.0), ("claude-code", "Edit", 1, 0.0)],
        [("push [REDACTED:github_token]", "done")],
        [("Question a",), ("Question b",), ("Question c",)],
        [],
    ]


def test_keys_link_the_tables(tables):
    fork, main, helper = rows(tables, "trajectories")
    assert (helper["parent_key"], helper["root_key"]) == (main["trajectory_key"],) * 2
    assert (fork["parent_key"], fork["parent_session_id"]) == (None, session_id("main"))
    assert (main["input_tokens"], main["total_prompt_tokens"], main["tool_errors"]) == (2000, 3000, 1)
    steps = {(step["trajectory_key"], step["step_id"]) for step in rows(tables, "steps")}
    assert len(steps) == fork["steps"] + main["steps"] + helper["steps"] == 10
    assert {(call["trajectory_key"], call["step_id"]) for call in rows(tables, "tool_calls")} < steps


def test_content_options_apply(cli, tables):
    assert cli("tables", "logs", "--out", "tables", "--no-tool-output", "--no-subagents").status == 0
    assert [call["output"] for call in rows(tables, "tool_calls")] == [None] * 3
    assert len(rows(tables, "trajectories")) == 2


def test_a_large_json_lines_file_is_written_in_row_groups(tmp_path, monkeypatch):
    monkeypatch.setattr("eatif.tables.writing._LARGEST_IN_MEMORY", 0)
    monkeypatch.setattr("eatif.tables.parquet._ROW_GROUP_BYTES", 20_000)
    prompts = [f"Loaf {number}" for number in range(60)]
    lines = write_lines(tmp_path / "runs.jsonl", map(trajectory, prompts))
    out = tmp_path / "out"
    assert eatif.write_tables(lines, out).rows == dict.fromkeys(TABLES, 0) | {"trajectories": 60, "steps": 120}
    assert [step["message"] for step in rows(out, "steps")[::2]] == prompts
    assert len({row["trajectory_key"] for row in rows(out, "trajectories")}) == 60
    assert pyarrow.parquet.ParquetFile(out / "steps.parquet").num_row_groups > 2
    assert sorted(path.stem for path in out.iterdir()) == sorted(TABLES)


def test_odd_values_cost_their_file_at_most(tmp_path):
    write_json(tmp_path / "in/huge.json", trajectory(metrics={"prompt_tokens": 10**30}))
    write_json(tmp_path / "in/odd.json", trajectory("Half \ud83d"))
    (failure,) = eatif.write_tables(tmp_path / "in", tmp_path / "out").coverage.failures
    assert "huge.json: holds a number that is too large" in failure.message
    assert rows(tmp_path / "out", "steps")[0]["message"] == "Half ?"


def test_earlier_tables_outlive_a_run_that_fails(cli, tables):
    def interrupt(done, total):
        if done == total:
            raise KeyboardInterrupt

    before = {path: path.read_bytes() for path in tables.iterdir()}
    assert cli("tables", "missing.jsonl", "--out", "tables").status == 1
    with pytest.raises(KeyboardInterrupt):
        eatif.write_tables("logs", "tables", progress=interrupt, tool_output=False)
    assert {path: path.read_bytes() for path in tables.iterdir()} == before


@pytest.mark.parametrize(
    ("metrics", "expected"),
    [
        ({"completion_tokens": 7}, (None, 7, None)),
        ({"prompt_tokens": 90}, (90, None, None)),
        ({"cost_usd": 0.5}, (None, None, 0.5)),
    ],
)
def test_a_count_that_is_not_given_is_null(tmp_path, metrics, expected):
    eatif.write_tables(trajectory(metrics=metrics), tmp_path)
    step, (run,) = rows(tmp_path, "steps")[-1], rows(tmp_path, "trajectories")
    for row, prefix in ((step, ""), (run, ""), (run, "run_")):
        assert tuple(row[prefix + name] for name in ("input_tokens", "output_tokens", "cost_usd")) == expected
