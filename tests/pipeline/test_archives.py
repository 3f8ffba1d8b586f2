import io
import json
import tarfile
import zipfile

import pytest

import eatif
from tests.pipeline.logs import trajectory

RUN = json.dumps(trajectory()).encode()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def tarred(members, mode="w:gz"):
    """A member is its bytes, or the type and target of a link."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=mode) as archive:
        for name, data in members.items():
            info = tarfile.TarInfo(name)
            if isinstance(data, tuple):
                info.type, info.linkname, data = *data, b""
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return buffer.getvalue()


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """The folder of temporary folders, which must be empty afterwards."""
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    yield folder
    assert not list(folder.iterdir())


def failure_of(data):
    (failure,) = eatif.stats(data).coverage.failures
    return failure.message


def test_members_are_named_within_their_archive(cli, tmp_path, scratch):
    inner = tarred({"deep/bad.json": json.dumps(trajectory(steps=[])).encode()})
    (tmp_path / "d.zip").write_bytes(zipped({"runs\\a.json": RUN, "more.tgz": inner, "notes.txt": b"rye"}))
    report = json.loads(cli("validate", "d.zip", "--report", "json").out)
    assert [(file["path"], file["valid"]) for file in report["files"]] == [
        ("d.zip/more.tgz/deep/bad.json", False),
        ("d.zip/runs/a.json", True),
    ]
    assert report["skipped"] == ["d.zip/notes.txt"]


def test_archives_of_one_name_keep_their_outputs_apart_and_a_rerun_knows_them(tmp_path, scratch):
    for vendor in ("a", "b"):
        (tmp_path / "in" / vendor).mkdir(parents=True)
        (tmp_path / "in" / vendor / "d.zip").write_bytes(zipped({"t.json": json.dumps(trajectory(vendor))}))
    assert len({output.path for output in eatif.convert_all(tmp_path / "in", tmp_path / "out").written}) == 2
    (tmp_path / "in/b/d.zip").write_bytes(zipped({"t.json": json.dumps(trajectory("c"))}))
    batch = eatif.convert_all(tmp_path / "in", tmp_path / "out")
    assert (len(batch.written), len(batch.up_to_date)) == (1, 1)


@pytest.mark.parametrize("pack", [zipped, tarred])
@pytest.mark.parametrize("name", ["../out.json", "a/../../out.json", "..\\out.json"])
def test_a_member_cannot_lead_out(scratch, pack, name):
    assert "leads out of the archive" in failure_of(pack({name: RUN}))


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_an_absolute_name_stays_inside(tmp_path, scratch, pack):
    assert eatif.stats(pack({str(tmp_path / "out.json"): RUN})).coverage.read == 1
    assert not (tmp_path / "out.json").exists()


def test_a_link_is_never_followed(tmp_path, scratch):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/run.json").write_bytes(RUN)
    link = (tarfile.SYMTYPE, str(tmp_path / "outside"))
    coverage = eatif.stats(tarred({"link": link, "link/new.json": RUN, "t.json": link})).coverage
    assert [path.name for path in (tmp_path / "outside").iterdir()] == ["run.json"]
    assert (coverage.read, [file.path for file in coverage.skipped]) == (1, ["the text/link"])
    assert [failure.path for failure in coverage.failures] == ["the text/t.json"]
    assert "cannot be unpacked" in failure_of(tarred({"t.json": (tarfile.LNKTYPE, str(tmp_path / "outside/run.json"))}))


def test_a_hard_link_is_its_file(scratch):
    assert eatif.validate(tarred({"a.json": RUN, "b.json": (tarfile.LNKTYPE, "a.json")})).checked == 2


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_the_limits(scratch, monkeypatch, pack):
    nested = RUN
    for name in ("t.json", "a.zip", "b.zip", "c.zip"):
        nested = pack({name: nested})
    assert "limit of 3 archives" in failure_of(nested)
    monkeypatch.setattr("eatif.base.limits.MAX_ARCHIVE_MEMBERS", 3)
    assert "limit of 3 files" in failure_of(pack({"a.zip": pack(dict.fromkeys("abc", b""))}))
    monkeypatch.setattr("eatif.base.limits.MAX_DOCUMENT_BYTES", 1000)
    assert "expands past the limit" in failure_of(pack({"zeros": bytes(10**6)}))


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("d.zip", zipped({"a.json": RUN})[:-30]),
        ("d.zip", b"<html>Sign in to download</html>"),
        ("d.tar.gz", tarred({"a.json": RUN, "b.json": RUN})[:-12]),
        ("d.tar", tarred({"a.json": b"{}", "b.json": RUN}, "w")[:1024]),
    ],
)
def test_a_damaged_archive_fails_the_run(cli, tmp_path, scratch, name, data):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/good.json").write_bytes(RUN)
    (tmp_path / "in" / name).write_bytes(data)
    for command in ("validate", "stats"):
        status, out, err = cli(command, "in")
        assert status == 1 and f"in/{name}" in out + err and "cannot be unpacked" in out + err


@pytest.mark.parametrize("command", ["convert", "strip", "view"])
def test_an_archive_is_not_overwritten(cli, tmp_path, command):
    (tmp_path / "d.zip").write_bytes(data := zipped({"a.json": RUN}))
    assert "is an input" in cli(command, "d.zip", "--out", "d.zip").err
    assert (tmp_path / "d.zip").read_bytes() == data


def test_strip_keeps_the_tree_of_a_delivery(cli, tmp_path):
    (tmp_path / "d.zip").write_bytes(
        zipped({"a/trajectory.json": RUN, "b/trajectory.json": RUN, "b/result.json": b"{}"})
    )
    assert (
        cli("strip", "d.zip", "--out", "plain").err == "wrote 2 files to plain, 1 skipped (--show-skipped names them)\n"
    )
    assert [eatif.load(tmp_path / "plain" / name) for name in "ab"] == [eatif.load(RUN)] * 2
