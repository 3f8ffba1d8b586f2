"""Real Harbor jobs against their own results, and one set of figures for every input of the corpus."""

import json

import pytest

import eatif
from eatif.model.outcome import outcome_of
from eatif.pipeline.discover import Discovery
from tests.harbor.accounts import agreed_figures
from tests.support import SHARED, family

pytestmark = pytest.mark.corpus

CORPUS = SHARED / "corpus"
TOKENS = ("input", "cache_read", "cache_creation", "output", "reasoning")


def test_each_reward_is_the_one_that_the_job_lists():
    job = CORPUS / "jobs/2026-04-15__16-35-22"
    (stats,) = json.loads((job / "result.json").read_bytes())["stats"]["evals"].values()
    listed = {name: float(reward) for reward, names in stats["reward_stats"]["reward"].items() for name in names}
    outcomes = [outcome_of(eatif.convert(trial).trajectory) for trial in job.glob("*__*")]
    assert {outcome.trial: outcome.reward for outcome in outcomes if outcome.reward_is_valid} == listed
    assert (len(listed), eatif.stats(job).coverage.read) == (150, 152)


def test_each_trial_has_the_figures_of_its_recording(tmp_path):
    trials = sorted((CORPUS / "jobs/five-harnesses").iterdir())
    assert len(trials) == 7
    for trial in trials:
        case, harness = trial.name.split("__")
        truth = json.loads((CORPUS / "recorded" / harness / case / "truth.json").read_bytes())
        conversion, total = eatif.convert(trial), eatif.stats(trial).total
        # Of these harnesses, only Claude Code records what a title cost.
        aside = truth["side_requests"] if harness == "claude-code" else dict.fromkeys(TOKENS, 0)
        assert agreed_figures(trial, tmp_path)[:5] == tuple(truth["tokens"][key] + aside[key] for key in TOKENS)
        main = conversion.trajectory  # the truth counts no subagent's work but for its tokens
        calls = list(eatif.calls(main))
        responses, errors = sum(step.source == "agent" for step in main.steps), sum(call.is_error for call in calls)
        found = (responses, len(calls), errors, total.lines_added, total.lines_removed)
        keys = ("responses", "tool_calls", "tool_errors", "lines_added", "lines_removed")
        assert found == tuple(truth[key] for key in keys)
        assert (len(list(family(conversion.trajectory))) - 1, conversion.findings) == (truth["subagents"], [])


def test_every_input_has_one_cost_and_one_token_split(tmp_path):
    with Discovery(CORPUS, {"jobs": 1}) as found:
        paths = [ref.path for ref in found.refs if ref.part is None and not ref.origin]
    agreed, wrong = 0, {}
    for path in paths:
        try:
            agreed += bool(eatif.stats(path).coverage.read and agreed_figures(path, tmp_path))
        except eatif.InputError:  # it holds no conversation
            continue
        except AssertionError as error:
            wrong[path] = str(error)
    assert wrong == {}
    assert agreed > 0.9 * len(paths)
