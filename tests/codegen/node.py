"""The tools that `npm ci --prefix tools/node` installs."""

import json
import subprocess

import eatif
from eatif.base.schemas import schema_names
from tests.support import ROOT

NODE_TOOLS = ROOT / "tools" / "node"


def type_errors(folder):
    """What tsc, at its strictest, says of the .ts files in a folder. It leaves a .js file beside each."""
    checks = ("strict", "exactOptionalPropertyTypes", "noUncheckedIndexedAccess", "noUnusedLocals", "skipLibCheck")
    options = dict.fromkeys(checks, True) | {"module": "nodenext", "types": []}
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "node_modules").symlink_to(NODE_TOOLS / "node_modules")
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


_JUDGE = """
import { json } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { Trajectory } from "./index.js";
import { validate } from "./validator.js";

const verdicts = (await json(process.stdin)).map((data) => {
  const parsed = Trajectory.safeParse(data);
  if (parsed.success && !isDeepStrictEqual(parsed.data, data)) throw new Error("the data was changed");
  try {
    validate(data);
    return [parsed.success, true];
  } catch {
    return [parsed.success, false];
  }
});
process.stdout.write(JSON.stringify(verdicts));
"""


def typescript_verdicts(folder, documents, **options):
    """Whether the generated Zod schemas accept each document, and whether the generated Ajv validator does."""
    eatif.generate("zod", folder, with_validator=True, **options)
    assert type_errors(folder) == []
    (folder / "judge.js").write_text(_JUDGE)
    verdicts = json.loads(subprocess.check_output(["node", folder / "judge.js"], input=json.dumps(documents).encode()))
    return [by_zod for by_zod, _ in verdicts], [by_ajv for _, by_ajv in verdicts]
