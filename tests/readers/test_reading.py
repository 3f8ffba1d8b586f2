"""A file as people save it reads as the clean one does, and damage costs only the damaged record."""

import gzip
import json
import sys

import msgspec
import pytest

import eatif
from eatif.base import limits
from eatif.readers.kit.reading import Reading
from tests.readers.claude_lines import Session, call, text
from tests.support import write_lines

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd


@pytest.fixture
def log(tmp_path):
    session = Session(tmp_path / "a séance.jsonl")
    session.user("Bake\u2028 crêpes 🥞")
    session.assistant("m1", call("a", command="ls", depth=1))
    session.result("a", "flour")
    session.assistant("m2", text("Done"))
    session.user("Thanks")
    return session


def lines_of(log, **options):
    return [json.dumps(line, ensure_ascii=False, **options).encode() for line in log.lines]


def converted(log, data):
    log.path.write_bytes(data)
    return eatif.convert(log.path)


def places(conversion):
    return [(finding.code, finding.line) for finding in conversion.findings if finding.code != "broken-chain"]


SAVED = {
    "bom": lambda log: b"\xef\xbb\xbf" + b"\n".join(lines_of(log)),
    "crlf and blank lines": lambda log: b"\r\n" + b"\r\n \r\n".join(lines_of(log)),
    "utf-16": lambda log: b"\r\n".join(lines_of(log)).decode().encode("utf-16"),
    "utf-16 big-endian": lambda log: b"\n".join(lines_of(log)).decode().encode("utf-16-be"),
    "sorted keys": lambda log: b"\n".join(lines_of(log, sort_keys=True)),
    "indented": lambda log: b"\n".join(lines_of(log, indent=2)),
    "indented utf-16": lambda log: b"\r\n".join(lines_of(log, indent="\t")).decode().encode("utf-16"),
    "counts as floats": lambda log: b"\n".join(lines_of(log)).replace(b'_tokens": 10', b'_tokens": 10.0'),
    "an array": lambda log: json.dumps(log.lines, indent=2).encode(),
    "gzip": lambda log: gzip.compress(b"\xef\xbb\xbf" + b"\n".join(lines_of(log))),
    "zstd frames": lambda log: b"".join(zstd.compress(line + b"\n") for line in lines_of(log)),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_gives_the_same_export(log, form):
    clean = log.convert().trajectory
    conversion = converted(log, SAVED[form](log))
    assert (conversion.trajectory, conversion.findings) == (clean, [])


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda line: b"\0" * 99 + line + b"\0\0", "nul-padding"),
        (lambda line: b'{"type":"user","message":{"content":"cut he' + line, "torn-record"),
        (lambda line: b'{"type":"user","message":' + line, "torn-record"),
        (lambda line: line + b'{"type":"us', "torn-record"),
        (lambda line: line.replace(b'"version": "2.1.300"', b'"version": [2]'), "wrong-shape"),
        (lambda line: b"[1]\n" + line, "wrong-shape"),
        (lambda line: b"Killed\n" + line, "not-json"),
        (lambda line: b'{"a":' + b"[" * 100_000 + b"\n" + line, "too-deep"),
    ],
)
def test_damage_beside_a_record_is_reported_and_costs_nothing(log, damage, code):
    clean = log.convert().trajectory
    lines = lines_of(log)
    lines[2] = damage(lines[2])
    conversion = converted(log, b"\n".join(lines))
    assert (conversion.trajectory, places(conversion)) == (clean, [(code, 3)])


def test_padding_at_the_start_is_not_taken_for_an_encoding(log):
    clean = log.convert().trajectory
    conversion = converted(log, b"\0" * 64 + b"\n".join(lines_of(log)))
    assert (conversion.trajectory, places(conversion)) == (clean, [("nul-padding", 1)])


def test_glued_records_are_both_read(log):
    assert converted(log, b"".join(lines_of(log))).trajectory == log.convert().trajectory


@pytest.mark.parametrize(
    ("written", "code", "arguments"),
    [
        (b'"l\xffs", "depth": 1', "invalid-utf8", {"command": "l\ufffds", "depth": 1}),
        (b'"\\ud83c", "\\udc00": 1', "lone-surrogate", {"command": "\ufffd", "\ufffd": 1}),
        (b'"ls", "depth": NaN', "non-finite-number", {"command": "ls", "depth": "NaN"}),
        (b'"ls", "depth": 1e999', "non-finite-number", {"command": "ls", "depth": "1e999"}),
    ],
)
def test_a_bad_value_is_mended_and_reported(log, written, code, arguments):
    conversion = converted(log, b"\n".join(lines_of(log)).replace(b'"ls", "depth": 1', written))
    assert places(conversion) == [(code, 2)]
    assert json.loads(eatif.dumps(conversion.trajectory))["steps"][1]["tool_calls"][0]["arguments"] == arguments


def test_a_log_that_is_still_being_written_converts_at_every_length(log):
    whole = b"\n".join(lines_of(log))
    for length in range(whole.index(b"\n"), len(whole), 7):
        assert converted(log, whole[:length]).trajectory.steps[0].message.startswith("Bake")


def test_a_compressed_log_that_ends_early_keeps_its_whole_lines(log):
    conversion = converted(log, gzip.compress(b"\n".join(lines_of(log)), 0)[:-40])
    assert (len(conversion.trajectory.steps), places(conversion)) == (3, [("torn-record", 5)])


def test_very_deep_arguments_are_kept_as_text(log):
    deep = "[" * 300 + "]" * 300
    conversion = converted(log, b"\n".join(lines_of(log)).replace(b'"depth": 1', f'"depth": {deep}'.encode()))
    assert conversion.trajectory.steps[1].tool_calls[0].arguments == {"input": f'{{"command":"ls","depth":{deep}}}'}


def test_a_repeated_fault_is_summarised(log):
    findings = converted(log, b"\n".join(lines_of(log)) + b"\nnoise" * 1000).findings
    assert (len(findings), findings[-1].message) == (21, "and 980 more of this kind")


@pytest.mark.parametrize(
    ("limit", "tail", "message"),
    [
        ("MAX_LINE_BYTES", b"x" * 2000, "a line longer than the limit"),
        ("MAX_UNREADABLE_RUN", b"\n" * 2000, "lines without a record"),
        ("MAX_DOCUMENT_BYTES", b"{}\n" * 500_000, "expands past the limit"),
    ],
    ids=["line", "blank lines", "expansion"],
)
def test_input_past_a_limit_is_refused(log, monkeypatch, limit, tail, message):
    monkeypatch.setattr(limits, limit, 1000)
    with pytest.raises(eatif.InputError, match=message):
        converted(log, gzip.compress(b"\n".join([*lines_of(log), tail])))


def test_a_document_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_DOCUMENT_BYTES", 1000)
    for data in (b" " * 2000, gzip.compress(b" " * 2000)):
        (tmp_path / "big").write_bytes(data)
        with pytest.raises(eatif.InputError, match="larger than the limit"):
            eatif.load(tmp_path / "big")


class _Priced(msgspec.Struct):
    count: int | None = None
    cost: float | None = None


class _Ledger(msgspec.Struct):
    rows: list[_Priced] = []
    by_model: dict[str, _Priced] = {}


def test_numbers_that_were_saved_again_are_read_however_many_there_are(tmp_path):
    rows = [{"count": 12.0, "cost": "0.5"}, {"count": "12", "cost": 0.5}] * 200
    reading = Reading()
    ledger = reading.document(write_lines(tmp_path / "a.json", [{"rows": rows, "by_model": {"m": rows[0]}}]), _Ledger)
    assert (ledger, reading.findings) == (_Ledger([_Priced(12, 0.5)] * 400, {"m": _Priced(12, 0.5)}), [])


def test_a_long_document_survives_a_wrong_field_in_each_of_its_parts(tmp_path):
    rows = [{"count": 1, "cost": "NaN"}, {"count": 2, "cost": 0.5}] * 200
    reading = Reading()
    ledger = reading.document(write_lines(tmp_path / "a.json", [{"rows": rows}]), _Ledger)
    assert (ledger.rows, reading.findings[0].code) == ([_Priced(1), _Priced(2, 0.5)] * 200, "wrong-shape")
