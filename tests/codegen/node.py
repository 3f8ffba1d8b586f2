"""The tools that `npm ci --prefix tools/node` installs."""

import json
import subprocess

import eatif
from eatif.base.schemas import schema_names
from tools.generate.typescript import NODE_TOOLS


def type_errors(folder):
    """What `tsc --strict` says of the .ts files in a folder."""
    options = {"strict": True, "noEmit": True, "module": "nodenext", "types": []}
    (folder / "tsconfig.json").write_text(json.dumps({"compilerOptions": options}))
    command = ["node", NODE_TOOLS / "node_modules" / "typescript" / "bin" / "tsc", "--pretty", "false"]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    errors = [line for line in done.stdout.splitlines() if "error TS" in line]
    assert bool(errors) == bool(done.returncode), done.stderr
    return errors


def ajv_verdicts(cases):
    """For pairs of a schema's name and data. Every schema is compiled in strict mode."""
    request = json.dumps({"schemas": {name: eatif.schema(name) for name in schema_names()}, "cases": cases})
    return json.loads(subprocess.check_output(["node", NODE_TOOLS / "verdicts.mjs"], input=request.encode()))
