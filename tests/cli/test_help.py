"""The examples of `--help` run, and shells complete the command."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from eatif.cli.examples import EXAMPLES
from eatif.cli.main import COMMANDS
from tests.support import ROOT


def test_every_help_ends_with_its_examples(cli):
    assert EXAMPLES.keys() == {"eatif", *(f"eatif {command}" for command in COMMANDS)}
    for program, examples in EXAMPLES.items():
        shown = cli(*program.split()[1:], "--help").out.partition("\nexamples:\n")[2]
        assert examples and all(program in line and f"  {line}\n" in shown for line in examples)


def test_the_examples_run_on_the_samples(cli, tmp_path, monkeypatch):
    assert cli("samples", "demo").status == 0
    monkeypatch.chdir(tmp_path / "demo")
    store = Path.home() / ".claude/projects/app"
    store.mkdir(parents=True)
    shutil.copy("session.jsonl", store / "6c4e91a7-52d0-4b38-8f16-0a7d3e5b9c26.jsonl")
    for program, examples in EXAMPLES.items():
        for line in examples if program != "eatif completion" else ():  # the shells run those, below
            arguments = shlex.split(line)[1:]
            outcome = cli(*arguments)
            assert outcome.status == int("delivery/" in arguments), (line, outcome)  # it has faults on purpose
            assert "eatif: " not in outcome.err, line


def test_samples_replace_nothing(cli, tmp_path):
    (tmp_path / "session.jsonl").write_text("mine")
    assert cli("samples", ".") == (1, "", "eatif: .: exists already; name a new folder\n")
    assert (tmp_path / "session.jsonl").read_text() == "mine"


def test_an_ordinary_run_imports_neither_examples_nor_completion():
    command = [sys.executable, "-X", "importtime", "-m", "eatif", "schema"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "eatif.cli.terminal" in imported and "shtab" not in imported and "eatif.cli.examples" not in imported


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_a_completion_script_has_every_command_and_its_options(cli, shell):
    script = cli("completion", shell).out
    assert all(word in script for word in [*COMMANDS, "min-reward", "with-validator", "chat-hf"])


TYPED = {
    "eatif vali": "validate",
    "eatif convert --anon": "--anonymize",
    "eatif generate --target pyd": "pydantic",
    "eatif convert sam": "sample.jsonl",
    "eatif convert a.jsonl --strict --prices sam": "sample.jsonl",
    "eatif search text sam": "sample.jsonl",
    "eatif verify a.json sam": "sample.jsonl",
}


@pytest.mark.shells
@pytest.mark.parametrize("setup", ["help", "manual"])
@pytest.mark.parametrize(("shell", "flags"), [("bash", "--norc"), ("zsh", "-f"), ("fish", "--private")])
def test_tab_completes_in_a_real_shell(tmp_path, shell, flags, setup):
    import pexpect

    (tmp_path / "sample.jsonl").touch()
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path, "TERM": "dumb", "XDG_CONFIG_HOME": str(Path.home() / ".config")}
    if setup == "help":
        lines = [line for line in EXAMPLES["eatif completion"] if f" {shell}" in line]
    else:
        row = next(line for line in (ROOT / "docs/installing.md").open(encoding="utf-8") if f"| {shell} |" in line)
        lines = row.split("`")[1:4:2]
    lines += ["autoload -U compinit; compinit -u"] * (shell == "zsh")
    with pexpect.spawn(shell, [flags], cwd=tmp_path, env=environment, encoding="utf-8", dimensions=(24, 200)) as user:
        for line in [*lines, "printf '%s-%s' all set"]:
            user.sendline(line)
        user.expect_exact("all-set")
        for typed, completed in TYPED.items():
            # Ctrl-A goes to the line's start, so that the shell prints the completed line and does not run it.
            user.send(f"{typed}\t\x01printf '<%s>' \r")
            user.expect(f"<eatif>.*<({typed.split()[-1]}.*?)>")
            assert user.match[1] == completed, typed
