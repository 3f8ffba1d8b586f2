import re
import shlex
import subprocess
import sys

import pytest

from tests.codegen.generated_code import mypy_errors
from tests.codegen.node import type_errors
from tests.support import ROOT

BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / "docs" / "models.md").read_text("utf-8"), re.DOTALL | re.MULTILINE)


def examples(language):
    return [text for name, text in BLOCKS if name == language]


def test_the_examples_run(cli, tmp_path):
    (schema,) = examples("json")
    (tmp_path / "our-step.schema.json").write_text(schema)
    commands = [shlex.split(text)[1:] for text in examples("sh")]

    for command in (command for command in commands if command[0] == "generate"):
        assert cli(*command).status == 0
    (tmp_path / "examples.py").write_text("\n".join(examples("python")))
    subprocess.run([sys.executable, "examples.py"], cwd=tmp_path, check=True)
    assert mypy_errors(tmp_path) == []
    (validation,) = (command for command in commands if command[0] != "generate")
    assert cli(*validation).status == 0


@pytest.mark.node
def test_the_typescript_examples_compile(cli, tmp_path):
    for text in examples("sh"):
        if "typescript" in text or "zod" in text:
            assert cli(*shlex.split(text)[1:]).status == 0
    for number, text in enumerate(examples("ts")):
        (tmp_path / f"example{number}.ts").write_text(text)

    assert type_errors(tmp_path) == []
