"""Logs that real harnesses wrote, against what their scripted server knows that it sent."""

import json
import os
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import genai_prices
import pytest

import eatif
from tests.harbor_oracle import harbor_errors
from tests.support import SHARED, family

pytestmark = pytest.mark.corpus

RECORDED = SHARED / "corpus/recorded"
FIELDS = {
    "input": "input_tokens",
    "cache_read": "cache_read_input_tokens",
    "cache_creation": "cache_creation_input_tokens",
    "output": "output_tokens",
}
# These keep no usage of a title or a summary in their sessions.
WITHOUT_SIDE_REQUESTS = {"gemini-cli"}
WITHOUT_TITLE_REQUESTS = {"codex", "opencode"}
# Its store does not say which cache writes last an hour.
WITHOUT_CACHE_LIFETIME = {"opencode"}


def cases(harness="*"):
    paths = sorted(RECORDED.glob(f"{harness}/*/truth.json"))
    assert paths
    for path in paths:
        truth = json.loads(path.read_bytes())
        log = next(item["path"] for item in truth["inputs"] if item["form"] == "session" and item["path"][-3:] != ".db")
        served = json.loads(path.with_name("served.json").read_bytes())
        yield f"{truth['harness']}/{path.parent.name}", truth, served, eatif.convert(path.parent / log).trajectory


def reference_cost(response, moment, knows_cache_lifetime):
    usage = response["usage"]
    counts = genai_prices.Usage(
        input_tokens=usage["input"] + usage["cache_read"] + usage["cache_creation"],
        cache_read_tokens=usage["cache_read"],
        cache_write_tokens=usage["cache_creation"],
        cache_write_1h_tokens=usage.get("cache_1h", 0) if knows_cache_lifetime else 0,
        output_tokens=usage["output"],
    )
    try:
        return float(genai_prices.calc_price(counts, response["model"], genai_request_timestamp=moment).total_price)
    except LookupError:  # our steps must then have no cost either
        return 0


def off_step(trajectory):
    return (trajectory.final_metrics.extra or {}).get("off_step_usage") or {}


def check(script, folder):
    environment = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}"}
    command = [sys.executable, SHARED / "checks" / script, folder]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    return done.stdout + done.stderr


def test_the_scorer_passes_every_case():
    assert check("score.py", RECORDED) == "recorded: 82 passed, 0 failed\n"


def test_the_scorer_passes_the_further_harnesses():
    assert check("score.py", SHARED / "corpus/recorded-more") == "recorded: 10 passed, 0 failed\n"


def test_every_publicly_reported_case_is_right():
    assert check("cases.py", SHARED / "cases/logs") == "19 of 19 cases right\n"


def test_the_steps_cost_what_genai_prices_says():
    wrong = {}
    for name, truth, served, trajectory in cases():
        moment = datetime.fromisoformat(eatif.extension(trajectory).session.started_at)
        own = [item for item in served if item["lane"].startswith(("main", "sub:")) and item.get("usage")]
        expected = sum(
            reference_cost(response, moment, truth["harness"] not in WITHOUT_CACHE_LIFETIME) for response in own
        )
        costs = [step.metrics.cost_usd or 0 for member in family(trajectory) for step in member.steps if step.metrics]
        if sum(costs) != pytest.approx(expected, abs=1e-6 * len(costs)):
            wrong[name] = (sum(costs), expected)
    assert wrong == {}


def test_off_step_usage_is_the_side_requests():
    wrong = {}
    for name, truth, served, trajectory in cases():
        found = {key: off_step(trajectory).get(field, 0) for key, field in FIELDS.items()}
        expected = {key: truth["side_requests"][key] for key in FIELDS}
        if truth["harness"] in WITHOUT_SIDE_REQUESTS:
            expected = dict.fromkeys(FIELDS, 0)
        elif truth["harness"] in WITHOUT_TITLE_REQUESTS:
            summaries = [item["usage"] for item in served if item["lane"] == "side:compaction"]
            expected = {key: sum(usage[key] for usage in summaries) for key in FIELDS}
        if found != expected:
            wrong[name] = (found, expected)
    assert wrong == {}


def test_steps_and_side_requests_add_up_to_claude_codes_own_cost():
    for name, _, _, trajectory in cases("claude-code"):
        ours = trajectory.final_metrics.total_cost_usd + off_step(trajectory).get("cost_usd", 0)
        theirs = eatif.extension(trajectory).accounting.recorded_session_totals["cost_usd"]
        assert ours == pytest.approx(theirs, abs=1e-5), name


@pytest.mark.harbor
def test_harbor_accepts_both_exports_of_every_session():
    for name, _, _, trajectory in cases():
        for document in (trajectory, eatif.strip(trajectory)):
            assert harbor_errors(json.loads(eatif.dumps(document))) == [], name
