"""Each way to install the project gives a command that works outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, SAMPLES
from tests.tutorials import TUTORIALS, follow
from tests.validation.documents import trajectory, user, write
from tests.validation.test_testing import GUIDE, LEAKING

pytestmark = pytest.mark.packaging


def built(kind, folder):
    subprocess.run([sys.executable, "-m", "build", f"--{kind}", "--outdir", folder / "dist", ROOT], check=True)
    return next((folder / "dist").iterdir())


@pytest.fixture(autouse=True)
def without_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return built("wheel", tmp_path_factory.mktemp("wheel"))


def installed(folder, *requirements):
    """The programs of a new environment."""
    subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)
    programs = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    if requirements:
        subprocess.run([programs / "pip", "install", "--quiet", *requirements], check=True)
    return programs


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_install_converts_the_sample(tmp_path, kind):
    source = f"git+{ROOT.as_uri()}" if kind == "git" else built(kind, tmp_path)
    programs = installed(tmp_path, source)
    shutil.copytree(SAMPLES / "claude-code", tmp_path / "logs")

    def run(*arguments):
        return subprocess.run([programs / "eatif", *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8")

    assert run("convert", "logs/session.jsonl", "--out", "run.json").returncode == 0
    assert json.loads((tmp_path / "run.json").read_bytes())["final_metrics"]["total_cost_usd"] == 0.049778
    assert run("validate", "--strict", "run.json").returncode == 0
    assert json.loads(run("schema", "eatif-v1.0").stdout)["title"] == "EATIF-v1.0"
    assert run("view", "run.json", "--out", "run.html").returncode == 0
    assert run("generate", "--target", "typescript", "--out", "types").returncode == 0
    assert "--min-reward" in run("completion", "bash").stdout
    assert '"eatif[tables] @ ' in run("tables", "run.json", "--out", "tables").stderr
    assert len(list((tmp_path / "env").rglob("eatif*/py.typed"))) == 2


@pytest.mark.parametrize("page", TUTORIALS, ids=lambda page: page.stem)
def test_a_tutorial_works_from_a_wheel(page, wheel, tmp_path, monkeypatch):
    monkeypatch.setenv("EATIF_SOURCE", wheel.as_uri())
    (tmp_path / "empty").mkdir()
    follow(page, tmp_path / "empty", installed(tmp_path), install=True)


WAYS = ["pip install", "uv pip install", "pipx install", "uv tool install", "uvx", "pipx run"]


@pytest.mark.parametrize(("way", "source"), [*((way, "wheel") for way in WAYS), ("pip install", "git"), ("uvx", "git")])
def test_the_advice_for_a_missing_extra_works_and_keeps_the_others(way, source, wheel, tmp_path):
    environment = os.environ | {name: str(tmp_path / name) for name in ("PIPX_HOME", "PIPX_MAN_DIR", "UV_TOOL_DIR")}
    environment |= dict.fromkeys(("PIPX_BIN_DIR", "UV_TOOL_BIN_DIR"), str(tmp_path / "bin"))
    environment["EATIF_SOURCE"] = wheel.as_uri() if source == "wheel" else f"git+file://localhost{ROOT}"
    programs = installed(tmp_path) if "pip install" in way else tmp_path / "bin"
    environment["PATH"] = os.pathsep.join([str(programs), os.path.dirname(sys.executable), os.environ["PATH"]])
    environment["VIRTUAL_ENV"] = str(tmp_path / "env")
    environment["PIPX_DEFAULT_BACKEND"] = "pip"  # or `pipx run` would hand over to uvx

    def run(line):
        return subprocess.run(line, shell=True, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")

    documented = re.search(
        f"`({way} .*?)`", (ROOT / "docs/installing.md").read_text(encoding="utf-8").split("\n## ")[1]
    )
    assert run(documented[1]).returncode == 0
    runs_once = way in ("uvx", "pipx run")
    eatif = documented[1].removesuffix(" --help") if runs_once else programs / "eatif"
    needing = [f"tables {SAMPLES / 'codex/rollout.jsonl'} --out tables", "generate --target msgspec --out models"]
    for arguments in needing:
        advice = re.search("extra. Run: (.*)", run(f"{eatif} {arguments}").stderr)[1]
        assert way in advice
        if runs_once:
            eatif = advice.removesuffix(" ...")
        else:
            assert run(advice).returncode == 0
    assert [run(f"{eatif} {arguments}").returncode for arguments in needing] == [0, 0]


def test_the_guide_to_testing_works_from_a_wheel(tmp_path, wheel):
    programs = installed(tmp_path, wheel, "pytest")

    def run(*arguments):
        return subprocess.run([programs / "python", *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8")

    advised = re.search(r'pip install "(.*?)"', run("-c", "import eatif.testing").stderr)[1]
    subprocess.run([programs / "pip", "install", "--quiet", advised], check=True)
    assert (
        run("-c", "import eatif.testing as t; print(len(t.conformance_cases()['step-order']) > 1)").stdout == "True\n"
    )

    (tmp_path / "test_right.py").write_text(GUIDE)
    (tmp_path / "test_leaking.py").write_text(LEAKING)
    assert run("-m", "pytest", "test_right.py").returncode == 0
    leaking = run("-m", "pytest", "test_leaking.py")
    assert (leaking.returncode, "error[strip-mismatch]: /steps/0/extra" in leaking.stdout) == (1, True)


def test_both_hooks_run_under_pre_commit(tmp_path):
    programs, work = installed(tmp_path, "pre-commit"), tmp_path / "work"
    subprocess.run(["git", "init", "--quiet", work], check=True)

    def hooks():
        subprocess.run(["git", "add", "."], cwd=work, check=True)
        command = [programs / "pre-commit", "try-repo", ROOT, "--ref", "HEAD", "--all-files"]
        environment = os.environ | {"PRE_COMMIT_HOME": str(tmp_path / "cache")}
        return subprocess.run(command, cwd=work, env=environment, capture_output=True, encoding="utf-8").stdout

    write(work / "runs/a.eatif.json", trajectory(extra={"eatif": {"version": "EATIF-v1.0"}}))
    write(work / "runs/a.atif.json", trajectory())
    assert re.findall("Passed|Failed|Skipped", hooks()) == ["Passed", "Passed"]

    (work / "runs/a.atif.json").unlink()
    write(work / "runs/trajectory.cont-1.json", trajectory(user(step_id=2)))
    output = hooks()
    assert re.findall("Passed|Failed|Skipped", output) == ["Failed", "Failed"]
    assert "error[step-order]" in output and "error[unpaired-file]" in output
