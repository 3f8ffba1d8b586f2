"""TypeScript for every schema, by json-schema-to-typescript. It ships in the wheel, so that users need no Node.

Each file records a hash of its input, the tools and its own text. Node runs only when a hash no longer matches.
"""

import hashlib
import json
import shutil
import subprocess

from eatif.codegen.extras import with_typed_extras
from eatif.codegen.shape import Schema, referred_name, shape_of, transformed
from tools.generate.schemas import PACKAGE, SPEC, built_schemas

ROOT = SPEC.parent
NODE_TOOLS = ROOT / "tools" / "node"


def outputs() -> dict[str, str]:
    files = {path: (ROOT / path).read_text("utf-8") for path in _inputs() if (ROOT / path).exists()}
    stale = [path for path, definitions in _inputs().items() if not is_current(files.get(path, ""), definitions)]
    if stale and not (shutil.which("node") and (NODE_TOOLS / "node_modules").is_dir()):
        raise SystemExit(f"stale: {', '.join(stale)}\nRebuilding needs Node: first run `npm ci --prefix tools/node`.")
    return built_by_node() if stale else files


def built_by_node() -> dict[str, str]:
    inputs = _inputs()
    command = ["node", str(NODE_TOOLS / "declarations.mjs")]
    modules = json.loads(subprocess.check_output(command, input=json.dumps(inputs).encode()))
    return {path: _sealed(modules[path], definitions) for path, definitions in inputs.items()}


def is_current(text: str, definitions: Schema) -> bool:
    return text == _sealed(text.partition("\n\n")[2], definitions)


def _sealed(declarations: str, definitions: Schema) -> str:
    tools = [(NODE_TOOLS / name).read_text("utf-8") for name in ("declarations.mjs", "package.json")]
    digest = hashlib.sha256(json.dumps([declarations, definitions, tools]).encode()).hexdigest()
    return f"// Generated from spec/ by `nox -s generate`. Do not edit.\n// sha256: {digest}\n\n{declarations}"


def _inputs() -> dict[str, Schema]:
    """By the path of its output, each schema's named objects."""
    shapes = {name: with_typed_extras(shape_of(schema), {}) for name, schema in built_schemas().items()}
    return {
        f"{PACKAGE}/typescript/{name}.ts": transformed(shape, _by_name)["definitions"] for name, shape in shapes.items()
    }


def _by_name(node: Schema) -> Schema:
    """Left to follow a `$ref` that has a description beside it, the generator declares a numbered copy."""
    named = {"tsType": referred_name(node)} if "$ref" in node else {}
    return {keyword: value for keyword, value in node.items() if keyword not in ("$ref", "title")} | named
