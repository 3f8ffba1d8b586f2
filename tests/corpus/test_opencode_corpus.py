"""OpenCode's recorded and public logs, against figures that are taken from them directly."""

import json

import pytest

import eatif
from tests.support import SHARED, calls

pytestmark = pytest.mark.corpus

COUNTS = {
    "input": "input_tokens",
    "cache_read": "cache_read_input_tokens",
    "cache_creation": "cache_creation_input_tokens",
    "output": "output_tokens",
}


def cases():
    folders = sorted(truth.parent for truth in (SHARED / "corpus/recorded/opencode").glob("*/truth.json"))
    assert folders
    return folders


def parts_of(path):
    if path.suffix == ".json":
        return [part for message in json.loads(path.read_bytes())["messages"] for part in message["parts"]]
    return [record.get("part", record) for record in map(json.loads, path.read_bytes().splitlines())]


def test_no_call_and_no_token_of_a_public_log_is_lost():
    folder = SHARED / "corpus/public/native/opencode"
    logs = [*folder.glob("database-rows/*/*"), *folder.glob("export/*/*"), *folder.glob("run-json/*/*success*")]
    assert len(logs) > 8
    for path in logs:
        parts, conversion = parts_of(path), eatif.convert(path)
        totals = conversion.trajectory.final_metrics
        aside = (totals.extra or {}).get("off_step_usage", {})
        counts = [part["tokens"] for part in parts if part["type"] == "step-finish"]
        logged = sum(c["input"] + c["output"] + c["reasoning"] + sum(c["cache"].values()) for c in counts)
        exported = totals.total_prompt_tokens + totals.total_completion_tokens
        assert exported + sum(aside.get(name, 0) for name in COUNTS.values()) == logged, path
        assert len(calls(conversion.trajectory)) == sum(part["type"] == "tool" for part in parts), path
        expected = {"missing-file" for part in parts if part.get("tool") == "task"}  # these files lack subagents' logs
        stated = json.loads(path.read_bytes())["info"].get("tokens") if path.suffix == ".json" else None
        if stated and stated["output"] != sum(count["output"] for count in counts):
            expected.add("totals-differ")
        assert {finding.code for finding in conversion.findings} == expected, path


def test_the_database_and_the_export_agree():
    for case in cases():
        for export in (case / "export").iterdir():
            stored = eatif.convert(
                case / "home/.local/share/opencode/opencode.db", session_id=export.stem, format="atif"
            )
            assert stored.trajectory == eatif.convert(export, format="atif").trajectory, export


def test_off_step_usage_is_what_compaction_was_served():
    for case in cases():
        served = [r["usage"] for r in json.loads((case / "served.json").read_bytes()) if r["lane"] == "side:compaction"]
        for path in (case / "stream.jsonl", next((case / "export").iterdir())):
            aside = (eatif.convert(path).trajectory.final_metrics.extra or {}).get("off_step_usage", {})
            for kind, name in COUNTS.items():
                assert aside.get(name, 0) == sum(usage[kind] for usage in served), path
