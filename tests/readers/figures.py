"""Short views of a conversion, for the tests of streams and of Gemini-style logs."""

import json

import pytest

import eatif
from eatif.readers.detect import harness_of
from eatif.readers.harnesses import HARNESSES
from tests.support import SAMPLES, family, results, write_lines


def converted(folder, records, **options):
    return eatif.convert(write_lines(folder / "log.jsonl", records), **options)


def records_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def totals(trajectory):
    """Prompt, cached and completion tokens."""
    final = trajectory.final_metrics
    return final.total_prompt_tokens, final.total_cached_tokens, final.total_completion_tokens


def off_step(trajectory):
    entries = (trajectory.final_metrics.extra or {}).get("off_step_usage", {}).get("entries", [])
    return [(entry["kind"], entry["input_tokens"], entry["output_tokens"]) for entry in entries]


def messages(trajectory):
    return [step.message for step in trajectory.steps]


def statuses(trajectory):
    return [eatif.extension(result).status for result in results(trajectory)]


def call_count(trajectory):
    return sum(len(step.tool_calls or ()) for member in family(trajectory) for step in member.steps)


def sample_logs():
    return [
        path for key in HARNESSES for path in sorted((SAMPLES / key).glob("*")) if path.is_file() and harness_of(path)
    ]


every_sample = pytest.mark.parametrize("sample", sample_logs(), ids=lambda path: f"{path.parent.name}/{path.name}")
