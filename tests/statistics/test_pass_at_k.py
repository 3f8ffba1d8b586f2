import random
from types import SimpleNamespace

import pytest

import eatif
from tests.pipeline.graded import write_run


@pytest.mark.harbor
@pytest.mark.parametrize("fewest", [1, 2, 5, 8, 21])
def test_it_equals_harbors_own(tmp_path, fewest):
    from harbor.utils.pass_at_k import compute_pass_at_k_by_evals

    chance, trials = random.Random(fewest), []
    for agent in ("baker", "miller"):
        for task in range(4):
            validity = [True] * (fewest + task) + [False] * task
            for number, is_valid in enumerate(validity):
                reward = int(chance.random() < task / 8)
                write_run(
                    tmp_path, f"{agent}{task}-{number}", f"t{task}", reward, agent=agent, reward_is_valid=is_valid
                )
                trial = SimpleNamespace(task_name=f"t{task}", source=None, reward_valid=is_valid)
                trial.agent_info = SimpleNamespace(name=agent, model_info=None)
                trial.verifier_result = SimpleNamespace(rewards={"reward": reward})
                trials.append(trial)
    theirs, groups = compute_pass_at_k_by_evals(trials), eatif.stats(tmp_path, by="agent").groups
    assert (len(groups), len(theirs)) == (2, 2 * (fewest > 1))
    for group in groups:
        assert group.pass_at_k == pytest.approx(theirs.get(f"{group.name}__adhoc", {}), abs=1e-12)
