import pytest

import eatif
from eatif.model.dumping import to_data
from eatif.passes.upgrade import upgrade
from tests.validation.documents import agent, observed, trajectory, user


def upgraded(data):
    result = upgrade(eatif.load(data))
    assert eatif.validate(result).valid
    return to_data(result)


@pytest.mark.parametrize(("version", "prompt"), [("1.0", 130), ("1.1", 130), ("1.2", 100)])
@pytest.mark.parametrize("totals", [{"total_cached_tokens": 30}, {}])
def test_prompt_tokens_come_to_include_cached_ones(version, prompt, totals):
    def counted(prompt, version):
        step = agent(metrics={"prompt_tokens": prompt, "cached_tokens": 30})
        return trajectory(step, version=version, final_metrics={"total_prompt_tokens": prompt, **totals})

    assert upgraded(counted(100, version)) == counted(prompt, "1.7")


def test_old_references_stay_if_they_lead_somewhere_and_are_kept_if_not():
    by_path = {"session_id": "a", "trajectory_path": "a.json"}
    lost = [{"session_id": "b"}, {"session_id": "c", "trajectory_id": "absent"}]
    step = agent(observation=observed({"subagent_trajectory_ref": [by_path, {"session_id": "child"}, *lost]}))
    child = trajectory(version="1.6", session_id="child", trajectory_id="sub")
    data = upgraded(trajectory(step, version="1.6", subagent_trajectories=[child]))
    assert data["steps"][0]["observation"] == observed(
        {
            "subagent_trajectory_ref": [by_path, {"session_id": "child", "trajectory_id": "sub"}],
            "extra": {"subagent_trajectory_ref": lost},
        }
    )


def test_only_audio_needs_v1_8():
    audio = user(message=[{"type": "audio", "source": {"media_type": "audio/wav", "path": "a.wav"}}])
    data = upgraded(trajectory(subagent_trajectories=[trajectory(audio, trajectory_id="sub")]))
    assert data["schema_version"] == data["subagent_trajectories"][0]["schema_version"] == "ATIF-v1.8"
    assert upgraded(trajectory(version="1.8")) == trajectory()


@pytest.mark.parametrize(
    ("written", "portable"),
    [
        ("2016-12-31T23:59:60.5Z", "2016-12-31T23:59:59.5Z"),
        ("2026-061T14:05:09Z", "2026-03-02T14:05:09Z"),
        ("2026-12-31T24:00:00+01:00", "2027-01-01T00:00:00+01:00"),
        ("2026-03-02t14:05:09z", "2026-03-02T14:05:09Z"),
    ],
)
def test_a_timestamp_that_harbor_refuses_is_rewritten_and_kept(written, portable):
    expected = trajectory(user(timestamp=portable, extra={"original_timestamp": written}))
    assert upgraded(trajectory(user(timestamp=written))) == expected
