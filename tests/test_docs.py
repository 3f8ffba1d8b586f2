"""The docs' examples run, and their links and options exist."""

import re
import shutil

import pytest

from eatif.cli.main import COMMANDS
from tests.support import ROOT, SAMPLES

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", ["README.md", "docs/converting.md", "docs/builder.md"])
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(SAMPLES / "claude-code", tmp_path / "tests/samples/claude-code")
    monkeypatch.chdir(tmp_path)
    (example,) = blocks(ROOT / page, "python")
    assert "assert" in example
    exec(example, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)(?:#([^)]+))?\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r'(?m)(?:^#+ |<a id=")([^"\n]*)', path.read_text(encoding="utf-8"))
            assert anchor in {re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings}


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
