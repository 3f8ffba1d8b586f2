"""The conformance cases in one file, for `eatif.testing`."""

import json
from pathlib import Path

from tools.generate.schemas import PACKAGE

_CASES = Path(__file__).parents[2] / "spec" / "conformance" / "cases"


def outputs() -> dict[str, str]:
    cases = {path.stem: json.loads(path.read_bytes()) for path in sorted(_CASES.glob("*.json"))}
    lines = [f"{json.dumps(code)}: {json.dumps(of_code)}" for code, of_code in cases.items()]
    return {f"{PACKAGE}/conformance.json": "{\n" + ",\n".join(lines) + "\n}\n"}
