"""python -m tools.bench.harbor_convert claude-code|codex TRIAL OUT: Harbor converts only through its Python API."""

import json
import sys
from pathlib import Path

if __name__ == "__main__":
    harness, trial, out = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
    if harness == "codex":
        from harbor.agents.installed.codex import Codex as Agent
    else:
        from harbor.agents.installed.claude_code import ClaudeCode as Agent
    trajectory = Agent(logs_dir=trial).convert_trajectory(trial)
    out.write_text(json.dumps(trajectory.to_json_dict(), indent=2, ensure_ascii=False), encoding="utf-8")
