"""No subagent is lost to the limits on embedding, and none is counted twice."""

import json
import shutil

import pytest

import eatif
from tests.pipeline.logs import turn, write_json, write_session, write_subagent
from tests.support import SAMPLES, family, results

DEEP, WIDE = 9, 103
REQUESTS = 1 + DEEP + WIDE
AGENT = ("Agent", {})


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    """A chain in which each starts the next, and many more that no call names."""
    log = write_session(tmp_path_factory.mktemp("logs") / "main.jsonl", "main", turn("d0", tool=AGENT))
    for level in range(1, DEEP + 1):
        path = write_subagent(log, "main", f"d{level}", turn(f"d{level}", 1, tool=AGENT))
        write_json(path.with_suffix(".meta.json"), {"toolUseId": f"toolu_d{level - 1}"})
    for number in range(WIDE):
        write_subagent(log, "main", f"w{number}", turn(f"w{number}", 2))
    return log


def reachable(path):
    """The trajectory of a file, and of each that it refers to."""
    yield (trajectory := eatif.load(path))
    references = [ref for part in family(trajectory) for r in results(part) for ref in r.subagent_trajectory_ref or ()]
    for name in {reference.trajectory_path for reference in references} - {None}:
        yield from reachable(path.with_name(name))


def depth(trajectory):
    return max((1 + depth(child) for child in trajectory.subagent_trajectories or ()), default=0)


@pytest.mark.parametrize("format", ["eatif", "atif"])
@pytest.mark.parametrize(("options", "levels", "most"), [({}, 3, 101), ({"subagent_files": True}, 0, 1)])
def test_every_subagent_is_in_one_file(log, tmp_path, format, options, levels, most):
    path = eatif.convert(log, format=format, **options).save(tmp_path)
    files = list(reachable(path))
    sizes = [len(list(family(file))) for file in files]
    assert (len(files), sum(sizes)) == (len(list(tmp_path.iterdir())), REQUESTS)
    assert (max(map(depth, files)), max(sizes)) == (levels, most)
    assert [file.final_metrics.total_prompt_tokens for file in files] == [1000 * size for size in sizes]
    assert [file.final_metrics.total_cost_usd for file in files] == pytest.approx([0.0045 * size for size in sizes])
    assert [finding for report in eatif.validate_all(tmp_path) for finding in report.findings] == []
    expected = eatif.stats(log).total
    for inputs in (tmp_path, path, [tmp_path, log]):
        total = eatif.stats(inputs).total
        assert (total.sessions, total.requests, total.cost_usd) == (1, REQUESTS, expected.cost_usd)


@pytest.mark.parametrize("format", ["eatif", "atif"])
@pytest.mark.parametrize("harness", sorted({path.name for path in SAMPLES.iterdir()} - {"unread"}))
def test_files_of_their_own_change_no_figure(tmp_path, harness, format):
    eatif.convert_all(SAMPLES / harness, tmp_path / "embedded", format=format)
    eatif.convert_all(SAMPLES / harness, tmp_path / "apart", format=format, subagent_files=True)
    assert eatif.stats(tmp_path / "apart").total == eatif.stats(tmp_path / "embedded").total


def test_the_extended_export_strips_to_the_plain_one(log, tmp_path):
    extended, plain = (eatif.convert(log, format=format).save(tmp_path) for format in ("eatif", "atif"))
    assert eatif.verify(extended, plain).valid


def test_stdout_lines_rows_tables_and_pages_hold_them_all(cli, log, tmp_path):
    cli("convert", log, "--out", "one.jsonl")
    cli("convert", log.parent, "--out", "all.jsonl")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["all.jsonl", "one.jsonl"]
    for text in (cli("convert", log, "--out", "-").out, *(path.read_text() for path in tmp_path.iterdir())):
        assert len(list(family(eatif.loads(text)))) == REQUESTS
    assert len(cli("convert", log, "--format", "chat", "--out", "-").out.splitlines()) == REQUESTS
    assert eatif.write_tables(log, "tables").rows["trajectories"] == REQUESTS
    assert f"Answer d{DEEP}" in eatif.render_page(log)


def test_a_trajectory_keeps_its_shape_unless_files_are_asked_for(cli, log, tmp_path):
    eatif.dump(whole := eatif.convert(log).trajectory, tmp_path / "whole.json")
    assert eatif.load(eatif.convert(tmp_path / "whole.json").save("same.json")) == whole
    printed = cli("convert", "whole.json", "--out", "-", "--subagent-files").out
    assert len(list(reachable(write_json(tmp_path / "printed.json", json.loads(printed))))) == REQUESTS
    assert cli("convert", log, "--format", "chat", "--subagent-files").status == 2


def test_saving_a_conversion_does_not_change_it(log, tmp_path):
    conversion = eatif.convert(log)
    trajectory = conversion.trajectory
    conversion.save(tmp_path / "run.json.gz")
    assert sum(len(list(family(file))) for file in reachable(tmp_path / "run.json.gz")) == REQUESTS
    assert trajectory == eatif.convert(log).trajectory


def test_a_builder_loses_no_subagent_and_no_earlier_run(tmp_path):
    def bake(levels):
        with eatif.Builder("baker", "1", out=tmp_path / "run.json") as run:
            member = run
            for _ in range(levels):
                member.response("Delegate", tool_calls=[{"id": "c", "name": "Task"}])
                member = member.subagent("c")
            member.response("Done")
        return run

    run = bake(5)
    assert sum(len(list(family(file))) for file in reachable(tmp_path / "run.json")) == 6
    with pytest.raises(eatif.OutputError, match="not overwritten"):
        bake(1)
    assert eatif.convert(tmp_path / "run.json.journal.jsonl").trajectory.steps[0].message == "Delegate"
    assert run.save(tmp_path / "run.json.journal.jsonl").is_file()


def test_a_rerun_mends_and_removes_the_files_of_subagents(log, tmp_path):
    logs = shutil.copytree(log.parent, tmp_path / "logs")
    eatif.convert_all(logs, logs)
    assert eatif.convert_all(logs, logs).written == []
    next(logs.glob("*.subagent-*")).unlink()
    assert len(eatif.convert_all(logs, logs).written) == 1
    eatif.convert_all(logs, logs, subagents=False)
    assert not list(logs.glob("*.subagent-*"))


def test_another_run_at_the_same_path_leaves_the_earlier_outputs_whole(tmp_path):
    logs = shutil.copytree(SAMPLES / "claude-code", tmp_path / "logs", ignore=shutil.ignore_patterns("stream*"))
    (first,) = eatif.convert_all(logs, tmp_path / "out", subagent_files=True).written
    shutil.rmtree(logs / "session")
    shutil.copy(SAMPLES / "pi/session.jsonl", logs / "session.jsonl")
    (second,) = eatif.convert_all(logs, tmp_path / "out", subagent_files=True).written
    assert second.path != first.path and eatif.validate(first.path).findings == []
