import shutil

import pytest

import eatif
from eatif.readers import cursor_cli
from eatif.readers.kit.reading import Log
from tests.readers.figures import converted, messages, records_of, statuses, totals
from tests.support import SAMPLES, calls, codes, results, write_lines

FOLDER = SAMPLES / "cursor-cli"
INIT = {"type": "system", "subtype": "init", "apiKeySource": "login", "permissionMode": "default", "model": "Auto"}


def said(words, **fields):
    return {"type": "assistant", "message": {"content": [{"type": "text", "text": words}]}} | fields


def completed(wrapper):
    return {"type": "tool_call", "subtype": "completed", "call_id": "c", "tool_call": wrapper, "model_call_id": "r-0"}


def test_the_stream_sample():
    conversion = eatif.convert(FOLDER / "stream.jsonl")
    trajectory = conversion.trajectory
    assert (codes(conversion), messages(trajectory)) == ([], ["Why is the rye burnt?", "Looking.", "Lowered to 220."])
    assert (trajectory.steps[0].source, trajectory.steps[1].reasoning_content) == ("user", "The oven may be hot.")
    assert [result.content for result in results(trajectory)] == ["no such file", "Taken.", "Updated.", "It runs hot."]
    assert statuses(trajectory) == ["error", "completed", "completed", "completed"]
    assert eatif.extension(trajectory).activity.by_category == {"edit": 1, "mcp": 1, "shell": 1, "task": 1}
    assert eatif.extension(trajectory).activity.lines_removed == 1
    assert (totals(trajectory), trajectory.final_metrics.total_cost_usd) == ((1000, 900, 200), None)


def test_an_mcp_call_has_its_own_name_and_its_image():
    trajectory = eatif.convert(FOLDER / "stream.jsonl").trajectory
    call = calls(trajectory)[1]
    assert (call.function_name, call.arguments, eatif.extension(call).mcp_server) == ("shoot", {"zoom": 2}, "camera")
    assert eatif.extension(results(trajectory)[1]).attachments[0].media_type == "image/png"


def test_a_tasks_steps_are_a_subagent():
    trajectory = eatif.convert(FOLDER / "stream.jsonl").trajectory
    (run,), (child,) = eatif.extension(trajectory).subagent_runs, trajectory.subagent_trajectories
    assert (run.tool_call_id, run.agent_type, run.title) == ("c4", "explore", "Check the oven")
    assert (messages(child), results(child)[0].content) == (["Read oven.log.", "", "It runs hot."], "peak 240")


def test_runs_add_up_with_their_recorded_cost(tmp_path):
    *run, closing = records_of(FOLDER / "stream.jsonl")
    trajectory = converted(tmp_path, [*run, closing | {"total_cost_usd": 0.25}] * 2).trajectory
    assert (totals(trajectory), trajectory.final_metrics.total_cost_usd) == ((2000, 1800, 400), 0.5)


def test_partial_output_is_not_doubled(tmp_path):
    first = [said("Look", timestamp_ms=1), said("ing.", timestamp_ms=2)]
    first += [said("Looking.", timestamp_ms=3, model_call_id="r-0"), completed({"lsToolCall": {}})]
    last = [said("Do", timestamp_ms=4), said("ne.", timestamp_ms=5), said("Done.")]
    assert messages(converted(tmp_path, [INIT, *first, *last]).trajectory) == ["Looking.", "Done."]


def test_the_pieces_that_early_versions_print_are_joined(tmp_path):
    assert messages(converted(tmp_path, [INIT, said("I will "), said("bake.")]).trajectory) == ["I will bake."]


@pytest.mark.parametrize(
    ("outcome", "text"),
    [
        ({"error": {"errorMessage": "No such file"}}, "No such file"),
        ({"rejected": {"reason": "Not allowed"}}, "Not allowed"),
        ({"success": {"isError": True, "content": [{"text": "No camera"}]}}, "No camera"),
    ],
)
def test_a_failed_call_that_never_started_is_kept(tmp_path, outcome, text):
    wrapper = {"toolCallId": "c", "function": {"name": "shoot", "arguments": '{"zoom": 2}', "result": outcome}}
    trajectory = converted(tmp_path, [INIT, completed(wrapper)]).trajectory
    assert [(call.function_name, call.arguments) for call in calls(trajectory)] == [("shoot", {"zoom": 2})]
    assert (statuses(trajectory), results(trajectory)[0].content) == (["error"], text)


def test_output_format_json(tmp_path):
    trajectory = converted(tmp_path, records_of(FOLDER / "stream.jsonl")[-1:]).trajectory
    assert (trajectory.agent.name, messages(trajectory)) == ("cursor-cli", ["Looking.Lowered to 220."])


def test_a_transcript_loses_its_wrappers_and_placeholders():
    conversion = eatif.convert(FOLDER / "transcript.jsonl")
    trajectory = conversion.trajectory
    assert (codes(conversion), messages(trajectory)) == ([], ["Why is the rye burnt?", "Looking.", "", "It runs hot."])
    assert eatif.extension(trajectory).subagent_runs[0].tool_call_id == calls(trajectory)[1].tool_call_id


def test_an_unlinked_subagent_is_embedded_only_from_the_conversations_own_folder(tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "e62b")
    other = write_lines(folder / "subagents/other.jsonl", records_of(FOLDER / "transcript.jsonl")[:1])
    assert len(eatif.convert(folder / "transcript.jsonl").trajectory.subagent_trajectories) == 1
    main = (folder / "transcript.jsonl").rename(folder / "e62b.jsonl")
    assert len(eatif.convert(main).trajectory.subagent_trajectories) == 2
    assert cursor_cli.parent_log(Log(other)) == main
