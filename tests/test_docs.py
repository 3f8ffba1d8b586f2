"""The docs' examples run, and their links and options exist."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from eatif.cli.main import COMMANDS
from tests.support import ROOT, SAMPLES
from tests.tutorials import TUTORIALS, follow

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", ["README.md", "docs/converting.md", "docs/builder.md", "docs/reading.md"])
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(SAMPLES / "claude-code", tmp_path / "tests/samples/claude-code")
    monkeypatch.chdir(tmp_path)
    example = "\n".join(block for block in blocks(ROOT / page, "python") if not needs_an_sdk(block))
    assert "assert" in example
    exec(example, {})


@pytest.mark.skipif(sys.platform == "win32", reason="the tutorials are for a POSIX shell")
@pytest.mark.parametrize("page", TUTORIALS, ids=lambda page: page.stem)
def test_a_tutorial_prints_what_it_shows(page, tmp_path):
    follow(page, tmp_path, Path(sys.executable).parent)


def needs_an_sdk(example):
    return bool(re.search(r"(?m)^(import|from) (openai|anthropic)", example))


def write_examples(cli, folder, keep=lambda example: True):
    """One module for each page, with each example on the lines that it has there, beside the models that it imports."""
    modules = []
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        source = ""
        for match in re.finditer(r"(?ms)^( *)```py(?:thon)?\n(.*?)^ *```", text):
            if keep(match[2]):
                source += "\n" * (text.count("\n", 0, match.start(2)) - source.count("\n")) + textwrap.dedent(match[2])
        if source:
            modules.append(f"{page.stem}_page.py")
            (folder / modules[-1]).write_text(source, encoding="utf-8")
        commands = [line for block in blocks(page, "sh") for line in block.splitlines()] if source else []
        for command in (shlex.split(line, comments=True) for line in commands if line.startswith("eatif generate")):
            for name in re.findall(r"=(\S+\.json)", " ".join(command)):
                (folder / name).write_text(blocks(page, "json")[0], encoding="utf-8")
            if not {"typescript", "zod", "--check"} & set(command):
                assert cli(*command[1:]).status == 0
    (folder / "wrong.py").write_text("import eatif\n\nprint(eatif.load('run.json').final_metrics.total_steps)\n")
    assert len(modules) > 5
    return [*modules, "wrong.py"]


def assert_only_the_wrong_example_fails(*command):
    """It shows that the checker sees eatif's types."""
    paths = os.pathsep.join(str(ROOT / folder) for folder in ("src", "generated"))
    environment = os.environ | {"MYPYPATH": paths, "PYTHONPATH": paths, "PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"}
    done = subprocess.run([sys.executable, "-m", *command], env=environment, capture_output=True, text=True)
    errors = [line for line in done.stdout.splitlines() if " error: " in line]
    assert len(errors) == 1 and "wrong.py" in errors[0], done.stdout + done.stderr


MYPY = ("mypy", "--strict", "--follow-imports=silent")


def test_the_python_examples_pass_mypy(cli, tmp_path):
    assert_only_the_wrong_example_fails(*MYPY, *write_examples(cli, tmp_path, lambda text: not needs_an_sdk(text)))


@pytest.mark.sdks
@pytest.mark.parametrize("checker", [MYPY, ("pyright", "--pythonpath", sys.executable)], ids=["mypy", "pyright"])
def test_every_python_example_passes_both_checkers(cli, tmp_path, checker):
    assert_only_the_wrong_example_fails(*checker, *write_examples(cli, tmp_path))


@pytest.mark.parametrize("page", [*PAGES, *TUTORIALS, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)(?:#([^)]+))?\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r'(?m)(?:^#+ |<a id=")([^"\n]*)', path.read_text(encoding="utf-8"))
            assert anchor in {re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings}


def test_every_page_can_be_reached_from_the_readme():
    reached, waiting = set(), [ROOT / "README.md"]
    while waiting:
        reached.add(page := waiting.pop())
        links = re.findall(r"\]\((?!http)([^)#]+\.md)", page.read_text(encoding="utf-8"))
        waiting += {(page.parent / link).resolve() for link in links} - reached
    assert {*PAGES, *TUTORIALS} <= reached


def test_the_commands_in_examples_have_their_options(cli):
    lines = [line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines()]
    calls = [match.groups() for line in lines if (match := re.match(r"eatif (\w+)([^#|]*)", line))]
    assert {command for command, _ in calls} <= set(COMMANDS)
    for command, arguments in calls:
        assert set(re.findall(r"--[\w-]+", arguments)) <= set(re.findall(r"--[\w-]+", cli(command, "--help").out))


def test_ci_runs_the_readmes_commands():
    install, test, _ = blocks(ROOT / "README.md", "sh")
    script = (ROOT / ".ci/run").read_text(encoding="utf-8")
    assert install.strip() in script and test.strip() in script
