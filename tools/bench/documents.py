"""Validating, loading, dumping and stripping trajectories, beside Harbor and jq."""

import importlib
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

import msgspec

import eatif as api
from tools.bench.claude_logs import write_session
from tools.bench.measure import Bench, eatif, in_turns, ratio, row, size_of, table
from tools.bench.text import Filler

_JQ_STRIP = """
    def clean: (.extra |= del(.eatif)) | if .extra == {} then del(.extra) else . end;
    walk(if type == "object" and (.extra | type) == "object" then clean else . end)
"""


def run(bench: Bench) -> None:
    sized = bench.sized
    files = {
        "ATIF, typical": _exported(bench, "typical", "atif", sized(4000), 3000),
        "EATIF, typical": _exported(bench, "extended", "eatif", sized(4000), 3000),
        "ATIF, long output": _exported(bench, "long", "atif", sized(200), 120_000),
        "ATIF, tiny steps": _exported(bench, "tiny", "atif", sized(20_000), 20),
        "ATIF, token ids": _with_token_ids(bench, sized(200)),
        "ATIF, small": _exported(bench, "small", "atif", 10, 3000),
    }
    columns = ("validate", "load", "dump")
    table("Calls on one trajectory", "Trajectory", "Parsing only", *(f"`{name}`, and × Harbor" for name in columns))
    inputs = {f"{name}, {size_of(path)}": [path] for name, path in files.items()}
    if corpus := list(filter(_both_load, sorted(Path("../shared/corpus/public/atif").rglob("*.json")))):
        inputs[f"Public ATIF files, {len(corpus)} files"] = corpus
    with open(os.devnull, "wb") as sink:
        for name, paths in inputs.items():
            _calls(bench, name, paths, sink)
    columns = ("model_validate_json", "model_dump_json", "to_json_dict")
    table("The generated Pydantic models", "Trajectory", *(f"`{name}`, and × Harbor" for name in columns))
    for name, paths in inputs.items():
        _pydantic_calls(bench, name, paths)
    _commands(bench, files["ATIF, small"])


def _calls(bench: Bench, name: str, paths: list[Path], sink: IO[bytes]) -> None:
    from harbor.models.trajectories import Trajectory
    from harbor.utils.trajectory_validator import TrajectoryValidator

    passes = _passes(paths)
    paths = paths * passes
    ours, theirs = [api.load(path) for path in paths], [Trajectory.model_validate_json(p.read_bytes()) for p in paths]
    to_json = Trajectory.__pydantic_serializer__.to_json  # twice as fast as model_dump_json
    seconds = in_turns(
        {
            "floor": lambda: all(msgspec.json.decode(path.read_bytes()) for path in paths),
            "validate": lambda: [api.validate(path, check_media=False).valid for path in paths],
            "their validate": lambda: [TrajectoryValidator().validate(path, validate_images=False) for path in paths],
            "load": lambda: all(api.load(path) for path in paths),
            "their load": lambda: all(Trajectory.model_validate_json(path.read_bytes()) for path in paths),
            "dump": lambda: [api.dump(model, sink, indent=None) for model in ours],  # type: ignore[func-returns-value]
            "their dump": lambda: [sink.write(to_json(model, exclude_none=True)) for model in theirs],
        },
        bench.runs * 3,
    )
    row(name, f"{seconds['floor'] / passes * 1000:.3g} ms", *_cells(seconds, passes, "validate", "load", "dump"))


def _pydantic_calls(bench: Bench, name: str, paths: list[Path]) -> None:
    """The same calls, with no options, on the default output of `eatif generate` and on Harbor's models."""
    from harbor.models.trajectories import Trajectory

    generated = importlib.import_module("generated.models.eatif_pydantic").Trajectory
    passes = _passes(paths)
    texts = [path.read_bytes() for path in paths] * passes

    def jobs(side: str, model: Any) -> dict[str, Callable[[], object]]:
        loaded = list(map(model.model_validate_json, texts))
        return {
            f"{side}load": lambda: all(map(model.model_validate_json, texts)),
            f"{side}text": lambda: all(each.model_dump_json() for each in loaded),
            f"{side}data": lambda: all(each.to_json_dict() for each in loaded),
        }

    seconds = in_turns(jobs("", generated) | jobs("their ", Trajectory), bench.runs * 3)
    row(name, *_cells(seconds, passes, "load", "text", "data"))


def _passes(paths: list[Path]) -> int:
    """Small files are read again and again, so that the time can be measured."""
    return max(1, int(5e6 / sum(path.stat().st_size for path in paths)))


def _cells(seconds: dict[str, float], passes: int, *calls: str) -> list[str]:
    return [
        f"{seconds[call] / passes * 1000:.3g} ms, {ratio(seconds[f'their {call}'], seconds[call])}" for call in calls
    ]


def _commands(bench: Bench, small: Path) -> None:
    table("Commands on one trajectory", "Job", "eatif", "Beside it", "Time, as a share of that")
    harbor = [sys.executable, "-m", "harbor.utils.trajectory_validator", str(small)]
    ours, theirs = bench.side_by_side({"eatif": eatif("validate", small), "harbor": harbor}, repeat=7).values()
    row(f"`validate`, {size_of(small)}", ours, f"Harbor: {theirs}", f"{ours.cpu / theirs.cpu:.2f}")

    large = _exported(bench, "large", "eatif", bench.sized(16_700), 3000)
    faulty = large.with_name("faulty.json")
    before, _, after = large.read_bytes().rpartition(b'"source": "agent"')
    faulty.write_bytes(before + b'"source": "robot"' + after)
    commands = {"faulty": eatif("validate", faulty), "valid": eatif("validate", large)}
    ours, theirs = bench.side_by_side(commands, statuses=(0, 1)).values()
    row(
        f"`validate`, {size_of(large)} with one fault",
        ours,
        f"the valid file: {theirs}",
        f"{ours.cpu / theirs.cpu:.2f}",
    )

    ours, theirs = bench.side_by_side(
        {"with": eatif("validate", large, "--credentials"), "valid": commands["valid"]}
    ).values()
    row(f"`validate --credentials`, {size_of(large)}", ours, f"without: {theirs}", f"{ours.cpu / theirs.cpu:.2f}")

    for path in (_exported(bench, "tenth", "eatif", bench.sized(1670), 3000), large):
        ours, theirs = bench.side_by_side({"eatif": eatif("strip", path), "jq": ["jq", _JQ_STRIP, path]}).values()
        row(f"`strip`, {size_of(path)}", ours, f"jq: {theirs}", f"{ours.cpu / theirs.cpu:.3f}")


def _exported(bench: Bench, name: str, format: str, turns: int, output_bytes: int) -> Path:
    log = write_session(bench.folder / f"{name}.jsonl", turns, output_bytes)
    return api.convert(log, format="atif" if format == "atif" else "eatif").save(log.with_suffix(".json"))


def _with_token_ids(bench: Bench, steps: int) -> Path:
    trajectory = api.load(_exported(bench, "ids", "atif", steps, 300))
    random = Filler(1).random
    for metrics in (step.metrics for step in trajectory.steps if step.metrics):
        metrics.prompt_tokens = (metrics.cached_tokens or 0) // 4
        metrics.cached_tokens = 0
        metrics.prompt_token_ids = random.choices(range(150_000), k=metrics.prompt_tokens)
        metrics.completion_token_ids = random.choices(range(150_000), k=metrics.completion_tokens or 0)
        metrics.logprobs = [-random.random() for _ in metrics.completion_token_ids]
    trajectory.final_metrics = None
    api.dump(trajectory, bench.folder / "ids.json", indent=None)
    return bench.folder / "ids.json"


def _both_load(path: Path) -> bool:
    from harbor.utils.trajectory_validator import TrajectoryValidator

    accepted: bool = TrajectoryValidator().validate(json.loads(path.read_bytes()), validate_images=False)
    return accepted and api.validate(path, check_media=False).valid
