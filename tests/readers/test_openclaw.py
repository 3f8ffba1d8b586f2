import json

import eatif
from eatif.readers import openclaw
from eatif.readers.kit.reading import Log
from tests.support import SAMPLES, codes, kinds, results, write_lines

KEY = "agent:baker:subagent:1"


def session(folder, name, *messages, parents=None):
    lines = [
        {"type": "session", "timestamp": "2026-09-21T14:20:00.000Z", "id": name, "cwd": "/"},
        {"type": "custom", "id": "0", "customType": "model-snapshot"},
    ]
    for number, message in enumerate(messages, 1):
        parent = (parents or {}).get(number, number - 1)
        lines.append({"type": "message", "id": str(number), "parentId": str(parent), "message": message})
    return write_lines(folder / f"{name}.jsonl", lines)


def user(text, **more):
    return {"role": "user", "content": text} | more


def reply(content, size=100):
    return {"role": "assistant", "content": content, "usage": {"input": size}, "timestamp": 1_790_000_000_000 + size}


def store(root, child_id="child"):
    spawn = reply([{"type": "toolCall", "id": "c", "name": "sessions_spawn", "arguments": {}}])
    accepted = {"role": "toolResult", "toolCallId": "c", "toolName": "sessions_spawn"}
    report = user("Baked.", provenance={"kind": "inter_session", "sourceTool": "subagent_announce"})
    main, baker = root / "agents/main/sessions", root / "agents/baker/sessions"
    parent = session(main, "parent", user("Bake."), spawn, accepted | {"details": {"childSessionKey": KEY}}, report)
    child = session(baker, child_id, user("[Subagent Context] Bake."), reply("Baked.", 50))
    (main / "sessions.json").write_text(json.dumps({"agent:main:main": {"sessionId": "parent"}}))
    row = {"sessionId": child_id, "spawnedBy": "agent:main:main", "label": "bake"}
    (baker / "sessions.json").write_text(json.dumps({KEY: row}, indent=2))
    return parent, child


def test_the_gateways_own_messages_and_every_form_of_result():
    conversion = eatif.convert(SAMPLES / "openclaw/session.jsonl")
    trajectory = conversion.trajectory
    assert (trajectory.agent.name, codes(conversion)) == ("openclaw", [])
    assert kinds(trajectory) == ["prompt", "response", "response", "prompt", "response"]
    assert [eatif.extension(step).human for step in trajectory.steps[::3]] == [True, False]
    assert eatif.extension(trajectory.steps[3]).context[0].kind == "openclaw_delivery_mirror"
    outcomes = [(result.content, eatif.extension(result).status) for result in results(trajectory)]
    assert outcomes == [("off", "error"), ("A", "completed"), ("gone", "error")]


def test_a_spawned_session_is_embedded(tmp_path):
    parent, child = store(tmp_path)
    trajectory = eatif.convert(parent).trajectory
    assert results(trajectory)[0].subagent_trajectory_ref[0].trajectory_id == "child"
    assert eatif.extension(trajectory).subagent_runs[0].title == "bake"
    assert (kinds(trajectory)[-1], trajectory.final_metrics.total_prompt_tokens) == ("delegation", 150)
    assert [openclaw.parent_log(Log(path)) for path in (child, parent)] == [parent, None]


def test_a_parent_that_began_again_does_not_include_the_subagent(tmp_path):
    parent, child = store(tmp_path)
    session(parent.parent, "parent", user("Hello."))
    assert openclaw.parent_log(Log(child)) is None


def test_the_index_cannot_lead_out_of_the_store(tmp_path):
    (tmp_path / "agents/baker/sessions").mkdir(parents=True)
    conversion = eatif.convert(store(tmp_path, "../../../outside")[0])
    assert (conversion.trajectory.subagent_trajectories, codes(conversion)) == (None, ["missing-file"])


def test_a_branch_that_was_written_again_is_paid_for_once(tmp_path):
    path = session(tmp_path, "s", user("A long text."), reply("ok"), user("Short."), reply("ok"), parents={3: 0})
    totals = eatif.convert(path).trajectory.final_metrics
    assert (totals.total_prompt_tokens, totals.extra) == (100, None)
