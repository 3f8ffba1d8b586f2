import json
import shutil

import pytest

import eatif
from eatif.model.outcome import OUTCOME_KEYS, Outcome, outcome_of
from eatif_generated.outcome import OutcomeExtra
from tests.harbor.trials import document, reply, totals, write_trial
from tests.support import SAMPLES, codes

ATIF = {"agent/trajectory.json": document()}
PI = ATIF | {"agent/pi.txt": "pi/stream.jsonl", "agent/pi/sessions/session.jsonl": "pi/session.jsonl"}
PASSED = Outcome(
    job="nightly",
    task="sum",
    trial="sum__a1",
    agent="terminus-2",
    model="gpt-4o",
    reward=1.0,
    rewards={"reward": 1.0},
    reward_is_valid=True,
    status="completed",
    duration_ms=90_000,
)


def outcome(path, **options):
    return outcome_of(eatif.convert(path, **options).trajectory)


def raised(name, **more):
    return {"exception_type": name, **more}


def test_the_schema_has_the_keys_of_an_outcome():
    assert set(OutcomeExtra.__struct_fields__) == OUTCOME_KEYS


@pytest.mark.parametrize("files", [ATIF, PI, {}], ids=["atif", "log", "nothing"])
def test_the_outcome_survives_every_export(files, tmp_path):
    trial = write_trial(tmp_path, files=files)
    assert outcome(trial) == outcome(trial, format="atif", reasoning=False, tool_output=False) == PASSED
    assert outcome(eatif.convert(trial, format="ale").save(tmp_path / "run.ale.json")) == PASSED
    packed = eatif.pack(trial, out=tmp_path / "runs").folder
    assert outcome(packed) == outcome(packed / "trajectory.json") == PASSED
    assert eatif.validate(packed).valid
    assert eatif.stats(packed).total.output_tokens == eatif.stats(trial).total.output_tokens


def test_a_score_given_to_pack_replaces_the_trials(tmp_path):
    trial = write_trial(tmp_path, files=ATIF, reward=0.0, exception_info=raised("ApiError"))
    assert outcome(eatif.pack(trial, out=tmp_path / "runs").folder).reward is None
    regraded = outcome(eatif.pack(trial, out=tmp_path / "runs", score=0.5).folder)
    assert (regraded.reward, regraded.rewards, regraded.status) == (0.5, None, "failed")


def test_pack_needs_a_task_for_a_plain_log(tmp_path):
    with pytest.raises(eatif.UsageError, match="--task"):
        eatif.pack(SAMPLES / "pi/session.jsonl", out=tmp_path)


@pytest.mark.parametrize(
    ("result", "reward", "status"),
    [
        ({"exception_info": raised("AgentTimeoutError")}, 0.0, "timeout"),
        ({"exception_info": raised("SomethingNew")}, 0.0, "failed"),
        ({"exception_info": raised("ApiRateLimitError")}, None, "failed"),
        ({"exception_info": raised("CancelledError")}, None, "cancelled"),
        ({"exception_info": raised("ApiError", policy_override={"has_valid_reward": True})}, 0.0, "failed"),
        ({"exception_info": raised("SomethingNew", policy={"has_valid_reward": False})}, None, "failed"),
        ({"step_results": [{"step_name": "one", "exception_info": raised("HealthcheckError")}]}, None, "failed"),
        ({"reward_valid": False}, None, "completed"),
    ],
)
def test_a_failure_of_the_infrastructure_is_no_reward_of_zero(result, reward, status, tmp_path):
    files = {"agent/trajectory.json": document(extra={"reward": 0.0})}
    found = outcome(write_trial(tmp_path, files=files, reward=0.0, **result))
    assert (found.reward, found.reward_is_valid, found.status) == (reward, reward is not None, status)
    assert found.rewards == {"reward": 0.0}


@pytest.mark.harbor
def test_the_exceptions_that_void_a_reward_are_harbors():
    from harbor.models.trial.error_policy import ERROR_POLICIES

    from eatif.formats.harbor.grading import VOIDING_EXCEPTIONS

    assert {name for name, policy in ERROR_POLICIES.items() if not policy.has_valid_reward} == VOIDING_EXCEPTIONS


@pytest.mark.parametrize(
    ("rewards", "reward"), [({"accuracy": 1}, 1.0), ({"style": 1, "reward": 0.5}, 0.5), ({"a": 1, "b": 0}, None)]
)
def test_the_reward_is_the_only_one_or_the_one_of_that_name(rewards, reward, tmp_path):
    found = outcome(write_trial(tmp_path, verifier_result={"rewards": rewards}))
    assert (found.reward, found.rewards) == (reward, rewards)


def test_an_unfinished_trial_is_not_graded(tmp_path):
    trial = write_trial(tmp_path, files=ATIF | {"verifier/reward.txt": 1})
    (trial / "result.json").unlink()
    expected = {"rewards": {"reward": 1.0}, "reward_is_valid": False, "status": "unfinished"}
    assert outcome(trial) == Outcome(job="nightly", task="sum", trial="sum__a1", agent="terminus-2", **expected)


def test_an_empty_result_is_reported(tmp_path):
    trial = write_trial(tmp_path, files=ATIF)
    (trial / "result.json").write_text("")
    assert (codes(eatif.convert(trial)), outcome(trial).reward_is_valid) == (["unreadable-file"], False)


def test_a_rerun_notices_that_a_trial_was_graded_again(tmp_path):
    for reward in (0.25, 0.875):
        write_trial(tmp_path / "job", files=ATIF if reward == 0.25 else {}, reward=reward)
        eatif.convert_all(tmp_path / "job", tmp_path / "out")
        assert [outcome(path).reward for path in (tmp_path / "out").glob("*.json")] == [reward]


def test_a_trial_is_read_once_from_the_harnesss_own_log(tmp_path):
    trial = write_trial(tmp_path / "job", files=PI)
    (tmp_path / "job/result.json").write_text(json.dumps({"trial_results": [{"trial_name": "a", "task_name": "b"}]}))
    stats = eatif.stats(tmp_path / "job")
    assert stats.coverage.read == 1
    assert stats.total.cost_usd == eatif.stats(SAMPLES / "pi/session.jsonl").total.cost_usd
    assert eatif.convert(trial).trajectory.steps == eatif.convert(SAMPLES / "pi/session.jsonl").trajectory.steps


def test_a_stream_takes_its_prompt_from_harbors_atif(tmp_path):
    trial = write_trial(tmp_path, files=ATIF | {"agent/command-1/stdout.txt": "opencode/stream.jsonl"})
    trajectory = eatif.convert(trial).trajectory
    first = next(step for step in trajectory.steps if step.source != "system")
    assert (trajectory.agent.name, first.message) == ("opencode", "Sum the column.")


def test_a_stream_gives_way_to_atif_that_has_more(tmp_path):
    calls = [{"tool_call_id": f"c{number}", "function_name": "bash", "arguments": {}} for number in range(50)]
    files = {"agent/trajectory.json": document(reply() | {"tool_calls": calls}), "agent/pi.txt": "pi/stream.jsonl"}
    assert eatif.stats(write_trial(tmp_path, files=files)).total.tool_calls == 50


def test_a_trial_whose_trajectory_is_broken_counts_with_its_recorded_usage(tmp_path):
    spending = {"n_input_tokens": 1000, "n_output_tokens": 100, "cost_usd": 0.25}
    trial = write_trial(tmp_path, files={"agent/trajectory.json": {"steps": 3}}, agent_result=spending)
    conversion = eatif.convert(trial)
    assert codes(conversion) == ["unreadable-file"]
    assert [step.source for step in conversion.trajectory.steps] == ["system"]
    assert (outcome(trial), eatif.stats(trial).total.cost_usd) == (PASSED, 0.25)


def test_a_log_that_is_a_link_out_of_the_trial_is_not_read(tmp_path):
    trial = write_trial(tmp_path, files=ATIF)
    (trial / "agent/pi.txt").symlink_to(SAMPLES / "pi/stream.jsonl")
    assert eatif.convert(trial).trajectory.agent.name == "terminus-2"


def in_steps(tmp_path, name, first, second):
    files = {f"steps/write/agent/{name}": first, f"steps/check/agent/{name}": second}
    return write_trial(tmp_path, files=files, step_results=[{"step_name": "write"}, {"step_name": "check"}])


def test_the_steps_of_a_trial_are_one_run_in_their_order(tmp_path):
    parts = (document(prompt=prompt, final_metrics=totals(1000, 100)) for prompt in ("Write.", "Check."))
    trajectory = eatif.convert(in_steps(tmp_path, "trajectory.json", *parts)).trajectory
    assert [step.message for step in trajectory.steps] == ["Write.", "Done.", "", "Check.", "Done."]
    assert trajectory.final_metrics.total_prompt_tokens == 2000
    assert eatif.validate(trajectory).findings == []


@pytest.mark.parametrize("options", [{}, {"format": "atif", "tool_output": False}, {"format": "ale"}], ids=str)
def test_the_rewards_of_each_step_are_kept(tmp_path, options):
    expected = {"write": {"reward": 1.0, "style": 0.5}, "check": {"reward": 0.0}}
    steps = [{"step_name": name, "verifier_result": {"rewards": rewards}} for name, rewards in expected.items()]
    trial = write_trial(tmp_path, step_results=[*steps, {"step_name": "never run"}])
    saved = eatif.convert(trial, **options).save(tmp_path / "out.json")
    assert outcome(saved).step_rewards == expected


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("trajectory.json", document(), document(reply(), reply(2000))),
        ("pi/sessions/session.jsonl", "pi/session.jsonl", "pi/session.jsonl"),
    ],
)
def test_a_resumed_session_counts_once(name, first, second, tmp_path):
    trial = in_steps(tmp_path, name, first, second)
    last = eatif.convert(trial / "steps/check/agent" / name).trajectory
    assert eatif.convert(trial).trajectory.steps == last.steps


def test_the_streams_of_a_trials_steps_add_up(tmp_path):
    trial = in_steps(tmp_path, "claude-code.txt", "claude-code/stream.jsonl", "claude-code/stream.jsonl")
    later = trial / "steps/check/agent/claude-code.txt"
    later.write_text(later.read_text(encoding="utf-8").replace('"msg_', '"msg_2').replace('"toolu_', '"toolu_2'))
    one, both = eatif.stats(SAMPLES / "claude-code/stream.jsonl").total, eatif.stats(trial).total
    assert (both.requests, both.output_tokens) == (2 * one.requests, 2 * one.output_tokens)
    assert both.cost_usd == pytest.approx(2 * one.cost_usd)


@pytest.mark.parametrize("verb", ["validate", "strip", "repair"])
def test_the_atif_files_of_a_job_stay_within_reach(verb, cli, tmp_path):
    for name in ("sum__a1", "sum__b2"):
        write_trial(tmp_path / "job", name, files={"agent/trajectory.json": document(prompt=name)})
    archive = shutil.make_archive(tmp_path / "job", "zip", tmp_path / "job")
    if verb == "validate":
        assert [report.checked for report in eatif.validate_all(archive)] == [1, 1]
    else:
        assert cli(verb, archive, "--out", f"{tmp_path}/out/").status == 0
        assert len(list((tmp_path / "out").rglob("trajectory.json"))) == 2
