"""Each way to install the project gives a command that works outside the checkout."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, SAMPLES

pytestmark = pytest.mark.packaging


def built(kind, folder):
    subprocess.run([sys.executable, "-m", "build", f"--{kind}", "--outdir", folder / "dist", ROOT], check=True)
    return next((folder / "dist").iterdir())


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_install_converts_the_sample(tmp_path, kind):
    source = f"git+{ROOT.as_uri()}" if kind == "git" else built(kind, tmp_path)
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    programs = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "pip", "install", "--quiet", source], check=True)
    shutil.copytree(SAMPLES / "claude-code", tmp_path / "logs")

    def run(*arguments):
        return subprocess.run([programs / "eatif", *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8")

    assert run("convert", "logs/session.jsonl", "--out", "run.json").returncode == 0
    assert json.loads((tmp_path / "run.json").read_bytes())["final_metrics"]["total_cost_usd"] == 0.049778
    assert run("validate", "--strict", "run.json").returncode == 0
    assert json.loads(run("schema", "eatif-v1.0").stdout)["title"] == "EATIF-v1.0"
    assert run("view", "run.json", "--out", "run.html").returncode == 0
    assert run("generate", "--target", "typescript", "--out", "types").returncode == 0
    assert '".[tables]"' in run("tables", "run.json", "--out", "tables").stderr
    assert len(list((tmp_path / "env").rglob("eatif*/py.typed"))) == 2
