import json
import re

import pytest

import eatif
from eatif.base.schemas import schema_names
from tests.codegen.generated_code import trajectory
from tests.codegen.node import type_errors
from tests.support import ROOT, SAMPLES
from tools.generate import typescript


def write_value(path, text):
    path.write_text(f'import type {{ Trajectory }} from "./index.js";\nexport const run: Trajectory = {text};', "utf-8")


@pytest.mark.parametrize("name", schema_names())
def test_every_schema_declares_the_names_that_it_has(tmp_path, name):
    (index,) = eatif.generate("typescript", tmp_path, schema=name)

    declared = set(re.findall(r"^export \w+ (\w+)", index.read_text("utf-8"), re.MULTILINE))

    named = {key for key, node in eatif.schema(name)["definitions"].items() if "description" in node}
    assert declared == named | {f"{key.removesuffix('Extension')}Extra" for key in named if key.endswith("Extension")}


def test_the_committed_files_are_current_without_node(monkeypatch):
    monkeypatch.setenv("PATH", "")

    assert len(typescript.outputs()) == len(schema_names())


def test_a_changed_schema_is_noticed_without_node(monkeypatch):
    schemas = json.loads(json.dumps(typescript.built_schemas()))
    schemas["atif-v1.3"]["definitions"]["Agent"]["required"] = []
    monkeypatch.setattr(typescript, "built_schemas", lambda: schemas)
    monkeypatch.setenv("PATH", "")

    with pytest.raises(SystemExit, match=r"stale: \S+atif-v1.3.ts\n.*npm ci"):
        typescript.outputs()


def test_an_edited_file_is_noticed_without_node(monkeypatch, tmp_path):
    for name, text in typescript.outputs().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text.replace("image/png", "image/bmp") if "v1.6" in name else text, "utf-8")
    monkeypatch.setattr(typescript, "ROOT", tmp_path)
    monkeypatch.setenv("PATH", "")

    with pytest.raises(SystemExit, match=r"stale: \S+atif-v1.6.ts\n"):
        typescript.outputs()


@pytest.mark.node
def test_node_builds_what_is_committed():
    built = typescript.built_by_node()

    assert built == {name: (ROOT / name).read_text("utf-8") for name in built}


@pytest.mark.node
def test_tsc_accepts_every_schemas_module(tmp_path):
    for name in schema_names():
        eatif.generate("typescript", tmp_path / name, schema=name)

    assert type_errors(tmp_path) == []


@pytest.mark.node
def test_tsc_accepts_real_exports_and_refuses_wrong_ones(tmp_path):
    eatif.generate("typescript", tmp_path)
    for format in ("eatif", "atif"):
        export = eatif.convert(SAMPLES / "claude-code" / "session.jsonl", format=format).trajectory
        write_value(tmp_path / f"{format}.ts", eatif.dumps(export))
    write_value(tmp_path / "own_keys.ts", json.dumps(trajectory(extra={"ours": 1, "eatif": {"later": True}})))
    wrong = {
        "source.ts": {"source": "environment"},
        "misspelt.ts": {"mesage": "Hello"},
        "kind.ts": {"extra": {"eatif": {"kind": "chat"}}},
        "tokens.ts": {"metrics": {"prompt_tokens": "5"}},
    }
    for name, fields in wrong.items():
        write_value(tmp_path / name, json.dumps(trajectory(**fields)))

    assert {error.partition("(")[0] for error in type_errors(tmp_path)} == wrong.keys()
