import pytest

import eatif
from tests.harbor.trials import document, reply, totals, write_json
from tests.support import SAMPLES, codes, family


def refers_to(*paths):
    references = [{"trajectory_path": path} for path in paths]
    return {"source": "system", "message": "", "observation": {"results": [{"subagent_trajectory_ref": references}]}}


def write_run(folder, last_totals):
    first = document(reply(), refers_to("summary.json"), final_metrics=totals(1500, 150))
    write_json(folder / "summary.json", document(reply(500, 50), session_id="summary"))
    copied = reply() | {"is_copied_context": True}
    write_json(folder / "next.json", document(copied, reply(2000, 200), final_metrics=last_totals))
    return write_json(folder / "trajectory.json", first | {"continued_trajectory_ref": "next.json"})


@pytest.mark.parametrize("last_totals", [totals(3500, 350), totals(2000, 200)], ids=["cumulative", "its own"])
def test_a_file_with_its_continuation_and_its_summary_is_one_run(last_totals, tmp_path):
    path = write_run(tmp_path / "in", last_totals)
    packed = eatif.pack(path, task="sum", out=tmp_path / "runs").folder
    for given in (path, path.parent, packed, packed / "trajectory.json"):
        stats = eatif.stats(given)
        assert (stats.coverage.read, stats.total.input_tokens, stats.total.output_tokens) == (1, 3500, 350)
    trajectory = eatif.convert(path.parent).trajectory
    assert (trajectory.continued_trajectory_ref, trajectory.final_metrics.total_prompt_tokens) == (None, 3500)
    assert eatif.validate(eatif.convert(path).save(tmp_path / "one.json")).findings == []


def test_a_link_that_leaves_the_folder_is_reported_and_stays(tmp_path):
    write_json(tmp_path / "outside.json", document())
    path = write_json(tmp_path / "in/trajectory.json", document(continued_trajectory_ref="../outside.json"))
    conversion = eatif.convert(path)
    assert (codes(conversion), len(conversion.trajectory.steps)) == (["missing-file"], 2)
    assert conversion.trajectory.continued_trajectory_ref == "../outside.json"
    assert eatif.stats(tmp_path).coverage.read == 2


def test_files_that_continue_each_other_are_read_once(tmp_path):
    write_json(tmp_path / "a.json", document(continued_trajectory_ref="b.json"))
    write_json(tmp_path / "b.json", document(reply(2000), continued_trajectory_ref="a.json"))
    stats = eatif.stats(tmp_path)
    assert (stats.coverage.read, stats.total.input_tokens) == (1, 3000)


def test_an_export_is_read_with_its_subagents_files(tmp_path):
    log = SAMPLES / "claude-code/session.jsonl"
    whole = eatif.convert(log).trajectory
    eatif.convert(log, subagent_files=True).save(tmp_path / "run.json")
    joined = eatif.convert(tmp_path).trajectory
    assert len(list(tmp_path.iterdir())) == 2
    assert [member.final_metrics for member in family(joined)] == [member.final_metrics for member in family(whole)]
    assert eatif.extension(joined).subagent_runs[0].tool_call_id == eatif.extension(whole).subagent_runs[0].tool_call_id
    assert eatif.validate(joined).findings == []
