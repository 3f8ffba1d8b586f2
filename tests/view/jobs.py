"""A small Harbor job with every kind of outcome, and what an index holds."""

import json
import re

from tests.harbor.trials import document, reply, write_trial

OUTAGE = {"exception_info": {"exception_type": "EnvironmentStartTimeoutError", "exception_message": "no container"}}


def attempt(job, name, *steps, model="gpt-4o", prompt="Sum the column.", **result):
    run = document(*steps, model=model, prompt=prompt, session_id=f"session-of-the-trial-{name}")
    return write_trial(job, name, files={"agent/trajectory.json": run}, **result)


def calling(*outcomes, **metrics):
    """A step with a call for each outcome: True for a failure, and None where the log does not say."""
    calls = [{"tool_call_id": f"c{at}", "function_name": "bash", "arguments": {}} for at in range(len(outcomes))]
    results = [
        {"source_call_id": f"c{at}", "content": "ok"} | ({} if failed is None else {"extra": {"is_error": failed}})
        for at, failed in enumerate(outcomes)
    ]
    return reply(**metrics) | {"tool_calls": calls, "observation": {"results": results}}


def write_job(job):
    attempt(job, "sum__a", calling(False, cost_usd=0.25))
    attempt(job, "sum__b", calling(True, True, cost_usd=2), reward=0, finished_at="2026-04-01T10:20:00Z")
    attempt(job, "sum__c", calling(None), model="house-model", agent="scout", reward=0.5)
    attempt(job, "sort__d", reply(cost_usd=0.5), {"source": "agent", "message": "Unmetered."})
    write_trial(job, "sort__e", reward=0, **OUTAGE)
    return job


def listed(folder):
    text = (folder / "index.html").read_text("utf-8")
    return json.loads(re.search(r'<script id="index" type="application/json">([^<]*)', text)[1])


def rows_by_name(folder):
    return {row["name"]: row for row in listed(folder)["runs"]}
