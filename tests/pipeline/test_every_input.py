"""Every verb, on every kind of input, gives the same figures."""

import gzip
import io
import json
import re
import shutil
import sys
import tarfile
import zipfile

import fsspec
import msgspec
import pyarrow.parquet as pq
import pytest

import eatif
from tests.support import ROOT, SAMPLES

LOG = SAMPLES / "claude-code/session.jsonl"
FIGURES = (27_360, 0.049778)


def generated(package, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "generated/models")
    return __import__(package)


def archived(folder, path):
    files = [file for file in sorted(folder.rglob("*")) if file.is_file()]
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for file in files:
                archive.write(file, file.relative_to(folder.parent))
    else:
        with tarfile.open(path, "w:gz") as archive:
            archive.add(folder, folder.name)
    return path


class Given:
    """One conversation as each kind of input. A stream can be read once, so each use asks anew."""

    def __init__(self, file, monkeypatch):
        self.path, self.home, self.monkeypatch = file, file.parents[1], monkeypatch

    def file(self):
        return self.path

    def folder(self):
        return self.path.parent

    def file_url(self):
        return self.path.as_uri()

    def url(self):
        fsspec.filesystem("memory").put(str(self.folder()), f"/{self.home.name}/", recursive=True)
        return f"memory://{self.home.name}"

    def zip(self):
        return archived(self.folder(), self.home / "delivery.zip")

    def tar(self):
        return archived(self.folder(), self.home / "delivery.tar.gz")

    def archive_in_a_folder(self):
        (self.home / "inbox").mkdir(exist_ok=True)
        return archived(self.folder(), self.home / "inbox/delivery.zip").parent

    def archive_as_bytes(self):
        return self.tar().read_bytes()

    def archive_on_stdin(self):
        return self._on_stdin(self.zip().read_bytes())

    def json_lines(self):
        (self.home / "runs.jsonl").write_text(json.dumps(self.dict()) + "\n")
        return self.home / "runs.jsonl"

    def compressed(self):
        (self.home / "run.json.gz").write_bytes(gzip.compress(self.bytes()))
        return self.home / "run.json.gz"

    def stdin(self):
        return self._on_stdin(self.bytes())

    def bytes(self):
        return self.path.read_bytes()

    def binary_file(self):
        return io.BytesIO(self.bytes())

    def text_file(self):
        return io.StringIO(self.bytes().decode())

    def dict(self):
        return json.loads(self.bytes())

    def model(self):
        return eatif.load(self.path)

    def pydantic(self):
        return generated("eatif_pydantic", self.monkeypatch).Trajectory.model_validate_json(self.bytes())

    def msgspec(self):
        return msgspec.json.decode(self.bytes(), type=generated("eatif_msgspec", self.monkeypatch).Trajectory)

    def _on_stdin(self, data):
        self.monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return "-"


CONTAINERS = ["file", "folder", "file_url", "url", "zip", "tar", "archive_in_a_folder", "archive_on_stdin"]
ON_THE_COMMAND_LINE = [*CONTAINERS, "json_lines", "compressed", "stdin"]
VALUES = ["archive_as_bytes", "bytes", "binary_file", "text_file", "dict", "model", "pydantic", "msgspec"]


@pytest.fixture
def trajectory(tmp_path, monkeypatch):
    return Given(eatif.convert(LOG).save(tmp_path / "delivery/run.json"), monkeypatch)


@pytest.fixture
def log(tmp_path, monkeypatch):
    shutil.copytree(LOG.parent, tmp_path / "delivery", ignore=shutil.ignore_patterns("stream*"))
    return Given(tmp_path / "delivery" / LOG.name, monkeypatch)


def of_trajectory(source):
    totals = eatif.load(source).final_metrics
    return totals.total_prompt_tokens, totals.total_cost_usd


def of_stats(total):
    prompt = total["input_tokens"] + total["cache_read_input_tokens"] + total["cache_creation_input_tokens"]
    return prompt, total["cost_usd"]


def of_tables(folder):
    root = pq.read_table(folder / "trajectories.parquet").to_pylist()[0]
    return root["total_prompt_tokens"], root["total_cost_usd"]


def of_page(html):
    return of_trajectory(re.search(r'(?s)<script[^>]*>\s*(\{\n  "schema_version".*?)</script>', html)[1].encode())


def of_run(folder):
    usage = json.loads((folder / "run.json").read_bytes())["usage"]
    prompt = usage["total_input_tokens"] + usage["total_cache_read_tokens"] + usage["total_cache_creation_tokens"]
    return prompt, usage["total_cost_usd"]


def tabulated(source, out):
    eatif.write_tables(source, out)
    return of_tables(out)


CONVERTING_VERBS = {
    "convert": lambda source, out: of_trajectory(eatif.convert(source).trajectory),
    "convert_all": lambda source, out: of_trajectory(eatif.convert_all(source, out).written[0].path),
    "stats": lambda source, out: of_stats(msgspec.to_builtins(eatif.stats(source).total)),
    "write_tables": tabulated,
    "render_page": lambda source, out: of_page(eatif.render_page(source)),
    "pack": lambda source, out: of_run(eatif.pack(source, task="rye", out=out).folder),
}
DOCUMENT_VERBS = {
    "load": lambda source, out: of_trajectory(source),
    "strip": lambda source, out: of_trajectory(eatif.strip(source)),
    "repair": lambda source, out: of_trajectory(eatif.repair(source).data),
}


@pytest.mark.parametrize("verb", CONVERTING_VERBS | DOCUMENT_VERBS)
@pytest.mark.parametrize("kind", ON_THE_COMMAND_LINE + VALUES)
def test_a_verb_on_a_trajectory(trajectory, tmp_path, verb, kind):
    assert (CONVERTING_VERBS | DOCUMENT_VERBS)[verb](getattr(trajectory, kind)(), tmp_path / "out") == FIGURES


@pytest.mark.parametrize("verb", CONVERTING_VERBS)
@pytest.mark.parametrize("kind", [*CONTAINERS, "archive_as_bytes"])
def test_a_verb_on_a_log_with_a_subagent(log, tmp_path, verb, kind):
    assert CONVERTING_VERBS[verb](getattr(log, kind)(), tmp_path / "out") == FIGURES


@pytest.mark.parametrize("kind", ["bytes", "stdin", "binary_file", "text_file", "compressed"])
def test_a_log_without_its_folder(tmp_path, monkeypatch, kind):
    (tmp_path / "logs").mkdir()
    log = Given(shutil.copy(SAMPLES / "codex/rollout.jsonl", tmp_path / "logs/rollout.jsonl"), monkeypatch)
    assert eatif.convert(getattr(log, kind)()).trajectory == eatif.convert(log.path).trajectory


@pytest.mark.parametrize("kind", ON_THE_COMMAND_LINE + VALUES)
def test_the_verdicts_and_the_rows(trajectory, kind):
    source, model = getattr(trajectory, kind), trajectory.model()
    for report in (eatif.validate(source()), *eatif.validate_all(source()), eatif.verify(source(), eatif.strip(model))):
        assert (report.valid, report.findings, report.checked) == (True, [], 1)
    assert list(eatif.chat_rows(source())) == list(eatif.chat_rows(model))


@pytest.mark.parametrize("kind", ON_THE_COMMAND_LINE + VALUES[:5])
def test_a_fault_is_found_in_every_kind(trajectory, kind):
    trajectory.path.write_bytes(trajectory.bytes().replace(b'"step_id": 1,', b'"step_id": 7,', 1))
    report = eatif.validate(getattr(trajectory, kind)())
    assert [(finding.code, finding.pointer) for finding in report.findings] == [("step-order", "/steps/0/step_id")]
    assert "eatif-" not in (report.findings[0].path or "")  # no temporary folder
    with pytest.raises(eatif.InvalidTrajectoryError, match="step-order") as raised:
        eatif.convert(getattr(trajectory, kind)())
    assert raised.value.path == raised.value.findings[0].path and "eatif-" not in raised.value.path


@pytest.mark.parametrize("kind", ON_THE_COMMAND_LINE)
def test_every_command(cli, trajectory, tmp_path, kind):
    def run(command, *options):
        status, out, err = cli(command, getattr(trajectory, kind)(), *options)
        assert status == 0, err
        return out

    for command in ("convert", "strip", "repair"):
        assert of_trajectory(run(command, "--out", "-").encode()) == FIGURES
    assert of_page(run("view", "--out", "-")) == FIGURES
    assert of_stats(json.loads(run("stats", "--report", "json"))["total"]) == FIGURES
    assert of_run(tmp_path / run("pack", "--task", "rye", "--out", "runs").strip()) == FIGURES
    run("tables", "--out", "tables")
    assert of_tables(tmp_path / "tables") == FIGURES
    assert json.loads(run("validate", "--report", "json"))["summary"]["valid"] == 1
    run("verify", eatif.convert(LOG, format="atif").save("plain.json"))


@pytest.mark.parametrize("kind", ["model", "pydantic", "msgspec", "dict"])
def test_any_model_is_dumped_and_none_is_changed(trajectory, kind):
    given = getattr(trajectory, kind)()
    eatif.convert(given, tool_output=False, subagents=False)
    assert json.loads(eatif.dumps(given)) == trajectory.dict()


@pytest.mark.parametrize("verb", [*(CONVERTING_VERBS | DOCUMENT_VERBS).values(), lambda v, _: eatif.validate(v)])
@pytest.mark.parametrize(("value", "name"), [(None, "NoneType"), (7, "int"), (eatif.Trajectory, "StructMeta")])
def test_anything_else_is_named(tmp_path, verb, value, name):
    with pytest.raises(eatif.UsageError, match=f"got {name}$"):
        verb(value, tmp_path / "out")
    with pytest.raises(eatif.UsageError, match=f"got {name}$"):
        eatif.dumps(value)


@pytest.mark.parametrize(("suffix", "magic"), [(".gz", b"\x1f\x8b"), (".zst", b"\x28\xb5\x2f\xfd")])
def test_an_output_is_compressed_as_its_name_says(cli, trajectory, tmp_path, suffix, magic):
    eatif.dump(trajectory.model(), f"dump.json{suffix}")
    eatif.convert(LOG).save(f"save.json{suffix}")
    for command in ("convert", "strip", "repair"):
        assert cli(command, trajectory.path, "--out", f"{command}.json{suffix}").status == 0
    assert cli("convert", "delivery", "--out", f"joined.jsonl{suffix}").status == 0
    written = list(tmp_path.glob(f"*{suffix}"))
    assert [(path.read_bytes().startswith(magic), of_trajectory(path)) for path in written] == [(True, FIGURES)] * 6
    assert (tmp_path / f"dump.json{suffix}").read_bytes() == (tmp_path / f"save.json{suffix}").read_bytes()
