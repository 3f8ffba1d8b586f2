"""Follows a tutorial as a reader does: it saves the files, and types the commands."""

import os
import re
import subprocess

from tests.support import ROOT

TUTORIALS = sorted((ROOT / "docs/tutorials").glob("*.md"))
_BLOCK = re.compile(r"(?ms)(?:Save this as `([^`]+)`:\n\n)?^```(\w+)\n(.*?)^```")


def follow(page, folder, programs, *, install=False):
    """Each `console` block must print what it shows, where `...` is any text. `sh` blocks install."""
    path = os.pathsep.join([str(programs), os.environ["PATH"]])
    environment = os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1", "CI": "true"}  # CI seeds Hypothesis
    options = {"shell": True, "cwd": folder, "env": environment, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    status = commands = 0
    for name, language, text in _BLOCK.findall(page.read_text(encoding="utf-8")):
        if name:
            (folder / name).write_text(text, encoding="utf-8")
        elif language == "console":
            for command, shown in re.findall(r"(?ms)^\$ ([^\n]*)\n(.*?)(?=^\$ |\Z)", text):
                done = subprocess.run(f"(exit {status}); {command}", stdout=subprocess.PIPE, **options)
                status, commands = done.returncode, commands + 1
                pattern = ".*".join(map(re.escape, shown.split("...")))
                assert re.fullmatch(pattern, done.stdout, re.DOTALL), f"$ {command}\n{done.stdout}"
        else:
            assert language == "sh" and text.startswith("pip install "), f"nothing runs this block:\n{text}"
            if install:
                subprocess.run(text, check=True, **options)
    assert commands
